import { arenaBy, nextBout } from "../../rules/duels/commands.ts";
import { ordealOdds } from "../../rules/ordeals/odds.ts";
import { escortOf } from "../../rules/tribe/people.ts";
import { type Adviser, ifLegal } from "../steps/step.ts";
import { ROUGH_RUNS } from "./ordeals.ts";

/** A defeat in the games costs only wounds and the rest of the card. */
const LEAST_WIN = 0.3;

export const adviseGames: Adviser = ({ view }) => {
  const { hero } = view.me;
  const party = escortOf(view.me);
  if (!hero || !party || !arenaBy(view, party)) return null;
  const step = ifLegal(
    view,
    { type: "games", party: party.id },
    { kind: "hero", hero: hero.sheet.name, care: "games" },
  );
  const odds = step && ordealOdds(view, party, nextBout(view), ROUGH_RUNS);
  return odds?.ok && odds.value >= LEAST_WIN ? step : null;
};
