import { RACES } from "../content/races.ts";
import { RULE_SETS, type RuleSetId } from "../content/rule-sets.ts";
import type { TraitId } from "../content/traits.ts";
import { best } from "../kernel/counts.ts";
import type { View } from "../model/game.ts";
import type { Fight, God } from "../model/god.ts";
import { lifeLeft, powerLeft } from "../resolvers/battle/battle.ts";
import { heirs } from "../rules/adventure/growing.ts";
import { ordealAnswer } from "../rules/ordeals/play.ts";
import { openTraits } from "../rules/turn/answer.ts";
import { answerAfterConflict } from "./hero/delving.ts";
import { adviseLevel } from "./hero/learning.ts";
import { ADVISOR } from "./mind.ts";
import { adviseWonder } from "./wonders.ts";

export { adviseLevel };

/** The most Power worth spending to end a fight or save a life. */
const MOST_STARS = 2;

/** Food takes half of all work, so a die on the people's way of finding it comes first. */
export function adviseTrait(rules: RuleSetId, god: Pick<God, "race" | "age" | "traits">): TraitId {
  const { might, agility, wisdom } = RACES[god.race];
  const { maxGatheringDice, researchAge } = RULE_SETS[rules];
  const isCapped = maxGatheringDice !== null;
  // With no free stars, even born hunters need Perception to keep their fire fed.
  const hunts = isCapped && agility - wisdom >= 3;
  const gathersAtBest = isCapped && wisdom >= maxGatheringDice;
  const merits: Partial<Record<TraitId, number>> = {
    perception: gathersAtBest ? 0 : hunts ? 3 : 10,
    stealth: hunts ? 10 : 0,
    intelligence: researchAge <= god.age + 1 ? 7 : 4,
    strength: 6,
    throwing: agility > might ? 3 : 1,
    mining: 4,
  };
  return best(openTraits(god), (trait) => merits[trait] ?? 0) ?? "perception";
}

function answerInFight({ battle }: Fight): string {
  const roll = battle.pending;
  if (!roll || roll.kind === "initiative") return "accept";
  const missing = (roll.needed === 0 ? lifeLeft(battle, 1) : roll.needed) - roll.stars;
  return missing > 0 && missing <= Math.min(MOST_STARS, powerLeft(battle, 0)) ? "intervene" : "accept";
}

/** The answer that has the focus when a question opens. */
export function defaultAnswer(view: View, mind = ADVISOR): string {
  const { question, fight, adventure } = view.me;
  switch (question?.kind) {
    case "trait":
      return adviseTrait(view.setup.rules, view.me);
    case "wonder":
      return adviseWonder(view, mind) ?? "accept";
    case "ford":
    case "hardship":
      return "intervene";
    case "fight":
      return fight ? answerInFight(fight) : "auto";
    case "conflict":
      return adventure?.result ? answerAfterConflict(view, mind) : "auto";
    case "ordeal":
      return ordealAnswer(view);
    case "level":
      return adviseLevel(view)[0] ?? "accept";
    case "heir":
      return heirs(view.me)[(view.seat + view.board.turn) % heirs(view.me).length] ?? "accept";
    case undefined:
      return "accept";
  }
}
