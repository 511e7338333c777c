import { DAY, HOUR, MINUTE } from "./spans.ts";

/** Time left, to the second within the last hour. */
export function countdownText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const whole = (unit: number, within = Number.POSITIVE_INFINITY) => Math.floor((seconds % within) / unit);
  const pair = (large: string, small: number, unit: string) => (small > 0 ? `${large} ${small}${unit}` : large);
  if (seconds >= DAY) return pair(`${whole(DAY)}d`, whole(HOUR, DAY), "h");
  if (seconds >= HOUR) return pair(`${whole(HOUR)}h`, whole(MINUTE, HOUR), "m");
  return `${whole(MINUTE)}:${`${seconds % MINUTE}`.padStart(2, "0")}`;
}

export const CLOCK = {
  names: {
    turn: "Time left",
    bank: "Your bank",
    others: "Their banks",
    gm: "For the GM",
    paused: "Paused",
    asleep: "Asleep",
  },
  tips: {
    turn: "When this runs out, each god who has not ended draws on their bank. After that, standing orders play the turn.",
    bank: "The turn's own time is spent, and your bank is draining. When it is empty, standing orders play your turn.",
    others: "The turn's own time is spent. It closes within this time, as the others' banks run out.",
    gm: "The GM is awaited. When this runs out, the game goes on without them. Each act of theirs starts it afresh.",
    paused: "No time runs out until somebody starts the timer again. You can still play.",
    asleep: "Nobody has played for two turns. The timer starts again with the next order.",
  },
  plusBank: (time: string) => `+ ${time} bank`,
  hurry: "Your time is nearly up. Standing orders will play the rest of your turn.",
  joint: "Time left to choose",
  jointTip: "When this runs out, the game makes the awaited choice.",
};
