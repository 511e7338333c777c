import type { QuestMeasure, QuestScript, QuestTask } from "../../shared/content/quests/script.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import type { OrdealResult } from "../../shared/model/ordeal.ts";
import { isChosen, type QuestSource, questScript } from "../../shared/model/quest.ts";
import { fortuneText, ordealSentences } from "../ordeal/text.ts";
import { type Line, line, rewardText } from "../text/lines.ts";
import { counted, people, waresText } from "../text/words.ts";
import { prizeText } from "../trial/text.ts";

export const QUESTS = {
  one: "Quest",
  hint: "The world offers a story from time to time, and your hero can set one goal of their own.",
  past: "Past quests",
  none: "No quest is under way.",
  fresh: "New",
  take: "Take it",
  promise: "Promise it",
  decline: "Decline",
  giveUp: "Give up",
  offer: "Make the offering",
  pays: (what: string) => `Reward: ${what}.`,
  costs: (what: string) => `Failure costs ${what}.`,
  within: (turns: number) => `Within ${counted(turns, "turn")}.`,
  left: (turns: number) => (turns > 1 ? `${turns} turns left` : "Last turn"),
  onOffer: (turns: number) => `On offer for ${counted(turns, "turn")}`,
  ends: "It ends as the turn closes.",
  states: { done: "Done", failed: "Failed" },
  ambition: "Set a character goal",
  ambitionKinds: { deepen: "Aspects", master: "Special Arts", outgrow: "Triggers", favour: "Responses" },
  noAmbition: {
    deepen: "Every Aspect is at its highest tier.",
    master: "An Art can be mastered once its prerequisite holds. The codex lists them.",
    outgrow: "Your hero has no Trigger.",
    favour: "",
  },
  ambitionHint: (turns: number) => `One at a time, within ${turns} turns. Failure costs a Fabula Point.`,
  choose: "Choose",
  named: (verb: string, name: string) => `${verb}: ${name}`,
  offeredLine: (name: string) => `A quest is on offer: ${name}. It is in your quest log.`,
};

const MEASURES: Record<QuestMeasure, (count: number) => string> = {
  encounters: (count) => `Win ${counted(count, "encounter")}`,
  hardEncounters: (count) => `Win ${counted(count, "encounter")} of level 2 or more`,
  buildings: (count) => `Finish ${counted(count, "building")}`,
  technologies: (count) => `Discover ${counted(count, "technology", "technologies")}`,
  population: (count) => `Grow by ${people(count)}`,
  herds: (count) => `Tame ${counted(count, "herd")}`,
  mammoths: (count) => `Hunt ${counted(count, "mammoth")}`,
  roads: (count) => `Build ${counted(count, "road")}`,
  raids: (count) => `Win ${counted(count, "raid")}`,
};

export function taskText(task: QuestTask): string {
  if (task.kind === "word") return "The GM judges when it is done";
  if (task.kind === "offering") return `Offer ${waresText(task.goods)}`;
  if (task.kind === "more") return MEASURES[task.measure](task.count);
  const { where, count } = task;
  const place =
    where === "home"
      ? "at home"
      : where === "away"
        ? "away from home"
        : `away from home, on or beside a hex of ${TERRAINS[where].name.toLowerCase()}`;
  return `End ${counted(count, "turn")} with your hero ${place}`;
}

export const gainsText = ({ prize, reward }: QuestScript): string =>
  [prizeText(prize), rewardText(reward)].filter(Boolean).join("; ");

export const lossText = (of: QuestSource): string =>
  isChosen(of) ? "a Fabula Point" : fortuneText(questScript(of).loss);

export const questLine = (name: string, result: OrdealResult): Line =>
  line(
    result.hasWon ? "good" : "bad",
    [`Quest ${result.hasWon ? "done" : "failed"}: ${name}.`, ...ordealSentences(result)].join(" "),
  );
