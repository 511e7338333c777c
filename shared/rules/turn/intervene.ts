import * as z from "zod";
import { FORD_STARS } from "../../content/basics.ts";
import { addTo, covers } from "../../kernel/counts.ts";
import type { Draft, View } from "../../model/game.ts";
import type { God, Roll } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { amountSchema, idSchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { hexesGained } from "../movement/travel.ts";
import { walk } from "../movement/walking.ts";
import { addResearch, isMastered } from "../research/progress.ts";
import { travellerOf } from "../tribe/people.ts";
import { starsOf } from "../tribe/rolls.ts";
import { yieldOf } from "../work/yields.ts";

function wouldHelp(view: View, roll: Roll, stars: number): boolean {
  const { purpose } = roll;
  switch (purpose.kind) {
    case "move": {
      const party = travellerOf(view.me, purpose.party);
      return party !== undefined && hexesGained(view, party, stars) > hexesGained(view, party, 0);
    }
    case "work":
      return !covers(yieldOf(view, purpose.crew, starsOf(roll)), yieldOf(view, purpose.crew, starsOf(roll) + stars));
    case "market":
      return true;
    case "research":
      return !isMastered(view.me, purpose.field);
    case "ford":
      // It is bent by answering its question.
      return false;
  }
}

/** A star or two is often wasted where three would tell. Past this, nothing changes that has not already. */
const MOST_STARS_TO_TELL = 6;

/** The fewest stars that would change what a roll does, whether or not the god has the Power. */
export function starsToTell(view: View, roll: Roll): number | null {
  for (let stars = 1; stars <= MOST_STARS_TO_TELL; stars++) if (wouldHelp(view, roll, stars)) return stars;
  return null;
}

export const starsToFord = (roll: Roll): number => FORD_STARS - starsOf(roll);

export function bend(god: God, roll: Roll, stars: number): void {
  god.power -= stars;
  roll.power += stars;
}

function followThrough(draft: Draft, { purpose }: Roll, stars: number): void {
  if (purpose.kind === "market") addTo(draft.me.stock, purpose.resource, stars);
  if (purpose.kind === "research") addResearch(draft, purpose.field, stars);
  const party = purpose.kind === "move" ? travellerOf(draft.me, purpose.party) : undefined;
  if (party?.travel) {
    party.travel.stars += stars;
    walk(draft, party);
  }
}

/** Spends Power on a roll in the tray, one point a star. */
export const intervene = defineCommand({
  schema: z.strictObject({ type: z.literal("intervene"), roll: idSchema, stars: amountSchema.min(1) }),
  until: "research",
  check(view, { roll: id, stars }) {
    const roll = view.me.tray.find((open) => open.id === id);
    if (!roll) return refuse("noSuch", "open roll");
    if (stars > view.me.power) return refuse("noPower", stars);
    return wouldHelp(view, roll, stars) ? allow({ roll, stars }) : refuse("starsWasted");
  },
  run(draft, { roll, stars }) {
    bend(draft.me, roll, stars);
    followThrough(draft, roll, stars);
  },
});
