import { distanceToNearest } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { SeenParty } from "../../model/land.ts";
import { truceBetween } from "../../rules/diplomacy/pacts.ts";
import { peopleIn } from "../../rules/tribe/people.ts";
import { homeHexes, isNear } from "../../rules/tribe/stores.ts";

export const FEWEST_RAIDERS = 3;
/** A band can cover this much and strike in one turn. */
const STRIKING_DISTANCE = 4;
const WARY_TURNS = 10;

/** Rival bands that are abroad, and could fall on one of these hexes this turn. */
export function threatsTo(view: View, hexes = homeHexes(view.me)): SeenParty[] {
  const { atlas, board } = view;
  return atlas.parties.filter(
    ({ hex, units, seat }) =>
      peopleIn(units) >= FEWEST_RAIDERS &&
      distanceToNearest(hex, hexes) <= STRIKING_DISTANCE &&
      !truceBetween(board, view.seat, seat) &&
      (board.standings[seat]?.age ?? 0) > 0 &&
      !atlas.settlements.some((theirs) => theirs.seat === seat && isNear(hex, theirs)),
  );
}

/** Whether it has been raided lately, by a god whom no truce holds back now. */
export const isWary = ({ me, board, seat: self }: View): boolean =>
  me.dealings.some(
    ({ kind, turn, seat }) =>
      (kind === "raid" || kind === "betrayal") && board.turn - turn <= WARY_TURNS && !truceBetween(board, self, seat),
  );
