import { best } from "../../kernel/counts.ts";
import { distance, type Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party, Settlement } from "../../model/god.ts";
import { rulesOf } from "../../rules/tribe/effects.ts";
import { settlementAt } from "../../rules/tribe/stores.ts";
import { forestBeside } from "../plan/ground.ts";
import { isEngaged } from "./errands.ts";
import { canMove, fordsSafely, isAtRest, isMustered } from "./parties.ts";
import { type Adviser, firstOf, ifLegal, type Step } from "./step.ts";

/** Where lumberjacks must stand among the trees, everyone lives at the forest's edge, still within reach of home. */
function stationAt(view: View, settlement: Settlement): Hex {
  const needsForest = !rulesOf(view).lumberInReach && view.me.parties.some(({ units }) => units.lumberjack);
  const forests = needsForest ? settlement.hexes.flatMap((hex) => forestBeside(view, hex) ?? []) : [];
  return forests.find((hex) => !settlementAt(view.me, hex)) ?? settlement.hex;
}

function homeOf(view: View, party: Party): Hex {
  const { settlements, parties } = view.me;
  const nearest = best(settlements, ({ hex }) => -distance(hex, party.hex));
  return nearest ? stationAt(view, nearest) : (parties[0]?.march?.to ?? parties[0]?.hex ?? party.hex);
}

export const adviseHomecoming: Adviser = ({ view }) =>
  firstOf(canMove(view) ? view.me.parties : [], (party) => {
    if (!isAtRest(party) || isMustered(party)) return null;
    const home = homeOf(view, party);
    if (home === party.hex || isEngaged(view, party)) return null;
    const march = (ford: boolean) =>
      ifLegal(view, { type: "march", party: party.id, to: home, ford, join: true }, { kind: "comeHome" }, home);
    return march(fordsSafely(party.units)) ?? (party.away ? march(true) : null);
  });

function rejoin(view: View, leftAlone: readonly number[]): Step | null {
  const resting = view.me.parties.filter(
    (party) => !party.march && !party.raid && !isMustered(party) && !leftAlone.includes(party.id),
  );
  return firstOf(canMove(view) ? resting : [], (party) => {
    const other = resting.find(({ id, hex }) => id > party.id && hex === party.hex);
    return other
      ? ifLegal(view, { type: "merge", party: party.id, with: other.id }, { kind: "rejoin" }, party.hex)
      : null;
  });
}

/** Homecomers join by themselves when the work begins, so a player is spared the step. */
export const adviseRejoining: Adviser = ({ view }) => rejoin(view, view.me.thisTurn.homecomers);

/** For a god who gives out the work itself, and can plan it better for one party than for two. */
export const adviseRejoiningAtOnce: Adviser = ({ view }) => rejoin(view, []);

/** Parties walk before work is given out, since it depends on where they stand. */
export const adviseWalking: Adviser = ({ view }) =>
  firstOf(view.me.parties, ({ id, march, travel }) =>
    march && !travel ? ifLegal(view, { type: "walk", party: id }, { kind: "walk" }, march.to) : null,
  );
