import { useEffect, useMemo, useState } from "preact/hooks";
import type { ChronicleTurn } from "../../shared/model/fable.ts";
import { type Board, isOver } from "../../shared/model/game.ts";
import { messageOf } from "../pages/start-game.ts";
import { currentGameId } from "../store/connection.ts";
import { currentHall, myself } from "../store/hall.ts";
import { fetchChronicle } from "./api.ts";
import type { Telling } from "./prose/compose.ts";
import { FABLE } from "./text.ts";

/** What this seat, or a spectator with `watch`, may know of the open game. `pending` stands in until it has come. */
export function useTelling(board: Board, watch?: string) {
  const [turns, setTurns] = useState<ChronicleTurn[] | null>(null);
  const [problem, setProblem] = useState("");
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    const known = turns ?? [];
    const asker = watch === undefined ? { as: currentHall().me ?? 0 } : { watch };
    setProblem("");
    fetchChronicle(currentGameId(), asker, (known.at(-1)?.turn ?? -1) + 1).then(
      (more) => isCurrent && setTurns([...known, ...more]),
      (error) => isCurrent && setProblem(messageOf(error)),
    );
    return () => {
      isCurrent = false;
    };
  }, [board.turn, tries]);

  const telling = useMemo((): Telling | null => {
    const outcome = isOver(board) ? board.outcome : null;
    return turns && { gods: board.standings, seat: myself()?.seat ?? null, turns, outcome, salt: currentGameId() };
  }, [turns, board]);
  const pending = problem ? (
    <p role="alert">
      {problem}{" "}
      <button type="button" class="button" onClick={() => setTries(tries + 1)}>
        {FABLE.retry}
      </button>
    </p>
  ) : (
    !telling && <p class="tale muted">{FABLE.writing}</p>
  );
  return { telling, pending };
}
