import { swingOf } from "../../shared/resolvers/duel/rolls.ts";
import type { Duel, DuelLine, Fall, Feat } from "../../shared/resolvers/duel/types.ts";
import { counted } from "../text/words.ts";
import { figure } from "./text.ts";

export type RolledLine = Extract<DuelLine, { needed: number }>;

export const totalIn = ({ actionValue, roll }: RolledLine): number => actionValue + (roll ? swingOf(roll) : 0);

const FEATS: Record<Feat, string> = {
  knockedDown: "is knocked down",
  disarmed: "is disarmed",
  poisoned: "is poisoned",
  claimed: "steps into the blow, and robs it of its weight",
  berserk: "goes berserk",
  calmed: "grows calm",
  patternsDropped: "loses hold of every pattern",
  dodges: "dodges",
  debt: "pays a debt of Fortune to the foe",
};

const FALLS: Record<Fall, string> = {
  yielded: "yields",
  incapacitated: "can fight no more",
  unconscious: "falls senseless",
  dead: "is struck down",
  petrified: "is turned to stone",
  outpointed: "is the worse hurt when time is called",
  judged: "is ruled beaten",
};

export function narrate({ fighters }: Duel, told: DuelLine): string {
  if (told.kind === "round") return `Round ${told.round}`;
  const { name } = fighters[told.side].duellist;
  switch (told.kind) {
    case "act":
      return `${name}: ${told.name}.`;
    case "blow":
      return `${told.isUnbidden ? `${name}: ${told.name}. ` : ""}${figure(totalIn(told))} against ${told.needed} ${totalIn(told) >= told.needed ? "hits" : "misses"}.`;
    case "grit":
      return `${name} ${totalIn(told) >= told.needed ? "stays standing" : "sways"}, with ${figure(totalIn(told))} against ${told.needed}.`;
    case "power":
      return `A god spends ${told.spent} Power on ${name}, and it is enough.`;
    case "wound": {
      if (told.damage === 0) return `${name} is unharmed${told.cause === "poison" ? " by the poison" : ""}.`;
      const cause = { blow: "", poison: " from poison", stone: " as stone" }[told.cause];
      return `${name} takes ${told.damage}${cause}${told.majors > 0 ? `: ${counted(told.majors, "major wound")}` : ""}.`;
    }
    case "mend":
      return `${name}'s wounds close.`;
    case "feat":
      return `${name} ${FEATS[told.feat]}.`;
    case "vow":
      return `${name} has failed a vow, and loses ${told.lost} Fortune.`;
    case "end":
      return `${name} ${FALLS[told.fall]}.`;
  }
}

const RECAP_LINES = 3;

/** For a screen with no room for the whole telling. */
export const recapOf = (duel: Duel, told: readonly DuelLine[]): string =>
  told
    .filter(({ kind }) => kind !== "round")
    .slice(-RECAP_LINES)
    .map((one) => narrate(duel, one))
    .join(" ");
