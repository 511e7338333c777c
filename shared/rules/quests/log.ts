import { QUEST_LIMITS, STORY_PACE } from "../../content/quests/script.ts";
import { entriesOf, sum, totalOf } from "../../kernel/counts.ts";
import type { God } from "../../model/god.ts";
import { isLive, type Quest, type QuestSource, questScript } from "../../model/quest.ts";
import { measuresOf } from "../wonders/goals.ts";

/** Stories are never forgotten, so that none comes twice. */
export function offerQuest(god: God, of: QuestSource, turn: number): Quest {
  const id = (god.quests.at(-1)?.id ?? 0) + 1;
  const quest: Quest = { id, of, state: "offered", due: turn + STORY_PACE.offered - 1, mark: 0, verdict: null };
  const ended = god.quests.filter((one) => !isLive(one) && one.of.kind !== "story");
  const forgotten = ended.slice(0, -QUEST_LIMITS.remembered);
  god.quests = [...god.quests.filter((one) => !forgotten.includes(one)), quest];
  return quest;
}

export function openQuest(god: God, quest: Quest, turn: number): void {
  const { task, turns } = questScript(quest.of);
  quest.state = "open";
  quest.due = turns && turn + turns - 1;
  quest.mark = task.kind === "more" ? (measuresOf(god)[task.measure] ?? 0) : 0;
}

/** Of an open quest. An offering counts what is in the stock at home. */
export function progressOf(god: God, { of, mark }: Quest): { have: number; needed: number } {
  const { task } = questScript(of);
  if (task.kind === "word") return { have: 0, needed: 1 };
  if (task.kind === "offering") {
    const have = sum(entriesOf(task.goods), ([good, wanted]) => Math.min(wanted, god.stock[good] ?? 0));
    return { have, needed: totalOf(task.goods) };
  }
  const done = task.kind === "stay" ? mark : (measuresOf(god)[task.measure] ?? 0) - mark;
  return { have: Math.max(0, Math.min(task.count, done)), needed: task.count };
}
