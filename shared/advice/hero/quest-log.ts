import type { QuestTask } from "../../content/quests/script.ts";
import { ASPECTS } from "../../content/trials/aspects.ts";
import { KEEPSAKES } from "../../content/trials/keepsakes.ts";
import { entriesOf } from "../../kernel/counts.ts";
import type { God } from "../../model/god.ts";
import { isChosen, isLive, questScript } from "../../model/quest.ts";
import { ambitionsOf } from "../../rules/quests/commands.ts";
import type { Outlook } from "../outlook.ts";
import { type Adviser, firstOf, ifLegal, type QuestCare } from "../steps/step.ts";

/** An offering is made from a stock of at least this many times its size. */
const SPARE = 3;
const IN_PASSING: readonly string[] = ["encounters", "buildings", "technologies", "population"];

/** Whether the tribe is likely to do it without going out of its way. */
const comesAnyway = (task: QuestTask): boolean => task.kind === "more" && IN_PASSING.includes(task.measure);

const canSpare = ({ stock }: God, { reserve }: Outlook, task: QuestTask): boolean =>
  task.kind === "offering" &&
  entriesOf(task.goods).every(([good, amount]) => (stock[good] ?? 0) - (reserve[good] ?? 0) >= SPARE * amount);

export const adviseQuestLog: Adviser = (outlook) => {
  const { view } = outlook;
  const { hero, quests } = view.me;
  const because = (care: QuestCare, name: string) => ({ kind: "questLog", care, name }) as const;
  const step = firstOf(quests.filter(isLive), ({ id, of, state }) => {
    const { name, task } = questScript(of);
    if (canSpare(view.me, outlook, task))
      return ifLegal(view, { type: "quest", id, step: "offer" }, because("offer", name));
    const isWanted = state === "offered" && comesAnyway(task);
    return isWanted ? ifLegal(view, { type: "quest", id, step: "take" }, because("take", name)) : null;
  });
  // Until a first trial, a player is still free to recast the hero.
  if (step || !hero?.character.isSettled) return step;
  const broken = hero.character.keepsakes.filter(({ durability }) => durability === 0);
  const mending = firstOf(broken, ({ id }) =>
    ifLegal(view, { type: "keepsake", id, step: "mend" }, because("mend", KEEPSAKES[id].name)),
  );
  if (mending || quests.some((one) => isLive(one) && isChosen(one.of))) return mending;
  return firstOf(ambitionsOf(hero), (to) => {
    const { name, task } = questScript(to);
    const isSound = to.kind === "master" || (to.kind === "deepen" && to.tier <= 2 && !ASPECTS[to.aspect].trigger);
    return isSound && comesAnyway(task) ? ifLegal(view, { type: "aspire", to }, because("aspire", name)) : null;
  });
};
