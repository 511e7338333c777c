import { klona } from "klona/json";
import type { Game } from "../model/game.ts";
import type { Joint } from "../model/joint.ts";
import { playAutomatically } from "../resolvers/fabula/automatic.ts";
import { applyChoice } from "../resolvers/fabula/conflict.ts";
import { patronsAsked } from "../resolvers/fabula/patrons.ts";
import type { ConflictDice } from "../resolvers/fabula/types.ts";
import type { JointCommand } from "../rules/joint/commands.ts";
import { jointDice, playFor, playUnasked, powerSpentBy, progressOf, pursesAt } from "../rules/joint/play.ts";
import { type StepOptions, stepsAfter } from "./joint-steps.ts";

/** The seats whose choice is awaited: none once it is over, or while it pauses for the foes. */
export const awaitedIn = (joint: Joint): number[] => patronsAsked(joint.conflict);

/** Changes a copy of one joint conflict, plays on to the next choice, and takes the Power spent from each god. */
export function changeJoint<G extends Game>(
  game: G,
  id: number,
  change: (joint: Joint, dice: ConflictDice) => void,
  step: StepOptions = {},
): G {
  const before = game.joints.find((joint) => joint.id === id);
  if (!before) return game;
  const table = { world: game.world, gods: game.sections.map(({ god }) => god) };
  const purses = pursesAt(table);
  const joint = klona<Joint>({ ...before, undo: [] });
  joint.conflict.power = [...purses];
  change(joint, jointDice(game.world.secret, id));
  playUnasked(table, joint);
  if (progressOf(joint) !== progressOf(before)) joint.step++;
  const costs = purses.map((_, seat) => powerSpentBy(seat, purses, joint));
  if (game.gm) joint.undo = stepsAfter(before, joint.conflict, costs, step);
  const sections = game.sections.map((section, seat) => {
    const spent = costs[seat] ?? 0;
    // An undo would hand the Power back.
    return spent > 0 ? { ...section, god: { ...section.god, power: section.god.power - spent }, undo: [] } : section;
  });
  return { ...game, sections, joints: game.joints.map((other) => (other === before ? joint : other)) };
}

/** Plays a choice that is known to be legal. */
export const chooseInJoint = (game: Game, seat: number, { id, choice }: JointCommand): Game =>
  changeJoint(game, id, ({ conflict, members }, dice) => {
    if (typeof choice !== "string") applyChoice(conflict, choice, dice);
    else for (const member of members) if (member.seat === seat) member.isAuto = choice === "auto";
  });

/**
 * Makes the awaited choices automatically, and so never spends Power or Sacrifices. It plays for those seats until
 * another is awaited or the round ends.
 */
export const timeOutJoint = (game: Game, id: number): Game =>
  changeJoint(
    game,
    id,
    (joint, dice) => {
      const { conflict } = joint;
      const [absent, { round }] = [awaitedIn(joint), conflict];
      if (absent.length === 0) playAutomatically(conflict, ["foes"], dice);
      while (conflict.round === round) {
        const seat = awaitedIn(joint).find((awaited) => absent.includes(awaited));
        if (seat === undefined) return;
        playFor(joint, seat, dice);
        if (!joint.pausesForFoes) playAutomatically(conflict, ["foes"], dice);
      }
    },
    { followsOn: true },
  );

/** Plays on wherever a member has resigned, or an awaited seat has passed to the AI. Otherwise it returns `start`. */
export const resumeJoints = (start: Game): Game =>
  start.joints.reduce((game, { id, step }) => {
    const resumed = changeJoint(game, id, () => {}, { followsOn: true });
    return resumed.joints.some((joint) => joint.id === id && joint.step > step) ? resumed : game;
  }, start);
