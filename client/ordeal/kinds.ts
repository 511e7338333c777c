import { ORDEALS, type Ordeal, type OrdealKind, scriptOf } from "../../shared/content/ordeals.ts";
import { DUEL_LOOK } from "../duel/look.ts";
import { TRIAL_LOOK } from "../trial/look.ts";
import type { OrdealLook } from "./look.ts";
import { ORDEAL } from "./text.ts";

const LOOKS: { [Kind in OrdealKind]: OrdealLook<Kind> } = {
  trial: TRIAL_LOOK,
  duel: DUEL_LOOK,
};

export const lookOf = (kind: OrdealKind): OrdealLook => LOOKS[kind];

export function ordealLook(ordeal: Ordeal) {
  const { name, level, icon } = scriptOf(ordeal);
  const look = lookOf(ordeal.kind);
  return {
    name,
    level,
    kind: ORDEAL.kind(ORDEALS[ordeal.kind].name, level),
    icon: look.icon(icon),
    shades: look.shades,
  };
}
