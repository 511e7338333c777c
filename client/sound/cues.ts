import { sum } from "../../shared/kernel/counts.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import type { View } from "../../shared/model/game.ts";
import { populationOf } from "../../shared/rules/tribe/people.ts";
import type { Cue } from "./score.ts";

const EVENT_CUES: Partial<Record<GameEvent["kind"], Cue>> = {
  starved: "woe",
  froze: "woe",
  betrayal: "alarm",
  ambushed: "alarm",
  villainAppeared: "alarm",
  finalTurns: "alarm",
  goal: "goal",
  discovered: "discovery",
  invented: "discovery",
  miracle: "power",
  founded: "build",
  built: "build",
  expanded: "build",
  traded: "gain",
  tamed: "gain",
  worked: "gain",
};

/** When much happens at once, only the first two of these are heard. */
const BY_WEIGHT: readonly Cue[] = [
  "turn",
  "woe",
  "alarm",
  "power",
  "goal",
  "discovery",
  "build",
  "march",
  "dice",
  "recruit",
  "gain",
];
const MOST_AT_ONCE = 2;

/** The sounds of what has changed between two views, in which `events` have happened. */
export function cuesBetween({ me: was, board }: View, view: View, events: readonly GameEvent[]): Cue[] {
  const { me } = view;
  const isNewTurn = view.board.turn !== board.turn;
  const bought = ({ tray }: View["me"]) => sum(tray, ({ power }) => power);
  const hasMoved = me.parties.some(({ id, hex }) => was.parties.some((old) => old.id === id && old.hex !== hex));
  const heard = [
    ...events.map(({ kind }) => EVENT_CUES[kind]),
    isNewTurn && "turn",
    me.ordeal?.result && !was.ordeal?.result && (me.ordeal.result.hasWon ? "goal" : "woe"),
    hasMoved && "march",
    bought(me) > bought(was) && "power",
    me.projects.length > was.projects.length && "build",
    me.tray.some(({ id }) => was.tray.every((old) => old.id !== id)) && "dice",
    (populationOf(me) > populationOf(was) || me.life > was.life) && "recruit",
  ];
  return BY_WEIGHT.filter((cue) => heard.includes(cue)).slice(0, MOST_AT_ONCE);
}
