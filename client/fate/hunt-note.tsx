import type { Site } from "../../shared/model/land.ts";
import { currentView } from "../store/session.ts";
import { godName } from "../text/events.ts";
import { FATE } from "./text.ts";

export function HuntNote({ site: { prey } }: { site: Site }) {
  const view = currentView();
  if (prey === undefined) return null;
  return <p class={prey === view.seat ? "bad" : ""}>{FATE.hunts(prey === view.seat ? null : godName(view, prey))}</p>;
}
