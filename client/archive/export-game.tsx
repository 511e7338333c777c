import { useSignal } from "@preact/signals";
import { type Board, isOver } from "../../shared/model/game.ts";
import { EXPORT_REFUSALS, exportTerms } from "../../shared/saves/game-file.ts";
import { download } from "../net/download.ts";
import { gamePath, request } from "../net/http.ts";
import { messageOf } from "../pages/start-game.ts";
import { currentGameId } from "../store/connection.ts";
import { currentHall } from "../store/hall.ts";
import { currentView, hasView } from "../store/session.ts";
import { Button } from "../widgets/button.tsx";
import { EXPORT, EXPORT_WARNINGS } from "./text.ts";
import "./archive.css";

/** A page that keeps its own view, as the GM's does, passes its `board`. */
export function ExportGame({ board = hasView.value ? currentView().board : undefined }: { board?: Board }) {
  const isAsking = useSignal(false);
  const result = useSignal<{ text: string; isBad: boolean } | null>(null);
  const { kind, members, hasStarted, me } = currentHall();
  const hasEnded = board ? isOver(board) : !members.some(({ isAwaited }) => isAwaited);
  const terms = exportTerms({ kind, members: members.length, hasStarted, isOver: hasEnded });
  const warning = EXPORT_WARNINGS[terms];
  const ask = (is: boolean) => {
    isAsking.value = is;
    result.value = null;
  };

  async function save() {
    ask(false);
    const name = `worlds-fable-${currentGameId().slice(0, 6)}${board ? `-turn-${board.turn}` : ""}.json`;
    try {
      download(name, JSON.stringify(await request("POST", `${gamePath(currentGameId())}/export`)));
      result.value = { text: EXPORT.done(name), isBad: false };
    } catch (error) {
      result.value = { text: messageOf(error), isBad: true };
    }
  }

  return (
    <>
      <Button
        hint={EXPORT.hint}
        reason={me === null ? EXPORT.watching : EXPORT_REFUSALS[terms]}
        onClick={() => (warning ? ask(!isAsking.value) : save())}
      >
        {EXPORT.label}
      </Button>
      {isAsking.value && warning && (
        <div class="export-note" role="alert">
          <p>{warning}</p>
          <Button look="danger" onClick={save}>
            {EXPORT.confirm}
          </Button>{" "}
          <Button onClick={() => ask(false)}>{EXPORT.cancel}</Button>
        </div>
      )}
      {result.value && (
        <p class={`export-note ${result.value.isBad ? "bad" : "muted"}`} role="status">
          {result.value.text}
        </p>
      )}
    </>
  );
}
