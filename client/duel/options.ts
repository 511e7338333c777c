import { DUEL_ABILITIES } from "../../shared/content/duels/abilities.ts";
import { automaticChoice } from "../../shared/resolvers/duel/automatic.ts";
import { checkChoice } from "../../shared/resolvers/duel/choices.ts";
import { type Forecast, forecast } from "../../shared/resolvers/duel/forecast.ts";
import { BREACH_COST, breaksVow, movesOf } from "../../shared/resolvers/duel/moves.ts";
import type { Blow, Duel, DuelChoice, Side } from "../../shared/resolvers/duel/types.ts";
import type { CombatAbility } from "../../shared/vocabulary/duels.ts";
import { percent, rounded } from "../text/words.ts";
import { DUEL, MOVE_NOTES } from "./text.ts";

/** One choice, with all that is said of it before it is made. */
export interface Option {
  id: string;
  choice: DuelChoice;
  name: string;
  phases: number;
  /** Of the blow's hitting, whoever strikes it. */
  chance: number | null;
  terms: string;
  warning: string | null;
  hint: string;
  reason: string | null;
}

const ABILITY_OF: Record<string, CombatAbility> = {
  mightyBlow: "mightyBlow",
  torrent: "torrentOfSteel",
  leap: "prodigiousLeap",
  parry: "greatParry",
  whirlwind: "whirlwind",
};

const harmTerms = (blow: Blow, { damage, major }: Forecast): (string | false)[] => [
  damage > 0 && DUEL.harm(rounded(Math.round(damage) || damage)),
  major >= 0.01 && DUEL.major(percent(major)),
  blow.poison !== undefined && DUEL.poisons,
];

const joined = (parts: (string | false | undefined | null)[], by = " · "): string => parts.filter(Boolean).join(by);

function moveOptions(duel: Duel, side: Side, withFortune: boolean): Option[] {
  const options = movesOf(duel, side).map((move): Option => {
    const { id, name, phases, blow, pattern, reason } = move;
    const fortune = withFortune && blow !== null;
    const seen = blow && !reason && forecast(duel, { ...blow, fortune });
    const ability = ABILITY_OF[id];
    return {
      id,
      choice: { kind: "act", move: id, fortune },
      name,
      phases,
      chance: seen ? seen.chance : null,
      terms: reason ?? joined([...(seen ? harmTerms(blow, seen) : []), MOVE_NOTES[id]]),
      warning: !reason && breaksVow(duel, side, move) ? DUEL.breaksVow(BREACH_COST) : null,
      hint: joined(
        [
          pattern?.text,
          ability && DUEL_ABILITIES[ability].text,
          seen && DUEL.needs(blow.actionValue, seen.needed, fortune),
        ],
        " ",
      ),
      reason,
    };
  });
  return [...options.filter(({ reason }) => !reason), ...options.filter(({ reason }) => reason)];
}

const GUARDS = [
  { name: DUEL.stand, hint: DUEL.standHint, dodge: false, fortune: false },
  { name: DUEL.dodge, hint: DUEL.dodgeHint, dodge: true, fortune: false },
  { name: DUEL.luckyDodge, hint: DUEL.luckyDodgeHint, dodge: true, fortune: true },
];

const idOf = (choice: DuelChoice): string =>
  choice.kind === "act" ? choice.move : choice.kind === "defend" ? `${choice.dodge} ${choice.fortune}` : "";

const guardOptions = (duel: Duel, blow: Blow): Option[] =>
  GUARDS.map(({ name, hint, ...guard }) => {
    const choice = { kind: "defend", ...guard } as const;
    const [ruling, seen] = [checkChoice(duel, choice), forecast(duel, blow, guard)];
    const reason = ruling.ok ? null : ruling.reason;
    const terms = reason ?? joined([...harmTerms(blow, seen), blow.rider === "disarm" && MOVE_NOTES.disarm]);
    const chance = reason ? null : seen.chance;
    return { id: idOf(choice), choice, name, phases: Number(guard.dodge), chance, terms, warning: null, hint, reason };
  });

export function optionsIn(duel: Duel, withFortune: boolean): Option[] {
  const { prompt } = duel;
  if (prompt?.kind === "act") return moveOptions(duel, prompt.side, withFortune);
  return prompt?.kind === "defend" ? guardOptions(duel, prompt.blow) : [];
}

export interface Leaning {
  id: string;
  withFortune: boolean;
}

/** What Auto-resolve would do, so that the stated odds hold for one who only presses Enter. */
export function usualLeaning(duel: Duel): Leaning {
  const choice = automaticChoice(duel);
  return { id: idOf(choice), withFortune: choice.kind === "act" && choice.fortune };
}
