import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { maySeeAll } from "../../shared/fable/unveiling.ts";
import type { Board } from "../../shared/model/game.ts";
import { makeLink } from "../net/api.ts";
import { Confirm } from "../pages/confirm.tsx";
import { messageOf, useGameStarter } from "../pages/start-game.ts";
import { currentGameId } from "../store/connection.ts";
import { currentHall } from "../store/hall.ts";
import { Button } from "../widgets/button.tsx";
import { playAgain } from "./api.ts";
import { xpChart } from "./charts.ts";
import { showChronicle } from "./doors.tsx";
import { Graph } from "./graph.tsx";
import { FABLE } from "./text.ts";
import { useTelling } from "./use-telling.tsx";
import "./fable.css";

export function XpRace({ board }: { board: Board }) {
  const { telling, pending } = useTelling(board);
  return (
    <>
      <h3>{FABLE.race}</h3>
      {pending}
      {telling && <Graph {...xpChart(telling.turns)} gods={telling.gods} />}
    </>
  );
}

/** What can be done with a game that is over. Making the replay's link is what unveils it. */
export function Afterword({ children }: { children?: ComponentChildren }) {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const [wish, setWish] = useState<(() => unknown) | null>(null);
  const id = currentGameId();
  const watch = () =>
    makeLink(id, "replay").then(
      (path) => location.assign(path),
      (error) => {
        problem.value = messageOf(error);
      },
    );
  const again = () => start(async () => playAgain(id, (await makeLink(id, "replay")).split("#")[1] ?? ""));
  const unveiling = (then: () => unknown) => () => (maySeeAll(currentHall()) ? then() : setWish(() => then));
  return (
    <div class="actions afterword">
      <Button look="gold" hint={FABLE.replayTip} onClick={unveiling(watch)}>
        {FABLE.replay}
      </Button>
      <Button onClick={() => showChronicle()}>{FABLE.read}</Button>
      <Button hint={FABLE.againTip} onClick={unveiling(again)}>
        {FABLE.again}
      </Button>
      {children}
      {problem.value && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      {wish && (
        <Confirm
          title={FABLE.unveilTitle}
          yes={FABLE.unveilYes}
          no={FABLE.unveilNo}
          onYes={wish}
          onClose={() => setWish(null)}
        >
          {FABLE.unveil}
        </Confirm>
      )}
    </div>
  );
}
