import { duellistOf } from "../../../../shared/content/duels/duellists.ts";
import { checkChoice } from "../../../../shared/resolvers/duel/choices.ts";
import { applyChoice, startDuel } from "../../../../shared/resolvers/duel/duel.ts";
import { dodgeOf, impairmentOf, UNHURT } from "../../../../shared/resolvers/duel/figures.ts";
import { forecast } from "../../../../shared/resolvers/duel/forecast.ts";
import { movesOf } from "../../../../shared/resolvers/duel/moves.ts";

/** Dice that show these faces in turn, and then only 3s, so that every later roll comes to 0. */
export const loaded =
  (...faces: number[]) =>
  () =>
    ((faces.shift() ?? 3) - 0.5) / 6;

/** Attack 14, Dodge 14, damage 11, Toughness 8, thresholds 10/18/23, major wound 8. */
export const PLAIN = {
  ...duellistOf({ base: "barbarian" }),
  strength: 7,
  toughness: 8,
  weapon: { name: "Sword", damage: 4 },
  abilities: [],
  vow: undefined,
};

export const corner = (duellist, more = {}) => ({
  duellist,
  wounds: UNHURT,
  tactic: "measured",
  power: 0,
  isAsked: true,
  ...more,
});

/** Two plain fighters, blade to blade. We are at phase 12 and to act; they are at 1, and never dodge unless told. */
export function ring(ours = {}, theirs = {}, { gap = 0, light = "day", power = 0 } = {}) {
  const corners = [corner({ ...PLAIN, ...ours }, { power }), corner({ ...PLAIN, ...theirs })];
  const duel = startDuel({ corners, light }, () => loaded());
  const [us, them] = duel.fighters;
  const openingPhase = us.phase;
  Object.assign(duel, { gap, prompt: { kind: "act", side: 0 } });
  [us.phase, them.phase] = [12, 1];
  const move = (id: string) => movesOf(duel, 0).find((one) => one.id === id);
  const choose = (choice, random) => {
    const ruling = checkChoice(duel, choice);
    if (!ruling.ok) throw new Error(ruling.reason);
    applyChoice(duel, choice, () => random);
  };
  /** A move of whoever is to act, with every blow met standing. */
  const play = (id: string, ...faces: number[]) => {
    const random = loaded(...faces);
    choose({ kind: "act", move: id, fortune: false }, random);
    while (duel.prompt?.kind === "defend") choose({ kind: "defend", dodge: false, fortune: false }, random);
    return table;
  };
  const table = {
    duel,
    us,
    them,
    openingPhase,
    move,
    play,
    choose: (choice, ...faces: number[]) => choose(choice, loaded(...faces)),
    /** They act next, whatever the track says. */
    suffer(id: string, ...faces: number[]) {
      duel.prompt = { kind: "act", side: 1 };
      return play(id, ...faces);
    },
    blow: (id: string) => move(id).blow,
    forecast: (id: string) => forecast(duel, move(id).blow),
    dodge: (isActive = false) => dodgeOf(us, isActive),
    impairment: () => impairmentOf(them),
    lines: (kind: string) => duel.log.filter((line) => line.kind === kind),
    blows: () => table.lines("blow").map(({ name }) => name),
  };
  return table;
}
