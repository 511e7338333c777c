import { isDeepStrictEqual } from "node:util";
import { awaitedIn, resumeJoints, timeOutJoint } from "../../shared/engine/joints.ts";
import type { Joint } from "../../shared/model/joint.ts";
import { gameTime } from "../hall/clock.ts";
import { type Hall, type Table, withClock } from "../hall/hall.ts";
import { isUnderWay } from "../hall/waiting.ts";

/** Each choice in a joint conflict has a timer of its own, so that no ally is held by another for ever. */

const LIVE_PROMPT_SECONDS = 60;
/** With turns longer than this, people are not expected to be at their screens. */
const LIVE_TURN_SECONDS = 30 * 60;
const UNTIMED_PROMPT_SECONDS = 24 * 60 * 60;

/** Null where the only one who waits is the one awaited. */
function promptSeconds({ pace: { turnSeconds }, members, clock }: Hall, joint: Joint): number | null {
  if (clock.isAsleep) return null;
  if (turnSeconds !== null)
    return turnSeconds > LIVE_TURN_SECONDS ? turnSeconds : Math.min(turnSeconds, LIVE_PROMPT_SECONDS);
  const people = members.filter(({ seat }) => joint.members.some((ally) => ally.seat === seat));
  return people.length > 1 ? UNTIMED_PROMPT_SECONDS : null;
}

export function settlePrompts(before: Table, table: Table, now: number): Table {
  const { hall } = table;
  if (!table.game || (table.game.joints.length === 0 && hall.clock.prompts.length === 0)) return table;
  const time = gameTime(table, now);
  const promptOf = ({ id, step }: Joint) =>
    hall.clock.prompts.find((prompt) => prompt.joint === id && prompt.step === step);
  const isHeld = (seat: number) => hall.members.some((member) => member.seat === seat && member.isHeld);
  const isOpen = (joint: Joint) => isUnderWay(table) && awaitedIn(joint).length > 0;
  const isDue = (joint: Joint) =>
    isOpen(joint) && (awaitedIn(joint).every(isHeld) || time >= (promptOf(joint)?.endsAt ?? Infinity));

  // A seat may just have passed to the AI.
  let game = table.game.world === before.game?.world ? table.game : resumeJoints(table.game);
  for (let due = game.joints.find(isDue); due; due = game.joints.find(isDue)) game = timeOutJoint(game, due.id);

  const prompts = game.joints.filter(isOpen).flatMap((joint) => {
    const seconds = promptSeconds(hall, joint);
    return seconds === null
      ? []
      : (promptOf(joint) ?? { joint: joint.id, step: joint.step, endsAt: time + seconds * 1000 });
  });
  const played = game === table.game ? table : { ...table, game };
  return isDeepStrictEqual(prompts, hall.clock.prompts) ? played : withClock(played, { prompts });
}
