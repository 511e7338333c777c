import type { ArchetypeId } from "../content/duels/archetypes.ts";
import type { PatternId } from "../content/duels/arms.ts";
import type { Wounds } from "../vocabulary/duels.ts";

/** Who a hero is in a duel. */
export interface Prowess {
  archetype: ArchetypeId;
  /** Null for the archetype's usual ones. */
  patterns: PatternId[] | null;
  rank: number;
  /** Earned in duels. Those of training follow from the hero's level. */
  checks: number;
  fortune: number;
  /** As they were on the turn of the last duel, which is 0 before the first. They heal from then on. */
  wounds: Wounds;
  lastDuel: number;
}

/** A god's place in the Colosseum's games. */
export interface Games {
  season: number;
  bout: number;
  /** The first turn on which that bout can be fought. */
  opens: number;
}
