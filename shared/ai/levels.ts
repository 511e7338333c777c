import { adviseReply } from "../advice/dealings/replies.ts";
import { adviseBond, adviseOutfit } from "../advice/hero/care.ts";
import { adviseInventing } from "../advice/hero/inventing.ts";
import { adviseFacing, adviseQuesting, adviseReunion, adviseWarband } from "../advice/hero/quests.ts";
import { adviseMiracle, adviseRitual } from "../advice/hero/rites.ts";
import { BEST_SKILL, type Skill } from "../advice/mind.ts";
import { adviseEntering, adviseErrand } from "../advice/steps/errands.ts";
import { adviseHomecoming, adviseRejoiningAtOnce, adviseWalking } from "../advice/steps/homecoming.ts";
import { adviseCull, adviseFunding } from "../advice/steps/policies.ts";
import { advisePower, adviseSparePower } from "../advice/steps/power.ts";
import { adviseMarket, advisePurchase } from "../advice/steps/purchases.ts";
import { adviseSettling } from "../advice/steps/settling.ts";
import { adviseStudy } from "../advice/steps/study.ts";
import type { AiLevel } from "../content/basics.ts";
import { keepGuard } from "./defence.ts";
import { haggle } from "./diplomacy/haggling.ts";
import { makeOverture } from "./diplomacy/overtures.ts";
import { speak } from "./diplomacy/speaking.ts";
import { makeOffer } from "./diplomacy/trading.ts";
import { explore } from "./exploring.ts";
import { declareRaid, sendRaiders } from "./raiding.ts";
import type { Tactic } from "./tactic.ts";
import { callOffRaid, dropIdleGoods, recallStrays, resetPolicies } from "./taking-over.ts";

/** The levels differ only in what they think of, and how often. None has a bonus or sees more. */
export interface Level {
  skill: Skill;
  /** The chance that it forgets to spend in a turn, and that it leaves its workers at yesterday's tasks. */
  carelessness: number;
  spending: readonly Tactic[];
  /** Each is tried again after every command, since one move opens the way for another. */
  moving: readonly Tactic[];
  /** Tried once everyone has moved, so that no ritual leaves the hero short of MP for a conflict. */
  rites: readonly Tactic[];
  bending: readonly Tactic[];
  /** Whether it plays a hard conflict itself, in order to spend Power in it. */
  playsConflicts: boolean;
}

const MOVING: readonly Tactic[] = [
  adviseRejoiningAtOnce,
  adviseReunion,
  adviseEntering,
  adviseFacing,
  declareRaid,
  adviseQuesting,
  adviseSettling,
  adviseWarband,
  adviseErrand,
  sendRaiders,
  explore,
  adviseHomecoming,
  adviseWalking,
];

/** Done by every level, once its spending is over. */
export const DEALINGS: readonly Tactic[] = [haggle, adviseReply, makeOffer, adviseCull, keepGuard, adviseBond];

/** Done first, since the seat may have been somebody else's until now. */
export const TAKING_OVER: readonly Tactic[] = [resetPolicies, dropIdleGoods, callOffRaid, recallStrays];

/** Done once everyone has moved, when it knows whom it is raiding. */
export const PARLEYS: readonly Tactic[] = [makeOverture, speak];

export const LEVELS: Record<AiLevel, Level> = {
  easy: {
    skill: BEST_SKILL,
    carelessness: 0.5,
    spending: [advisePurchase, adviseOutfit],
    moving: MOVING.filter((tactic) => tactic !== adviseErrand && tactic !== sendRaiders),
    rites: [],
    bending: [],
    playsConflicts: false,
  },
  normal: {
    skill: BEST_SKILL,
    carelessness: 0.25,
    spending: [adviseMarket, advisePurchase, adviseStudy, adviseOutfit, adviseInventing],
    moving: MOVING,
    rites: [adviseRitual, adviseMiracle],
    bending: [adviseSparePower],
    playsConflicts: false,
  },
  hard: {
    skill: BEST_SKILL,
    carelessness: 0,
    spending: [adviseMarket, advisePurchase, adviseStudy, adviseFunding, adviseOutfit, adviseInventing],
    moving: MOVING,
    rites: [adviseRitual, adviseMiracle],
    bending: [advisePower],
    playsConflicts: true,
  },
};
