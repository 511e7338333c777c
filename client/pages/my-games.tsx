import { useState } from "preact/hooks";
import { ageAt } from "../../shared/content/ages.ts";
import { RACES } from "../../shared/content/races.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import { armsOf } from "../art/heraldry.ts";
import { deleteGame } from "../net/api.ts";
import { TITLE } from "../text/pages.ts";
import { Row } from "../widgets/row.tsx";
import { Confirm } from "./confirm.tsx";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const isShared = ({ friends }: GameSummary): boolean => friends.length > 0;

/** It is always one's turn in a solo game, which is no news. */
const isCalling = (game: GameSummary): boolean => game.isMyTurn && (isShared(game) || game.deadline !== null);

const byUrgency = (one: GameSummary, other: GameSummary): number =>
  Number(isCalling(other)) - Number(isCalling(one)) ||
  (one.deadline ?? Number.MAX_VALUE) - (other.deadline ?? Number.MAX_VALUE);

function nameOf({ name, role, race }: GameSummary): string {
  if (role === "gm") return TITLE.asGm(name);
  return race ? TITLE.of(name, RACES[race].plural) : name;
}

function progressOf({ turn, role, age, xp, gods }: GameSummary): string {
  if (turn === 0) return TITLE.inLobby(gods);
  return role === "gm" ? TITLE.gmSummary(turn, gods) : TITLE.summary(ageAt(age).name, turn, xp, gods);
}

function When({ game }: { game: GameSummary }) {
  const { deadline, result, turn, updatedAt } = game;
  if (deadline !== null) return <b class="gilt">{TITLE.timeLeft((deadline - Date.now()) / 1000)}</b>;
  const isWaiting = isShared(game) && !game.isMyTurn && !result && turn > 0;
  return <>{isWaiting ? TITLE.waiting : dates.format(new Date(updatedAt))}</>;
}

function GameRow({ game, onRemove }: { game: GameSummary; onRemove: () => void }) {
  const { emblem, shades } = armsOf({ role: game.role, choices: game });
  const tag = isCalling(game) ? TITLE.yourTurn : game.result && TITLE[game.result];
  const canPlay = game.isMyTurn || !(game.result || isShared(game) || game.turn === 0);
  return (
    <Row
      icon={emblem}
      shades={shades}
      lit={isCalling(game)}
      name={
        <>
          {nameOf(game)} {tag && <span class="tag">{tag}</span>}
        </>
      }
      note={
        <>
          <p>{progressOf(game)}</p>
          {isShared(game) && <p>{TITLE.with(game.friends)}</p>}
          <When game={game} />
        </>
      }
    >
      <a class={`button ${canPlay ? "gold" : ""}`} href={`/game/${game.id}`}>
        {canPlay ? TITLE.resume : TITLE.review}
      </a>
      <button type="button" class="button" onClick={onRemove}>
        {isShared(game) ? TITLE.leave : TITLE.remove}
      </button>
    </Row>
  );
}

function leavingText({ turn, role }: GameSummary): string {
  const fate = turn === 0 ? TITLE.leaveLobby : role === "gm" ? TITLE.leaveAsGm : TITLE.leaveText;
  return `${fate} ${TITLE.leaveLast}`;
}

interface MyGamesProps {
  games: GameSummary[];
  refresh: () => Promise<void>;
  onError: (error: unknown) => void;
}

export function MyGames({ games, refresh, onError }: MyGamesProps) {
  const [doomed, setDoomed] = useState<GameSummary | null>(null);
  if (games.length === 0) return null;
  const words =
    doomed && isShared(doomed)
      ? { title: TITLE.leaveTitle, yes: TITLE.leave, no: TITLE.stay }
      : { title: TITLE.removeTitle, yes: TITLE.remove, no: TITLE.keep };
  return (
    <section class="panel my-games" aria-label={TITLE.myGames}>
      <h2>{TITLE.myGames}</h2>
      <div class="scroll">
        {games.toSorted(byUrgency).map((game) => (
          <GameRow key={game.id} game={game} onRemove={() => setDoomed(game)} />
        ))}
      </div>
      {doomed && (
        <Confirm
          {...words}
          onYes={() => deleteGame(doomed.id).then(refresh).catch(onError)}
          onClose={() => setDoomed(null)}
        >
          {isShared(doomed) ? leavingText(doomed) : TITLE.removeText(doomed.name)}
        </Confirm>
      )}
    </section>
  );
}
