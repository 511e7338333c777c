import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ageAt } from "../../shared/content/ages.ts";
import { RACES } from "../../shared/content/races.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { deleteGame, listGames } from "../net/api.ts";
import { TITLE } from "../text/pages.ts";
import { Modal } from "../widgets/modal.tsx";
import { Row } from "../widgets/row.tsx";
import { messageOf } from "./start-game.ts";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function MyGames({ problem }: { problem: Signal<string> }) {
  const games = useSignal<GameSummary[]>([]);
  const doomed = useSignal<GameSummary | null>(null);
  const spare = () => {
    doomed.value = null;
  };
  async function refresh(first?: Promise<void>) {
    try {
      await first;
      games.value = await listGames();
    } catch (error) {
      problem.value = messageOf(error);
    }
  }
  useEffect(() => void refresh(), []);
  if (games.value.length === 0) return null;
  const target = doomed.value;
  return (
    <section class="panel my-games" aria-label={TITLE.myGames}>
      <h2>{TITLE.myGames}</h2>
      {games.value.map((game) => (
        <Row
          key={game.id}
          icon={heraldryOf(game).emblem}
          shades={heraldryOf(game).shades}
          name={
            <>
              {game.race ? TITLE.of(game.name, RACES[game.race].plural) : game.name}{" "}
              {game.result && game.result !== "over" && <span class="tag">{TITLE[game.result]}</span>}
            </>
          }
          note={
            <>
              {TITLE.summary(ageAt(game.age).name, game.turn, game.xp, game.gods)}
              <br />
              {dates.format(new Date(game.updatedAt))}
            </>
          }
        >
          <a class="button gold" href={`/game/${game.id}`}>
            {game.result ? TITLE.review : TITLE.resume}
          </a>
          <button
            type="button"
            class="button"
            onClick={() => {
              doomed.value = game;
            }}
          >
            {TITLE.remove}
          </button>
        </Row>
      ))}
      {target && (
        <Modal title={TITLE.removeTitle} onClose={spare}>
          <p>{TITLE.removeText(target.name)}</p>
          <div class="actions">
            <button type="button" class="button gold" data-default onClick={spare}>
              {TITLE.keep}
            </button>
            <button type="button" class="button danger" onClick={() => refresh(deleteGame(target.id)).then(spare)}>
              {TITLE.remove}
            </button>
          </div>
        </Modal>
      )}
    </section>
  );
}
