import { isLive, questScript } from "../../shared/model/quest.ts";
import { hasTrials } from "../../shared/rules/trials/commands.ts";
import { dialog } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { tip } from "../widgets/tooltip.tsx";
import { Progress, timeLeft } from "./quest-row.tsx";
import { QUESTS, taskText } from "./text.ts";

function openLog(): void {
  dialog.value = { kind: "hero", page: "quests" };
}

/** The live quests, above the goals. */
export function QuestGlance() {
  const view = currentView();
  const { me, board } = view;
  const live = me.quests.filter(isLive);
  if (!hasTrials(view) || live.length === 0) return null;
  return (
    <>
      {live.map((quest) => {
        const { name, task } = questScript(quest.of);
        return (
          <button key={quest.id} type="button" class="explains goal" {...tip(`${taskText(task)}.`)} onClick={openLog}>
            <span class="line">
              <span>{QUESTS.named(QUESTS.one, name)}</span>
              {quest.state === "offered" ? (
                <b class="tag">{QUESTS.fresh}</b>
              ) : (
                <span class="note">{timeLeft(quest, board.turn)}</span>
              )}
            </span>
            {quest.state === "open" && <Progress quest={quest} god={me} />}
          </button>
        );
      })}
      <hr />
    </>
  );
}
