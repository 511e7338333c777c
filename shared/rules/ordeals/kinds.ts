import type { OrdealKind } from "../../content/ordeals.ts";
import { DUEL_RULE } from "../duels/rule.ts";
import { TRIAL_RULE } from "../trials/rule.ts";
import type { OrdealRule } from "./rule.ts";

const RULES: { [Kind in OrdealKind]: OrdealRule<Kind> } = {
  trial: TRIAL_RULE,
  duel: DUEL_RULE,
};

export const ruleOf = (kind: OrdealKind): OrdealRule => RULES[kind];
