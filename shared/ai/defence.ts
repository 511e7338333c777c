import { attempt, type Tactic } from "./tactic.ts";

const BATTLE_POWER = 2;

/** Sets Power aside for raids. It is spent only if one is fought. */
export const keepGuard: Tactic = ({ view }) =>
  view.me.policy.battlePower === BATTLE_POWER ? null : attempt(view, { type: "policy", battlePower: BATTLE_POWER });
