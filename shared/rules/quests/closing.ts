import { type QuestTask, STORY_PACE } from "../../content/quests/script.ts";
import { STORIES } from "../../content/quests/stories.ts";
import { keysOf } from "../../kernel/counts.ts";
import { within } from "../../kernel/hex.ts";
import { pick, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import { isAmbition, isLive, type Quest, questScript } from "../../model/quest.ts";
import { terrainAt } from "../../world/terrain.ts";
import { hasTrials } from "../trials/commands.ts";
import { escortOf } from "../tribe/people.ts";
import { homeHexes } from "../tribe/stores.ts";
import { type Closing, maySpawn } from "../wonders/closing.ts";
import { endQuest } from "./ending.ts";
import { offerQuest, progressOf } from "./log.ts";

/** A story sends the hero only to a terrain that the god knows of within this many hexes of home. */
const REACH = 6;

function isHeroAt({ me, atlas }: Draft, { where }: Extract<QuestTask, { kind: "stay" }>): boolean {
  const party = escortOf(me);
  if (!party || party.away === (where === "home")) return false;
  if (where === "home" || where === "away") return true;
  return within(party.hex, 1).some((hex) => terrainAt(atlas.terrain, hex) === where);
}

function advance(draft: Draft, quest: Quest): void {
  const { me, board } = draft;
  const isDue = quest.due !== null && quest.due <= board.turn;
  if ((quest.state === "offered" && isDue) || (isAmbition(quest.of) && !me.hero)) {
    Object.assign(quest, { state: "passed", due: board.turn });
  }
  if (quest.state !== "open") return;
  const { task } = questScript(quest.of);
  if (task.kind === "stay" && isHeroAt(draft, task)) quest.mark++;
  const { have, needed } = progressOf(me, quest);
  const isDone = quest.verdict ? quest.verdict === "done" : task.kind !== "offering" && have >= needed;
  if (isDone || isDue || quest.verdict) endQuest(draft, quest, isDone);
}

function isInReach({ me, atlas }: Draft, task: QuestTask): boolean {
  if (task.kind !== "stay" || task.where === "home" || task.where === "away") return true;
  const [home] = homeHexes(me);
  return home !== undefined && within(home, REACH).some((hex) => terrainAt(atlas.terrain, hex) === task.where);
}

function offerStory({ secret, turn }: Closing, draft: Draft): void {
  const { me, seat } = draft;
  const told = me.quests.filter(({ of }) => of.kind === "story");
  const last = told.at(-1);
  if (!me.hero || turn + 1 < STORY_PACE.first) return;
  if (last && (isLive(last) || turn < (last.due ?? 0) + STORY_PACE.pause)) return;
  const fresh = keysOf(STORIES).filter(
    (id) =>
      STORIES[id].age <= me.age &&
      !told.some(({ of }) => of.kind === "story" && of.story === id) &&
      isInReach(draft, STORIES[id].task),
  );
  const timely = fresh.filter((id) => STORIES[id].age === me.age);
  const story = pick(streamFor(secret, turn, "story", seat), timely.length > 0 ? timely : fresh);
  if (!story) return;
  offerQuest(me, { kind: "story", story }, turn + 1);
  me.journal.push({ kind: "questOffered", name: STORIES[story].name });
}

/** Pays and fails quests, and offers each god one story at a time. */
export function stirQuests(closing: Closing): void {
  for (const draft of closing.byPriority.filter(({ me }) => !me.out)) {
    for (const quest of draft.me.quests.filter(isLive)) advance(draft, quest);
    if (hasTrials(closing) && maySpawn(closing)) offerStory(closing, draft);
  }
}
