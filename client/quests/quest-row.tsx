import scroll from "game-icon:tied-scroll";
import type { ComponentChildren } from "preact";
import type { God } from "../../shared/model/god.ts";
import { isAmbition, type Quest, questScript } from "../../shared/model/quest.ts";
import { progressOf } from "../../shared/rules/quests/log.ts";
import { SHADES } from "../art/heraldry.ts";
import { Prose } from "../codex/prose.tsx";
import { TRIAL_SHADES } from "../trial/icons.ts";
import { Meter } from "../widgets/controls.tsx";
import { Row } from "../widgets/row.tsx";
import { gainsText, lossText, QUESTS, taskText } from "./text.ts";

export const QUEST_ICON = scroll;

interface QuestProps {
  quest: Quest;
  god: God;
  turn: number;
}

export const timeLeft = ({ due, state }: Quest, turn: number): string =>
  due === null ? "" : (state === "offered" ? QUESTS.onOffer : QUESTS.left)(due - turn + 1);

export function Progress({ quest, god }: Omit<QuestProps, "turn">) {
  const { have, needed } = progressOf(god, quest);
  if (questScript(quest.of).task.kind === "word") return null;
  return (
    <span class="line">
      <Meter share={have / needed} tone={have >= needed ? "good" : ""} />
      <span class="note">{`${have}/${needed}`}</span>
    </span>
  );
}

/** One that is on offer or under way. */
export function QuestRow({ quest, god, turn, children }: QuestProps & { children: ComponentChildren }) {
  const script = questScript(quest.of);
  const [gains, loss, isOpen] = [gainsText(script), lossText(quest.of), quest.state === "open"];
  const footer = (
    <>
      <p>
        <b>{taskText(script.task)}.</b> {!isOpen && script.turns !== null && QUESTS.within(script.turns)}
      </p>
      {isOpen && <Progress quest={quest} god={god} />}
      {(gains || loss) && (
        <p>
          <span class="gilt">
            <Prose>{gains && QUESTS.pays(gains)}</Prose>
          </span>{" "}
          {loss && QUESTS.costs(loss)}
        </p>
      )}
      {quest.verdict && <p class="gilt">{`${QUESTS.states[quest.verdict]}. ${QUESTS.ends}`}</p>}
      <div class="options">{children}</div>
    </>
  );
  const title = (
    <>
      {script.name} {quest.due !== null && <span class="tag">{timeLeft(quest, turn)}</span>}
    </>
  );
  const shades = isAmbition(quest.of) ? SHADES.lapis : TRIAL_SHADES;
  return (
    <Row icon={QUEST_ICON} shades={shades} lit={!isOpen} name={title} note={<i>{script.text}</i>} footer={footer} />
  );
}
