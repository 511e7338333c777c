import { Control } from "../conflict/controls.tsx";
import { SYMBOLS } from "../conflict/symbols.ts";
import { AnswerButton } from "../dialogs/answer-button.tsx";
import { act, currentView, isBusy } from "../store/session.ts";
import { BANNER } from "../text/conflict.ts";
import { RESULT } from "../text/hero.ts";
import { Icon } from "../widgets/icon.tsx";
import { OrdealStage } from "./stage.tsx";
import { ORDEAL } from "./text.ts";

/** Joins an ordeal's stage to the game. */
export function OrdealScreen() {
  const view = currentView();
  const result = view.me.ordeal?.result;
  // A double click must not make a second choice.
  const send: (intent: Parameters<typeof act>[0]) => void = (intent) => isBusy.peek() || act(intent);
  const auto = (
    <Control
      look="button auto"
      hint={ORDEAL.autoHint}
      reason={result && ORDEAL.over}
      onClick={() => send({ type: "answer", choice: "auto" })}
    >
      <Icon path={SYMBOLS.auto} /> {BANNER.auto}
    </Control>
  );
  return (
    <OrdealStage
      view={view}
      choose={(choice) => send({ type: "ordeal", choice })}
      tools={auto}
      farewell={<AnswerButton choice="done">{result?.hasWon ? RESULT.answers.done : RESULT.leave}</AnswerButton>}
    />
  );
}
