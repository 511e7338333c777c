import type { RuleSetId } from "../content/rule-sets.ts";
import type { TraitId } from "../content/traits.ts";
import type { View } from "../model/game.ts";
import type { God } from "../model/god.ts";
import { answersTo, openTraits } from "../rules/turn/answer.ts";

export const adviseTrait = (_rules: RuleSetId, god: Pick<God, "race" | "age" | "traits">): TraitId =>
  openTraits(god).find((trait) => trait === "perception") ?? openTraits(god)[0] ?? "perception";

/** The answer that has the focus when a question opens. */
export const defaultAnswer = (view: View): string =>
  view.me.question?.kind === "trait" ? adviseTrait(view.setup.rules, view.me) : (answersTo(view)[0] ?? "accept");
