import { playCue } from "../../sound/play.ts";
import { chimeOn } from "../../store/settings.ts";

export function playChime(): void {
  if (chimeOn.peek()) playCue("chime", "alerts");
}
