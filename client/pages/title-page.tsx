import { useSignal } from "@preact/signals";
import { heraldryOf } from "../art/heraldry.ts";
import { createGame, createLobby, listGames, listLobbies } from "../net/api.ts";
import { TITLE } from "../text/pages.ts";
import { Medallion } from "../widgets/icon.tsx";
import { LateImport } from "./late-import.tsx";
import { MyGames } from "./my-games.tsx";
import { OpenGames } from "./open-games.tsx";
import { messageOf, useGameStarter } from "./start-game.ts";
import { usePolled } from "./use-polled.ts";

const RIVAL = { ai: "normal" } as const;

const createSolo = () => createGame({ gods: [{ ai: null, race: "human" }, RIVAL, RIVAL, RIVAL] });

export function TitlePage() {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const complain = (error: unknown) => {
    problem.value = messageOf(error);
  };
  const [games, refresh] = usePolled(listGames, complain);
  const [lobbies] = usePolled(listLobbies, complain);
  return (
    <main class="front">
      <section class="panel title">
        <Medallion icon={heraldryOf().emblem} shades={heraldryOf().shades} size="huge" />
        <h1>{TITLE.name}</h1>
        <hr />
        <p class="tale">{TITLE.tagline}</p>
        <button type="button" class="button gold grand" onClick={() => start(createSolo)}>
          {TITLE.playSolo}
        </button>
        <p class="muted">{TITLE.playSoloHint}</p>
        <button type="button" class="button wide" onClick={() => location.assign("/new")}>
          {TITLE.customGame}
        </button>
        <hr />
        <div class="options">
          <button type="button" class="button wide" onClick={() => start(() => createLobby("god"))}>
            {TITLE.host}
          </button>
          <button type="button" class="button wide" onClick={() => start(() => createLobby("gm"))}>
            {TITLE.runAsGm}
          </button>
        </div>
        <p class="muted">{TITLE.friendsHint}</p>
        <LateImport />
        <p class="bad" role="alert">
          {problem}
        </p>
      </section>
      <div class="game-lists">
        <MyGames games={games} refresh={refresh} onError={complain} />
        <OpenGames lobbies={lobbies.filter((lobby) => !games.some(({ id }) => id === lobby.id))} />
      </div>
      <footer>{TITLE.credits}</footer>
    </main>
  );
}
