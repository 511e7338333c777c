import * as z from "zod";
import type { Hex } from "../../kernel/hex.ts";
import { distance } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party, RaidTarget } from "../../model/god.ts";
import type { SeenParty, SeenSettlement } from "../../model/land.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { truceBetween } from "../diplomacy/pacts.ts";
import { partyOf } from "../tribe/people.ts";
import { enterPhase } from "../tribe/phases.ts";
import { isNear } from "../tribe/stores.ts";

/** A rival party or settlement as a raider sees it. */
export interface Quarry {
  target: RaidTarget;
  hexes: readonly Hex[];
  settlement: SeenSettlement | undefined;
  defenders: SeenParty[];
  safeUntil: number;
}

/** Every rival in a god's atlas. A party on or beside its settlement counts as part of the settlement. */
export function quarriesOf({ atlas, board }: View): Quarry[] {
  const garrisons = (party: SeenParty, town: SeenSettlement) => party.seat === town.seat && isNear(party.hex, town);
  const towns = atlas.settlements.map((town): Quarry => {
    const target = { seat: town.seat, kind: "settlement", id: town.id } as const;
    const defenders = atlas.parties.filter((party) => garrisons(party, town));
    return { target, hexes: town.hexes, settlement: town, defenders, safeUntil: town.safeUntil };
  });
  const wanderers = atlas.parties
    .filter((party) => !atlas.settlements.some((town) => garrisons(party, town)))
    .map((party): Quarry => {
      const target = { seat: party.seat, kind: "party", id: party.id } as const;
      return { target, hexes: [party.hex], settlement: undefined, defenders: [party], safeUntil: party.safeUntil };
    });
  return [...towns, ...wanderers].filter(({ target }) => !board.standings[target.seat]?.out);
}

export const canStrike = (party: Party, { hexes, defenders }: Quarry): boolean =>
  [...hexes, ...defenders.map(({ hex }) => hex)].some((hex) => distance(hex, party.hex) <= 1);

export const isSameTarget = (one: RaidTarget | null, other: RaidTarget): boolean =>
  one?.seat === other.seat && one.kind === other.kind && one.id === other.id;

/** Declares a raid, to be fought at the close, or calls one off. */
export const raid = defineCommand({
  schema: z.strictObject({
    type: z.literal("raid"),
    party: idSchema,
    target: z.strictObject({ seat: idSchema, kind: z.enum(["party", "settlement"]), id: idSchema }).nullable(),
  }),
  until: "movement",
  check(view, { party: id, target }): Result<{ party: Party; target: RaidTarget | null }> {
    const party = partyOf(view.me, id);
    if (!party) return refuse("noSuch", "party");
    if (!target) return allow({ party, target });
    const quarry = quarriesOf(view).find((seen) => isSameTarget(target, seen.target));
    if (!quarry) return refuse("noSuch", "target in sight");
    const truce = truceBetween(view.board, view.seat, target.seat);
    if (truce) return refuse("truce", truce.until - 1);
    if (!canStrike(party, quarry)) return refuse("outOfReach");
    return quarry.safeUntil > view.board.turn ? refuse("targetSafe", quarry.safeUntil) : allow({ party, target });
  },
  run({ me }, { party, target }) {
    party.raid = target && { ...target };
    if (!target) return;
    party.march = null;
    enterPhase(me, "movement");
  },
});
