import "../library/library.css";
import "./ordeal.css";
import { signal } from "@preact/signals";
import {
  more,
  QUEST_LIMITS,
  QUEST_MEASURES,
  type QuestScript,
  type QuestTask,
  stay,
} from "../../../shared/content/quests/script.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { WRITING_LIMITS } from "../../../shared/model/trial-design.ts";
import { QuestRow } from "../../quests/quest-row.tsx";
import { QUESTS, taskText } from "../../quests/text.ts";
import { notify } from "../../store/toasts.ts";
import { STORY } from "../../text/gm-table.ts";
import { DecreeButton } from "../decree-button.tsx";
import { GoodsFields } from "../library/reward-form.tsx";
import { NumberField } from "../npc/fields.tsx";
import { chosenSeat } from "../screen.ts";
import { currentTable } from "../store.ts";
import { oneLine, Select, TextField } from "../story/fields.tsx";
import { audience, isForAll } from "../story/god-picker.tsx";
import { FortuneForm, PrizeForm } from "./stakes-forms.tsx";
import { GIVING } from "./words.ts";

const name = signal("");
const text = signal("");
const terms = signal<Omit<QuestScript, "name" | "text">>({
  task: { kind: "word" },
  turns: 8,
  prize: {},
  reward: {},
  loss: {},
});

function change(changes: Partial<QuestScript>): void {
  terms.value = { ...terms.value, ...changes };
}

/** Every task, with the count or the goods of the one in hand. */
function tasksLike(task: QuestTask): QuestTask[] {
  const count = "count" in task ? task.count : 1;
  return [
    { kind: "word" },
    { kind: "offering", goods: task.kind === "offering" ? task.goods : { food: 5 } },
    ...QUEST_MEASURES.map((measure) => more(measure, count)),
    ...(["home", "away", ...keysOf(TERRAINS)] as const).map((where) => stay(where, count)),
  ];
}

function OpenQuests() {
  const { sections, board } = currentTable();
  return sections.flatMap(({ god }, seat) =>
    god.quests
      .filter(
        ({ state, of }) => state === "open" && (isForAll.value ? of.kind === "written" : seat === chosenSeat.value),
      )
      .map((quest) => (
        <QuestRow key={`${seat} ${quest.id}`} quest={quest} god={god} turn={board.turn}>
          <b>{board.standings[seat]?.name}</b>
          {keysOf(QUESTS.states).map((verdict) => (
            <DecreeButton
              key={verdict}
              command={{ type: "judgeQuest", seat, id: quest.id, verdict }}
              hint={QUESTS.ends}
            >
              {GIVING.verdicts[verdict]}
            </DecreeButton>
          ))}
        </QuestRow>
      )),
  );
}

export function QuestForm() {
  const { task, turns, prize, reward, loss } = terms.value;
  const tasks = tasksLike(task);
  const script = { ...terms.value, name: oneLine(name), text: text.value.trim() };
  return (
    <div class="gm-stack quest-form">
      <TextField label={GIVING.name} most={WRITING_LIMITS.name} text={name} />
      <TextField label={GIVING.text} most={WRITING_LIMITS.text} text={text} rows={2} />
      <Select
        label={GIVING.task}
        options={tasks.map((one, index) => [index, taskText(one)] as const)}
        value={tasks.findIndex((one) => taskText(one) === taskText(task))}
        onChange={(index) => change({ task: tasks[index] })}
      />
      <div class="npc-fields">
        {task.kind === "offering" && (
          <GoodsFields
            goods={task.goods}
            most={WRITING_LIMITS.goods}
            onChange={(goods) => change({ task: { ...task, goods } })}
          />
        )}
        {"count" in task && (
          <NumberField
            label={GIVING.count}
            range={[1, QUEST_LIMITS.count]}
            value={task.count}
            onChange={(count) => change({ task: { ...task, count } })}
          />
        )}
        <NumberField
          label={GIVING.turns}
          range={[0, QUEST_LIMITS.turns]}
          value={turns ?? 0}
          onChange={(number) => change({ turns: number || null })}
        />
      </div>
      <details>
        <summary>{GIVING.stakes}</summary>
        <PrizeForm value={prize} onChange={(next) => change({ prize: next })} />
        <FortuneForm
          title={GIVING.reward}
          hasPeople={false}
          value={reward}
          onChange={(next) => change({ reward: next })}
        />
        <FortuneForm title={GIVING.loss} hasPeople={false} value={loss} onChange={(next) => change({ loss: next })} />
      </details>
      <DecreeButton
        look="gold"
        command={{ type: "giveQuest", to: audience(), script }}
        reason={script.name ? undefined : GIVING.needsName}
        after={() => {
          name.value = text.value = "";
          notify(STORY.sent, "good");
        }}
      >
        {GIVING.give}
      </DecreeButton>
      <OpenQuests />
    </div>
  );
}
