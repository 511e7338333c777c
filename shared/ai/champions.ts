import { threatsTo } from "../advice/dealings/threats.ts";
import type { View } from "../model/game.ts";
import { hasDuels } from "../rules/duels/commands.ts";
import { escortOf, soldiersIn, unitsOf } from "../rules/tribe/people.ts";
import { attempt, type Tactic } from "./tactic.ts";

function isOutmatched(view: View): boolean {
  const soldiers = soldiersIn(unitsOf(view.me.parties.filter(({ away }) => !away)));
  return view.me.settlements.some(({ hexes }) =>
    threatsTo(view, hexes).some(({ units }) => soldiersIn(units) > soldiers),
  );
}

/** Trusts to one duel when more soldiers threaten its home than guard it, or when its own hero leads a raid. */
export const offerChampion: Tactic = ({ view }) => {
  const { me } = view;
  const champion = hasDuels(view) && (escortOf(me)?.raid || isOutmatched(view)) ? "measured" : null;
  return champion === me.policy.champion ? null : attempt(view, { type: "policy", champion });
};
