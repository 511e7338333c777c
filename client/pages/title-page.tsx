import { useSignal } from "@preact/signals";
import { STARTING_LIFE } from "../../shared/content/basics.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { TITLE } from "../text/pages.ts";
import { Medallion } from "../widgets/icon.tsx";
import { MyGames } from "./my-games.tsx";
import { useGameStarter } from "./start-game.ts";

const RIVAL = { ai: "normal" } as const;

export function TitlePage() {
  const problem = useSignal("");
  const start = useGameStarter(problem);
  const playSolo = () => start({ gods: [{ ai: null, race: "human", life: STARTING_LIFE.usual }, RIVAL, RIVAL, RIVAL] });
  return (
    <main class="front">
      <section class="panel title">
        <Medallion icon={heraldryOf().emblem} shades={heraldryOf().shades} size="huge" />
        <h1>{TITLE.name}</h1>
        <hr />
        <p class="tale">{TITLE.tagline}</p>
        <button type="button" class="button gold grand" onClick={playSolo}>
          {TITLE.playSolo}
        </button>
        <p class="muted">{TITLE.playSoloHint}</p>
        <button type="button" class="button wide" onClick={() => location.assign("/new")}>
          {TITLE.customGame}
        </button>
        <p class="bad" role="alert">
          {problem}
        </p>
      </section>
      <MyGames problem={problem} />
      <footer>{TITLE.credits}</footer>
    </main>
  );
}
