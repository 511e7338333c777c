import { DUELLISTS } from "../../shared/content/duels/duellists.ts";
import type { DuelScript } from "../../shared/content/duels/script.ts";
import type { OrdealLook } from "../ordeal/look.ts";
import { fortuneText } from "../ordeal/text.ts";
import { DUEL_SHADES, duelIcon } from "./icons.ts";
import { DUEL, foeKind } from "./text.ts";

export const duelStakes = ({ foe, loss }: DuelScript): string =>
  DUEL.stakes(foe.name ?? DUELLISTS[foe.base].name, foeKind(foe), fortuneText(loss));

export const DUEL_LOOK: OrdealLook<"duel"> = {
  icon: duelIcon,
  shades: DUEL_SHADES,
  place: ({ bout }) => (bout === undefined ? "ruin" : "arena"),
  enter: DUEL.enter,
  stakes: duelStakes,
};
