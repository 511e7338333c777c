import { addAll, shortfall, totalOf } from "../kernel/counts.ts";
import type { Hex } from "../kernel/hex.ts";
import { isOver, type View } from "../model/game.ts";
import type { Command } from "../rules/commands.ts";
import { rulesOf } from "../rules/tribe/effects.ts";
import { defaultAnswer } from "./answers.ts";
import { adviseReply } from "./dealings/replies.ts";
import { adviseBond, adviseOutfit } from "./hero/care.ts";
import { adviseGames } from "./hero/games.ts";
import { adviseInventing } from "./hero/inventing.ts";
import { adviseQuestLog } from "./hero/quest-log.ts";
import { adviseFacing, adviseQuesting, adviseReunion, adviseWarband } from "./hero/quests.ts";
import { adviseMiracle, adviseRitual, adviseRoadMiracle } from "./hero/rites.ts";
import { IN_CONFLICT, IN_ORDEAL } from "./hero/sentences.ts";
import { Outlook } from "./outlook.ts";
import { answerWith, DONE, keepBuilding, READY, ROLLED, savingFor, sentenceFor } from "./sentences.ts";
import { adviseEntering, adviseErrand } from "./steps/errands.ts";
import { adviseHomecoming, adviseRejoining, adviseWalking } from "./steps/homecoming.ts";
import { adviseCull, adviseFeast, adviseFunding } from "./steps/policies.ts";
import { advisePower, adviseSummoning } from "./steps/power.ts";
import { adviseMarket, advisePurchase } from "./steps/purchases.ts";
import { adviseSettling } from "./steps/settling.ts";
import { type Adviser, firstOf } from "./steps/step.ts";
import { adviseInsight, adviseStudy } from "./steps/study.ts";

export interface NextStep {
  text: string;
  /** Null when there is nothing to do but work and end the turn, and during a conflict. */
  command: Command | null;
  hex: Hex | null;
}

/** In the order of the turn: the market closes at the first purchase, and Growth at the first move. */
const ADVISERS: readonly Adviser[] = [
  adviseMarket,
  advisePurchase,
  adviseSummoning,
  adviseReply,
  adviseStudy,
  adviseFunding,
  adviseFeast,
  adviseCull,
  adviseOutfit,
  adviseInventing,
  adviseBond,
  adviseQuestLog,
  adviseRejoining,
  adviseReunion,
  adviseEntering,
  adviseFacing,
  adviseGames,
  adviseQuesting,
  adviseSettling,
  adviseWarband,
  adviseErrand,
  adviseHomecoming,
  adviseRoadMiracle,
  adviseWalking,
  adviseRitual,
  adviseMiracle,
  advisePower,
  adviseInsight,
];

/** The one most useful thing for a god to do now; null once their turn or their game is over. */
export function adviseNextStep(view: View): NextStep | null {
  const { me, board } = view;
  if (me.out || me.phase === "wonders" || isOver(board)) return null;
  // A conflict is the player's own to play.
  if (me.adventure && !me.adventure.result) return { text: IN_CONFLICT, command: null, hex: me.adventure.hex };
  if (me.ordeal && !me.ordeal.result) return { text: IN_ORDEAL, command: null, hex: me.ordeal.hex };
  if (me.question) {
    const choice = defaultAnswer(view);
    return { text: answerWith(me.question, choice), command: { type: "answer", choice }, hex: me.fight?.hex ?? null };
  }
  const outlook = new Outlook(view);
  const step = firstOf(ADVISERS, (adviser) => adviser(outlook));
  return step
    ? { text: sentenceFor(step.reason, rulesOf(view)), command: step.command, hex: step.hex }
    : whileWaiting(outlook);
}

function whileWaiting(outlook: Outlook): NextStep {
  const { me } = outlook.view;
  const say = (text: string, hex: Hex | null = null): NextStep => ({ text, command: null, hex });
  if (me.phase === "work" && me.power > 0) return say(ROLLED);
  if (me.phase !== "growth" && me.phase !== "movement") return say(DONE);
  const project = me.projects.find(({ progress }) => progress < 100);
  if (project) return say(keepBuilding(project), project.hex);
  const promised = { ...outlook.reserve };
  for (const wish of outlook.wishes) {
    const lacking = shortfall(me.stock, addAll(promised, wish.cost));
    const own = Object.fromEntries(Object.entries(lacking).filter(([good]) => good in wish.cost));
    if (totalOf(own) > 0) return say(savingFor(wish, own, rulesOf(outlook.view)));
  }
  return say(READY);
}
