import * as z from "zod";
import { withSection } from "../../engine/fate.ts";
import { conflictBefore } from "../../engine/joint-steps.ts";
import { changeJoint } from "../../engine/joints.ts";
import { sectionOf } from "../../engine/view.ts";
import type { GmGame } from "../../model/gm.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema } from "../../model/schemas.ts";
import { patronsAsked } from "../../resolvers/fabula/patrons.ts";
import { endScene, VERDICTS } from "../../resolvers/fabula/rulings.ts";
import { maxPower } from "../../rules/tribe/effects.ts";
import { defineGmCommand } from "../command.ts";
import { recordIn, rule, runningJoint } from "./ruling.ts";

/** Ends it as the heroes' victory, their defeat, or a draw. It pays at the close, and until then can be undone. */
export const endConflict = defineGmCommand({
  schema: z.strictObject({ type: z.literal("endConflict"), joint: idSchema, verdict: z.enum(VERDICTS) }),
  check(game, { joint: id, verdict }) {
    const joint = runningJoint(game, id);
    return joint.ok ? allow({ joint: joint.value, verdict }) : joint;
  },
  run: (game, { joint, verdict }) =>
    rule(
      game,
      joint,
      { text: `Ended the scene in a ${verdict}.`, told: `The GM ends the scene in a ${verdict}.` },
      (conflict) => endScene(conflict, verdict),
    ),
});

function repay(game: GmGame, seat: number, spent: number): GmGame {
  const { god, secrets } = sectionOf(game, seat);
  // The close may have filled the purse again.
  const power = Math.min(god.power + spent, Math.max(god.power, maxPower(god)));
  if (power === god.power) return game;
  // A conflict of the god's own writes its purse back over theirs.
  const conflict = secrets.conflict && { ...secrets.conflict, power: [power] };
  return withSection(game, seat, { god: { ...god, power }, secrets: { ...secrets, conflict }, undo: [] });
}

/** Takes back the last step, whoever made it. `step` is the conflict's own, so that a newer one is not undone unseen. */
export const undoStep = defineGmCommand({
  schema: z.strictObject({ type: z.literal("undoStep"), joint: idSchema, step: idSchema }),
  check({ joints }, command) {
    const joint = joints.find(({ id }) => id === command.joint);
    if (!joint) return refuse("noSuch", "conflict");
    const last = joint.undo.at(-1);
    if (!last) return refuse("because", "There is no step to undo.");
    return joint.step === command.step ? allow({ joint, last }) : refuse("because", "The conflict has just moved on.");
  },
  run(start, { joint, last }) {
    const conflict = conflictBefore(joint.conflict, last);
    const asked = patronsAsked(conflict);
    // Whoever is asked again chooses by hand, or the game would play the step straight back.
    const restored = {
      ...joint,
      conflict,
      step: joint.step + 1,
      undo: joint.undo.slice(0, -1),
      pausesForFoes: joint.pausesForFoes || conflict.prompt?.side === "foes",
      members: joint.members.map((one) => ({ ...one, isAuto: one.isAuto && !asked.includes(one.seat) })),
    };
    const joints = start.joints.map((other) => (other === joint ? restored : other));
    const repaid = last.power.reduce((game, spent, seat) => repay(game, seat, spent), { ...start, joints } as GmGame);
    const resumed = changeJoint(repaid, joint.id, () => {}, { followsOn: true });
    return recordIn(resumed, joint, `Undid a step: ${last.text}`, "The GM takes back the last step of the conflict.");
  },
});
