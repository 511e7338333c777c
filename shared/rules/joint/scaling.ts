import type { Conflict } from "../../resolvers/fabula/types.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import type { Objective, Scene } from "../../vocabulary/fabula/scene.ts";

/** Encounters are made for one hero and one warband. */
const USUAL_FIGHTERS = 2;
/** For each fighter more. It is under a half, so that allies are safer together than alone. */
const EXTRA_HP = 0.4;
const LARGEST_CLOCK = 20;

const extraOf = (fighters: number): number => Math.max(0, fighters - USUAL_FIGHTERS);
const growth = (from: number, to: number): number => (1 + EXTRA_HP * extraOf(to)) / (1 + EXTRA_HP * extraOf(from));
/** A clock stops growing at its largest, so past two gods' fighters it gets harder to fill instead. */
const extraDifficulty = (fighters: number): number => Math.floor(extraOf(fighters - USUAL_FIGHTERS) / 2);

function toughened<Foe extends Participant>(foe: Foe, times: number, turns: number): Foe {
  return {
    ...foe,
    hp: Math.round(foe.hp * times),
    maxHp: Math.round(foe.maxHp * times),
    turns: foe.turns + turns,
    ascension: foe.ascension && toughened(foe.ascension, times, turns),
  };
}

/** Foes who were a match for `from` fighters, made a match for `to`. A turn for each fighter more is dealt round, leader first. */
export function scaledFoes<Foe extends Participant>(foes: readonly Foe[], from: number, to: number): Foe[] {
  const dealt = (turns: number, index: number) => Math.ceil((turns - index) / foes.length);
  return foes.map((foe, index) =>
    toughened(foe, growth(from, to), dealt(extraOf(to), index) - dealt(extraOf(from), index)),
  );
}

const lengthened = ({ size, difficulty, ...objective }: Objective, from: number, to: number): Objective => ({
  ...objective,
  size: Math.min(LARGEST_CLOCK, Math.round(size * growth(from, to))),
  difficulty: difficulty === "opposed" ? difficulty : difficulty + extraDifficulty(to) - extraDifficulty(from),
});

/** More hands fill a clock sooner, so the heroes' clocks grow as the foes do, unless they are full already. */
export const scaledScene = (scene: Scene, from: number, to: number, clocks: Conflict["clocks"] = []): Scene => ({
  ...scene,
  objectives: scene.objectives.map((objective, index) =>
    objective.owner === "heroes" && clocks[index] !== objective.size ? lengthened(objective, from, to) : objective,
  ),
});
