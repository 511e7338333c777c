import { messageOf } from "../pages/start-game.ts";
import { notify } from "../store/toasts.ts";
import { tip } from "../widgets/tooltip.tsx";
import type { Keepsake } from "./keepsake.tsx";
import { FABLE } from "./text.ts";

/** The page carries its own fonts, so its code is fetched only when it is wanted. */
const save = (keepsake: Keepsake) =>
  import("./keepsake.tsx").then(({ keep }) => keep(keepsake)).catch((error) => notify(messageOf(error), "bad"));

export const KeepButton = (keepsake: Keepsake) => (
  <button type="button" class="button" {...tip(FABLE.keepTip)} onClick={() => save(keepsake)}>
    {FABLE.keep}
  </button>
);
