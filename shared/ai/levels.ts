import { adviseReply } from "../advice/dealings/replies.ts";
import { adviseBond, adviseOutfit } from "../advice/hero/care.ts";
import { adviseGames } from "../advice/hero/games.ts";
import { adviseInventing } from "../advice/hero/inventing.ts";
import { adviseQuestLog } from "../advice/hero/quest-log.ts";
import { adviseFacing, adviseQuesting, adviseReunion, adviseWarband } from "../advice/hero/quests.ts";
import { adviseMiracle, adviseRitual, adviseRoadMiracle } from "../advice/hero/rites.ts";
import { BEST_SKILL, type Skill } from "../advice/mind.ts";
import { adviseEntering, adviseErrand } from "../advice/steps/errands.ts";
import { adviseHomecoming, adviseRejoiningAtOnce, adviseWalking } from "../advice/steps/homecoming.ts";
import { adviseCull, adviseFeast, adviseFunding } from "../advice/steps/policies.ts";
import { advisePower, adviseSparePower, adviseSummoning } from "../advice/steps/power.ts";
import { adviseMarket, advisePurchase } from "../advice/steps/purchases.ts";
import { adviseSettling } from "../advice/steps/settling.ts";
import { adviseInsight, adviseStudy } from "../advice/steps/study.ts";
import type { AiLevel } from "../content/basics.ts";
import { offerChampion } from "./champions.ts";
import { keepGuard, takeUsualStance, weighStance } from "./defence.ts";
import { haggle } from "./diplomacy/haggling.ts";
import { makeOverture } from "./diplomacy/overtures.ts";
import { speak } from "./diplomacy/speaking.ts";
import { makeOffer } from "./diplomacy/trading.ts";
import { explore } from "./exploring.ts";
import { declareRaid, sendRaiders } from "./raiding.ts";
import type { Tactic } from "./tactic.ts";
import { callOffRaid, dismissSteward, dropIdleGoods, recallStrays, stopFeasting, stopFunding } from "./taking-over.ts";

/** The levels differ only in what they think of, how far ahead, and how often. None has a bonus or sees more. */
export interface Level {
  skill: Skill;
  /** The chance that it forgets to spend in a turn, and that it leaves its workers at yesterday's tasks. */
  carelessness: number;
  spending: readonly Tactic[];
  /** Each is tried again after every command, since one move opens the way for another. */
  moving: readonly Tactic[];
  /** Tried once everyone has moved, so that no ritual leaves the hero short of MP for a conflict. */
  settling: readonly Tactic[];
  /** Power for the work rolls, and for the research roll. */
  bending: readonly Tactic[];
  insight: readonly Tactic[];
  /** Whether it plays a hard conflict itself, in order to spend Power in it. */
  playsConflicts: boolean;
}

const MOVING: readonly Tactic[] = [
  adviseRejoiningAtOnce,
  adviseReunion,
  adviseEntering,
  adviseFacing,
  adviseGames,
  declareRaid,
  adviseQuesting,
  adviseSettling,
  sendRaiders,
  adviseWarband,
  adviseErrand,
  explore,
  adviseHomecoming,
  adviseRoadMiracle,
  adviseWalking,
];

/** Done first, since the seat may have been somebody else's until now. */
export const TAKING_OVER: readonly Tactic[] = [dismissSteward, dropIdleGoods, callOffRaid, recallStrays];

/** Done by every level, once its spending is over. */
export const DEALINGS: readonly Tactic[] = [
  haggle,
  adviseReply,
  makeOffer,
  adviseCull,
  keepGuard,
  adviseBond,
  adviseQuestLog,
];

/** Done last, when it knows whom it is raiding. */
export const PARLEYS: readonly Tactic[] = [offerChampion, makeOverture, speak];

export const LEVELS: Record<AiLevel, Level> = {
  easy: {
    skill: { foresight: 8, goalsAtOnce: 1 },
    carelessness: 0.5,
    spending: [advisePurchase, adviseStudy, adviseOutfit],
    moving: MOVING.filter((tactic) => tactic !== adviseErrand && tactic !== adviseRoadMiracle),
    settling: [takeUsualStance, stopFunding, stopFeasting],
    bending: [],
    insight: [],
    playsConflicts: false,
  },
  normal: {
    skill: { foresight: 15, goalsAtOnce: 2 },
    carelessness: 0.35,
    spending: [adviseMarket, advisePurchase, adviseStudy, adviseOutfit, adviseInventing],
    moving: MOVING,
    settling: [adviseRitual, adviseMiracle, takeUsualStance, adviseFunding, stopFeasting],
    bending: [adviseSparePower],
    insight: [],
    playsConflicts: false,
  },
  hard: {
    skill: BEST_SKILL,
    carelessness: 0,
    spending: [
      adviseMarket,
      advisePurchase,
      adviseSummoning,
      adviseStudy,
      adviseFunding,
      adviseFeast,
      adviseOutfit,
      adviseInventing,
    ],
    moving: MOVING,
    settling: [adviseRitual, adviseMiracle, weighStance],
    bending: [advisePower],
    insight: [adviseInsight],
    playsConflicts: true,
  },
};
