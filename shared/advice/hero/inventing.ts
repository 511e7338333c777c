import { INVENTIONS, type InventionId } from "../../content/inventions.ts";
import { best, keysOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import { canInvent } from "../../rules/hero/abilities.ts";
import { projectPrice } from "../../rules/hero/projects.ts";
import { turnsLeft } from "../household.ts";
import { rewardWorth } from "../rewards.ts";
import { type Adviser, ifLegal } from "../steps/step.ts";

/** What the lasting inventions bring in each turn, in the scale of `PRICES`. */
const DAILY_WORTH: Partial<Record<InventionId, number>> = {
  waterScrew: 2,
  sawWheel: 1.8,
  treadCrane: 1.6,
  starGlass: 1,
};
/** Games are mostly won about this many turns before their limit. */
const EARLY_END = 8;
const FARTHEST_SIGHT = 30;

/** The project that gives most for its coins, which an Artificer saves up for. */
export function nextInvention(view: View): InventionId | undefined {
  const { hero, inventions } = view.me;
  if (!hero || !canInvent(hero.sheet)) return undefined;
  const turns = Math.min(FARTHEST_SIGHT, turnsLeft(view) - EARLY_END);
  const worthOf = (id: InventionId) => (DAILY_WORTH[id] ?? 0) * turns + rewardWorth(INVENTIONS[id].gift ?? {});
  const open = keysOf(INVENTIONS).filter((id) => !inventions.includes(id) && id !== hero.project?.invention);
  return best(open, (id) => worthOf(id) / projectPrice(INVENTIONS[id]).coins);
}

export const adviseInventing: Adviser = ({ view }) => {
  const invention = nextInvention(view);
  return invention ? ifLegal(view, { type: "invent", invention }, { kind: "invent", invention }) : null;
};
