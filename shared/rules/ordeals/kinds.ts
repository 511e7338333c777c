import type { OrdealKind } from "../../content/ordeals.ts";
import { TRIAL_RULE } from "../trials/rule.ts";
import type { OrdealRule } from "./rule.ts";

const RULES: { [Kind in OrdealKind]: OrdealRule<Kind> } = {
  trial: TRIAL_RULE,
};

export const ruleOf = (kind: OrdealKind): OrdealRule => RULES[kind];
