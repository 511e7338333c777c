import { useState } from "preact/hooks";
import { AMBITION_TURNS } from "../../shared/content/quests/ambitions.ts";
import { ASPECTS } from "../../shared/content/trials/aspects.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import type { Hero } from "../../shared/model/hero.ts";
import { isChosen, isLive, type Quest, questScript } from "../../shared/model/quest.ts";
import { ambitionsOf, type Choosable } from "../../shared/rules/quests/commands.ts";
import { currentView } from "../store/session.ts";
import { FRAME } from "../text/frame.ts";
import { aspectText } from "../trial/text.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Choice } from "../widgets/controls.tsx";
import { Heading } from "../widgets/row.tsx";
import { QuestRow } from "./quest-row.tsx";
import { QUESTS, taskText } from "./text.ts";

function Ambitions({ hero }: { hero: Hero }) {
  const [kind, setKind] = useState<Choosable["kind"]>("deepen");
  const open = ambitionsOf(hero).filter((one) => one.kind === kind);
  const tierOf = (one: Choosable) => ("tier" in one ? one.tier : 0);
  return (
    <>
      <Heading>{QUESTS.ambition}</Heading>
      <p class="muted">{QUESTS.ambitionHint(AMBITION_TURNS)}</p>
      <Choice
        label={QUESTS.ambition}
        options={keysOf(QUESTS.ambitionKinds).map((id) => [id, QUESTS.ambitionKinds[id]] as const)}
        value={kind}
        onChange={setKind}
      />
      {open.length === 0 && <p class="muted">{QUESTS.noAmbition[kind]}</p>}
      {open
        .sort((one, other) => tierOf(other) - tierOf(one))
        .map((to) => {
          const { name, text, task } = questScript(to);
          return (
            <div key={name} class="row line">
              <span>
                <b>{name}.</b> {taskText(task)}.{" "}
                <span class="note">{to.kind === "deepen" ? aspectText(ASPECTS[to.aspect]) : text}</span>
              </span>
              <CommandButton command={{ type: "aspire", to }} label={QUESTS.named(QUESTS.choose, name)}>
                {QUESTS.choose}
              </CommandButton>
            </div>
          );
        })}
    </>
  );
}

function Steps({ quest: { id, of, state } }: { quest: Quest }) {
  const { name, task } = questScript(of);
  const button = (step: "take" | "offer" | "drop", verb: string) => (
    <CommandButton
      look={step === (task.kind === "offering" ? "offer" : "take") ? "gold" : ""}
      command={{ type: "quest", id, step }}
      label={QUESTS.named(verb, name)}
    >
      {verb}
    </CommandButton>
  );
  return (
    <>
      {task.kind === "offering" && button("offer", QUESTS.offer)}
      {state === "offered" && button("take", task.kind === "offering" ? QUESTS.promise : QUESTS.take)}
      {of.kind !== "cure" && button("drop", state === "offered" ? QUESTS.decline : QUESTS.giveUp)}
    </>
  );
}

export function QuestLog() {
  const { me, board } = currentView();
  const live = me.quests.filter(isLive);
  const past = me.quests.filter(({ state }) => state === "done" || state === "failed").reverse();
  return (
    <>
      {live.length === 0 && <p class="muted">{`${QUESTS.none} ${QUESTS.hint}`}</p>}
      {live.map((quest) => (
        <QuestRow key={quest.id} quest={quest} god={me} turn={board.turn}>
          <Steps quest={quest} />
        </QuestRow>
      ))}
      {past.length > 0 && (
        <details>
          <summary>{`${QUESTS.past} (${past.length})`}</summary>
          {past.map(({ id, of, state, due }) => (
            <p key={id} class="line">
              <span>{questScript(of).name}</span>
              <span class={state === "done" ? "good" : "bad"}>
                {QUESTS.states[state === "done" ? state : "failed"]} · {FRAME.turn(due ?? 0)}
              </span>
            </p>
          ))}
        </details>
      )}
      {me.hero && !live.some(({ of }) => isChosen(of)) && <Ambitions hero={me.hero} />}
    </>
  );
}
