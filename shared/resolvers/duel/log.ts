import { isMarked } from "./figures.ts";
import type { Bearing, Duel, Fall, Happening, Mark, Side } from "./types.ts";

export const bearingOf = ({ phase, wounds, stone, fortune, marks, poison }: Bearing): Bearing => ({
  phase,
  wounds,
  stone,
  fortune,
  marks,
  poison,
});

export function tell(duel: Duel, happening: Happening): void {
  duel.log?.push({ ...happening, gap: duel.gap, bearings: [bearingOf(duel.fighters[0]), bearingOf(duel.fighters[1])] });
}

export function setMark(fighter: Bearing, mark: Mark, isOn: boolean): void {
  if (isMarked(fighter, mark) === isOn) return;
  fighter.marks = isOn ? [...fighter.marks, mark] : fighter.marks.filter((held) => held !== mark);
}

export function end(duel: Duel, loser: Side, fall: Fall): void {
  duel.ending = { loser, fall };
  duel.agenda = [];
  duel.prompt = null;
  tell(duel, { kind: "end", side: loser, fall });
}

export function loseFortune(duel: Duel, side: Side, lost: number): void {
  const fighter = duel.fighters[side];
  fighter.fortune -= lost;
  if (fighter.duellist.vow) tell(duel, { kind: "vow", side, vow: fighter.duellist.vow, lost });
}
