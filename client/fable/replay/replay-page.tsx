import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { chronicleFor } from "../../../shared/fable/history.ts";
import { scenesIn } from "../../../shared/fable/scenes.ts";
import { columnOf, type Hex, hexAt, rowOf } from "../../../shared/kernel/hex.ts";
import type { Replay, Scene } from "../../../shared/model/fable.ts";
import { heraldryOf } from "../../art/heraldry.ts";
import { clamp } from "../../map/geometry.ts";
import { Loading } from "../../pages/loading.tsx";
import { DeadEnd } from "../../pages/notice.tsx";
import { messageOf, useGameStarter } from "../../pages/start-game.ts";
import { Toasts } from "../../panels/toasts.tsx";
import { animated } from "../../store/preferences.ts";
import { isPhone } from "../../store/settings.ts";
import { OpenMap } from "../../watch/open-map.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { Tooltip, tip } from "../../widgets/tooltip.tsx";
import { fetchReplay, playAgain } from "../api.ts";
import { Book, titleOf } from "../book.tsx";
import { everyChart } from "../charts.ts";
import { KeepButton } from "../keep-button.tsx";
import { leadsOf, type Passage, type Telling } from "../prose/compose.ts";
import { FABLE, REPLAY } from "../text.ts";
import { Graphs } from "./graphs.tsx";
import { pictureOf } from "./picture.ts";
import { Scrubber } from "./scrubber.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import "./replay.css";

interface Address {
  id: string;
  token: string;
}

const ZOOM = 0.5;
const PAGES = [
  ["chronicle", FABLE.chronicle],
  ["graphs", REPLAY.graphs],
] as const;

function homeIn(scene: Pick<Scene, "realms"> | undefined, seat = 0): Hex | undefined {
  const realm = scene?.realms[seat];
  return realm?.towns[0]?.hexes[0] ?? realm?.bands[0]?.hex;
}

/** Where the whole game is in view on a wide screen: amid all the gods' beginnings. */
function middleOf({ realms }: Scene): Hex | undefined {
  const homes = realms.flatMap((_, seat) => homeIn({ realms }, seat) ?? []);
  const midway = (values: number[]) => Math.round((Math.min(...values) + Math.max(...values)) / 2);
  return homes.length > 0 ? hexAt(midway(homes.map(columnOf)), midway(homes.map(rowOf))) : undefined;
}

/** The book, kept open at the turn in view. */
function Lectern({ telling, turn, onPick }: { telling: Telling; turn: number; onPick: (passage: Passage) => void }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const passage = box.current?.querySelector<HTMLElement>("[aria-current]");
    const top = passage && box.current ? passage.offsetTop - box.current.clientHeight / 5 : 0;
    box.current?.scrollTo({ top, behavior: animated.value ? "smooth" : "instant" });
  }, [turn]);
  return (
    <div ref={box} class="book-scroll">
      <Book telling={telling} at={turn} onPick={onPick} />
    </div>
  );
}

function Screening({ id, token, replay }: Address & { replay: Replay }) {
  const { seed, standings: gods, outcome, seat, leaves } = replay;
  const scenes = useMemo(() => scenesIn(leaves), []);
  const charts = useMemo(() => everyChart(scenes), []);
  const telling = useMemo((): Telling => ({ gods, seat, outcome, turns: chronicleFor("all", leaves), salt: id }), []);
  const [first, last] = [scenes[0]?.turn ?? 0, scenes.at(-1)?.turn ?? 0];
  const asked = Number.parseInt(new URLSearchParams(location.search).get("turn") ?? "", 10) || 0;
  const [turn, setTurn] = useState(clamp(asked, first, last));
  const seek = (to: number) => setTurn(clamp(to, first, last));
  const scene = scenes.findLast((one) => one.turn <= turn);
  const picture = useMemo(() => scene && pictureOf(scene, gods), [scene]);
  const [focus, setFocus] = useState(() => ({
    hex: (isPhone.value ? homeIn(scene, leadsOf(telling)[0]) : undefined) ?? (scenes[0] && middleOf(scenes[0])),
  }));
  const [page, setPage] = useState<(typeof PAGES)[number][0]>("chronicle");
  const [isSharing, setSharing] = useState(false);
  const problem = useSignal("");
  const start = useGameStarter(problem);
  useEffect(() => {
    document.title = titleOf(telling);
  }, []);

  function goTo(passage: Passage): void {
    seek(passage.turn);
    setFocus({ hex: passage.lines.find(({ hex }) => hex !== undefined)?.hex });
  }
  return (
    <main class="replay">
      <div class="replay-world">
        {picture && <OpenMap picture={picture} focus={focus} zoom={ZOOM} label={REPLAY.map} />}
        <div class="replay-gods">
          {gods.map((god, index) => (
            <button
              key={index}
              type="button"
              aria-description={REPLAY.lookAt(god.name)}
              onClick={() => setFocus({ hex: homeIn(scene, index) ?? homeIn(scenes[0], index) })}
            >
              <Medallion icon={heraldryOf(god).emblem} shades={heraldryOf(god).shades} />
              <span>{god.name}</span> <b class="gilt">{scene?.realms[index]?.xp}</b>
            </button>
          ))}
        </div>
      </div>
      <Scrubber
        {...{ turn, first, last, gods }}
        turns={telling.turns}
        onSeek={seek}
        startsPlaying={animated.value && asked === 0}
      />
      <div class="panel replay-side">
        <header class="line">
          <h1>{titleOf(telling)}</h1>
          <a class="button" href="/">
            {REPLAY.leave}
          </a>
        </header>
        {first > 0 && <p class="note">{REPLAY.lateStart(first)}</p>}
        <Choice label={REPLAY.pages} options={PAGES} value={page} onChange={setPage} />
        {page === "graphs" ? (
          <Graphs {...{ charts, gods, turn }} />
        ) : (
          <Lectern telling={telling} turn={turn} onPick={goTo} />
        )}
        <div class="options">
          <button
            type="button"
            class="button gold"
            {...tip(`${FABLE.againTip} ${FABLE.seed(seed)}`)}
            onClick={() => start(() => playAgain(id, token))}
          >
            {FABLE.again}
          </button>
          <button type="button" class="button" onClick={() => setSharing(true)}>
            {REPLAY.share}
          </button>
          <KeepButton {...{ telling, charts, seed }} />
        </div>
        {problem.value && (
          <p class="bad" role="alert">
            {problem}
          </p>
        )}
      </div>
      {isSharing && <ShareDialog turn={turn} onClose={() => setSharing(false)} />}
      <Toasts />
      <Tooltip />
    </main>
  );
}

/** The token stays in the address, so that the address is the link. */
export function ReplayPage({ id, token }: Address) {
  const [replay, setReplay] = useState<Replay>();
  const [problem, setProblem] = useState("");
  useEffect(() => void fetchReplay(id, token).then(setReplay, (error) => setProblem(messageOf(error))), []);
  if (problem) return <DeadEnd title={REPLAY.cannotOpen} reason={problem} />;
  return replay ? <Screening id={id} token={token} replay={replay} /> : <Loading />;
}
