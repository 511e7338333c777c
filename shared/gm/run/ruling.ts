import { changeJoint } from "../../engine/joints.ts";
import type { GmGame } from "../../model/gm.ts";
import type { Joint } from "../../model/joint.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { resumeConflict } from "../../resolvers/fabula/conflict.ts";
import type { Combatant, Conflict, ConflictDice } from "../../resolvers/fabula/types.ts";
import { boutOf } from "../../rules/adventure/perils.ts";
import { record, toEach } from "../record.ts";

/** What the GM's commands inside a conflict have in common. */

export function runningJoint({ joints }: GmGame, id: number): Result<Joint> {
  const joint = joints.find((one) => one.id === id);
  if (!joint) return refuse("noSuch", "conflict");
  return joint.conflict.ending ? refuse("because", "The conflict is over.") : allow(joint);
}

export function fighterIn(game: GmGame, id: number, fighter: string): Result<{ joint: Joint; who: Combatant }> {
  const joint = runningJoint(game, id);
  if (!joint.ok) return joint;
  const who = joint.value.conflict.combatants.find((one) => one.id === fighter);
  return who ? allow({ joint: joint.value, who }) : refuse("noSuch", "fighter");
}

/** Logs an act under the conflict's name. `told` is what its gods read, and so holds no secret of the foes'. */
export function recordIn(game: GmGame, { encounter, hex, members }: Joint, text: string, told?: string): GmGame {
  const seats = members.map(({ seat }) => seat);
  return record(game, {
    text: `${boutOf(encounter).name}: ${text}`,
    hex,
    told: told === undefined ? [] : toEach(seats, { kind: "notice", text: told }),
  });
}

/** Changes a conflict by the GM's word, as one step that can be undone, and plays out what follows from it. */
export function rule(
  game: GmGame,
  joint: Joint,
  { text, told }: { text: string; told: string },
  change: (conflict: Conflict, dice: ConflictDice) => void,
): GmGame {
  const changed = changeJoint(
    game,
    joint.id,
    ({ conflict }, dice) => {
      conflict.log.push({ kind: "ruling", text: told });
      change(conflict, dice);
      resumeConflict(conflict, dice);
    },
    { text },
  );
  return recordIn(changed, joint, text, told);
}
