import sun from "game-icon:heraldic-sun";
import { useSignal } from "@preact/signals";
import { Term } from "../codex/term.tsx";
import { createGame, createLobby, listGames, listLobbies } from "../net/api.ts";
import { showPreferences } from "../store/preferences.ts";
import { PREFERENCES } from "../text/preferences.ts";
import { WELCOME } from "../text/title.ts";
import { Medallion } from "../widgets/icon.tsx";
import { lazy } from "../widgets/lazy.tsx";
import { messageOf, useGameStarter } from "./start-game.ts";
import { InstallButton } from "./title/install.tsx";
import { Omen } from "./title/omen.tsx";
import { usePolled } from "./use-polled.ts";

const GameLists = lazy(async () => (await import("./title/game-lists.tsx")).GameLists);
const ImportGame = lazy(async () => (await import("../archive/import-game.tsx")).ImportGame);

const RIVAL = { ai: "normal" } as const;

const createSolo = () => createGame({ gods: [{ ai: null, race: "human" }, RIVAL, RIVAL, RIVAL] });

/** The date in UTC, so that everybody has the same world. It draws the player's race too. */
const createDaily = () =>
  createGame({
    seed: `day ${new Date().toISOString().slice(0, "YYYY-MM-DD".length)}`,
    gods: [{ ai: null }, RIVAL, RIVAL, RIVAL],
  });

export function TitlePage() {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const complain = (error: unknown) => {
    problem.value = messageOf(error);
  };
  const [games, refresh] = usePolled(listGames, complain);
  const [lobbies] = usePolled(listLobbies, complain);
  return (
    <main class="front welcome">
      <section class="title">
        <Medallion icon={sun} shades={["#d24a2c", "#7c1812"]} size="huge" />
        <h1>{WELCOME.name}</h1>
        <p class="tagline">{WELCOME.tagline}</p>
        <button type="button" class="button gold grand" onClick={() => start(createSolo)}>
          {WELCOME.playSolo}
        </button>
        <p class="muted">{WELCOME.playSoloHint}</p>
        <div class="options">
          <button type="button" class="button wide" onClick={() => location.assign("/new")}>
            {WELCOME.customGame}
          </button>
          <button type="button" class="button wide" title={WELCOME.dailyHint} onClick={() => start(createDaily)}>
            {WELCOME.daily}
          </button>
        </div>
        <hr />
        <div class="options">
          <button type="button" class="button wide" onClick={() => start(() => createLobby("god"))}>
            {WELCOME.host}
          </button>
          <button type="button" class="button wide" onClick={() => start(() => createLobby("gm"))}>
            {WELCOME.runAsGm}
          </button>
        </div>
        <p class="muted">{WELCOME.friendsHint}</p>
        <div class="byways">
          <Term page="contents">{WELCOME.codex}</Term>
          <a class="term" href="/library">
            {WELCOME.library}
          </a>
          <button type="button" class="term" onClick={showPreferences}>
            {PREFERENCES.title}
          </button>
          <div class="late-import">
            <ImportGame />
          </div>
        </div>
        <p class="bad" role="alert">
          {problem}
        </p>
      </section>
      {games.length + lobbies.length > 0 ? (
        <GameLists games={games} lobbies={lobbies} refresh={refresh} onError={complain} />
      ) : (
        <Omen />
      )}
      <InstallButton />
      <footer>{WELCOME.credits}</footer>
    </main>
  );
}
