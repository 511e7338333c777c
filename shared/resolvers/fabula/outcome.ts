import type { Bond, Status } from "../../vocabulary/fabula/basics.ts";
import type { Lore, Participant } from "../../vocabulary/fabula/participants.ts";
import type { Conflict, Ending, Fate } from "./types.ts";

/** How someone stands afterwards. */
export interface Survivor {
  id: string;
  kind: string;
  role: Participant["role"];
  /** Null if still standing. */
  fate: Fate | null;
  hp: number;
  maxHp: number;
  mp: number;
  ip: number;
  /** Fabula or Ultima Points. */
  points: number;
  statuses: Status[];
  bonds: Bond[];
  ascended: boolean;
}

/** For the world's rules. `foes` holds secrets: players get the view. */
export interface ConflictOutcome extends Ending {
  rounds: number;
  heroes: Survivor[];
  foes: Survivor[];
  /** All that is now known of the kinds of foe that were met. */
  lore: Lore;
}

/** Null until the conflict is over. */
export const conflictOutcome = (conflict: Conflict): ConflictOutcome | null =>
  conflict.ending && outcomeAs(conflict, conflict.ending, 0);

/** How one patron's fighters stand, if it ends for them in this way. */
export function outcomeAs(conflict: Conflict, ending: Ending, patron: number): ConflictOutcome {
  const survivors = (side: Ending["winner"]): Survivor[] =>
    conflict.combatants
      .filter((combatant) => combatant.side === side && (side === "foes" || combatant.patron === patron))
      .map(({ id, kind, role, out, hp, maxHp, mp, ip, points, statuses, bonds, ascended }) => {
        return { id, kind, role, fate: out, hp, maxHp, mp, ip, points, statuses, bonds, ascended };
      });
  return {
    ...ending,
    rounds: conflict.round,
    heroes: survivors("heroes"),
    foes: survivors("foes"),
    lore: conflict.lore,
  };
}
