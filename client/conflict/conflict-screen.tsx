import { Prose } from "../codex/prose.tsx";
import "./conflict.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TerrainId } from "../../shared/content/terrains.ts";
import { readyIn } from "../../shared/resolvers/fabula/legality.ts";
import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import type { Act, ConflictChoice } from "../../shared/resolvers/fabula/schema.ts";
import { type ConflictView, ownIn, seenIn } from "../../shared/resolvers/fabula/view.ts";
import { restFocus } from "../access/focus.ts";
import type { Shades } from "../map/picture.ts";
import { BANNER, ORDERS } from "../text/conflict.ts";
import { Icon, Medallion } from "../widgets/icon.tsx";
import { type Aim, Arena } from "./arena.tsx";
import { Purses, TurnOrder } from "./banner.tsx";
import { Control } from "./controls.tsx";
import { Deck } from "./deck.tsx";
import { type Draft, draftOf, suggestedAct } from "./drafting.ts";
import { Fall } from "./fall.tsx";
import { actAfterKey } from "./keys.ts";
import { type Patron, Patrons } from "./patrons.ts";
import { actUnderWay, type Playback, usePlayback } from "./playback.ts";
import type { Place } from "./scenery/places.ts";
import { Scenery } from "./scenery/scenery.tsx";
import { SYMBOLS } from "./symbols.ts";

export type { Place };

/** What a conflict of several gods adds to the screen. */
export interface Company {
  patrons: readonly Patron[];
  waiting: string;
  /** The button for `onAuto`, if there is one. `hurries` says that a long run of lines will follow it. */
  auto: { label: string; hint: string; hurries?: boolean } | null;
  onAside(): void;
}

/** Give the screen a `key` for each conflict: it remembers how much of the log it has played. */
export interface ConflictScreenProps {
  conflict: ConflictView;
  title: string;
  subtitle: string;
  /** The few sentences that set the scene. */
  story: string;
  terrain: TerrainId;
  place: Place;
  seed: number;
  shades: Shades;
  /** Path data. */
  emblem: string;
  company?: Company;
  /** Shown under the banner. */
  strip?: ComponentChildren;
  /** One more button among the actions. */
  extra?: ComponentChildren;
  /** The GM's tools, beside the field. Keys and focus inside it are its own. */
  drawer?: ComponentChildren;
  /** For a click on a card that the drafted act has no use for. */
  onInspect?(id: string): void;
  /** Settles once the choice has been played or refused. */
  onChoose(choice: ConflictChoice): Promise<boolean>;
  onAuto(): void;
  /** Shown in the middle once the last line has been played. */
  ending?: ComponentChildren;
}

const CHAT = ".company-drawer";
/** These keep their own keys and focus. */
const DRAWERS = `.drawer, ${CHAT}`;

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

const isAllysPost = (view: ConflictView, entry: LogEntry): boolean =>
  entry.kind === "feat" && entry.feat === "posts" && !ownIn(view, entry.who);

const AUTO_RESOLVE = { label: BANNER.auto, hint: BANNER.autoHint, hurries: true };

const NO_PATRONS: readonly Patron[] = [];

function aimOf(view: ConflictView, draft: Draft | null, { isPlaying, cursor }: Playback): Aim | null {
  if (draft) return draft.act;
  const act = isPlaying || view.prompt?.kind === "roll" ? actUnderWay(view.log, cursor) : null;
  return act && { actor: act.who, targets: act.targets };
}

export function ConflictScreen(props: ConflictScreenProps) {
  const { conflict: view, title, subtitle, story, terrain, place, seed, shades, emblem, company, ending } = props;
  const box = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => () => queueMicrotask(restFocus), []);
  const playback = usePlayback(view);
  const { tableau, isPlaying } = playback;

  // Every choice adds to the log, so an edit belongs to the prompt at which it was made. An ally's post spares it.
  const lines = view.log.filter((entry) => !isAllysPost(view, entry)).length;
  const [edit, setEdit] = useState<{ act: Act; lines: number } | null>(null);
  const edited = !isPlaying && edit?.lines === lines ? draftOf(view, edit.act) : null;
  const act = isPlaying ? null : (edited?.act ?? suggestedAct(view));
  const draft = edited ?? (act && draftOf(view, act));
  const aim = aimOf(view, draft, playback);
  const onDraft = (changed: Act | null) => setEdit(changed && { act: changed, lines });
  const onActor = (id: string) => id !== act?.actor && onDraft(suggestedAct(view, id));

  const isSending = useRef(false);
  const onChoose = (choice: ConflictChoice) => {
    if (isSending.current) return;
    isSending.current = true;
    props.onChoose(choice).finally(() => {
      isSending.current = false;
    });
  };

  const focusDefault = () => box.current?.querySelector<HTMLElement>("[data-default]")?.focus({ preventScroll: true });
  const lastDefault = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    if (!element.open) element.showModal();
    const preferred = element.querySelector("[data-default]");
    const hasMoved = preferred !== lastDefault.current || !element.contains(document.activeElement);
    if (hasMoved && !document.activeElement?.closest(DRAWERS)) focusDefault();
    lastDefault.current = preferred;
  });

  const onKeyDown = (event: KeyboardEvent) => {
    // A held Enter must not take turn after turn.
    if (event.key === "Escape" || (event.key === "Enter" && event.repeat)) event.preventDefault();
    if (event.key === "Escape" && !isWithin(event, CHAT)) company?.onAside();
    if (isWithin(event, DRAWERS)) return;
    const changed = draft && !event.ctrlKey && !event.metaKey && !event.altKey && actAfterKey(view, draft, event.key);
    if (!changed) return;
    event.preventDefault();
    onDraft(changed);
    focusDefault();
  };
  const onClick = (event: MouseEvent) => {
    if (isPlaying && isWithin(event, ".arena")) {
      event.stopPropagation();
      playback.skip();
    }
    // After a click Enter still means the default button. The keyboard keeps its own place.
    if (event.detail > 0 && !isWithin(event, `.stage-centre, ${DRAWERS}`)) focusDefault();
  };
  // Were the focus to move, it would close the tooltip that a tap has just opened.
  const onMouseDown = (event: MouseEvent) => isWithin(event, ".explains") && event.preventDefault();
  const auto = company ? company.auto : AUTO_RESOLVE;
  const onAuto = () => {
    if (ending || view.ending) return playback.skip();
    playback.hurry(auto?.hurries ?? false);
    props.onAuto();
  };

  const fallen = !isPlaying && view.prompt?.kind === "fall" ? seenIn(view, view.prompt.actor) : undefined;
  const centre = fallen ? (
    <Fall view={view} fallen={fallen} shades={shades} onChoose={onChoose} />
  ) : (
    !isPlaying && ending
  );
  return (
    <dialog
      ref={box}
      class="conflict"
      aria-labelledby={titleId}
      closedby="none"
      onClose={() => box.current?.showModal()}
      onKeyDown={onKeyDown}
      onClickCapture={onClick}
      onMouseDown={onMouseDown}
    >
      <Scenery terrain={terrain} place={place} seed={seed} />
      <Patrons.Provider value={company?.patrons ?? NO_PATRONS}>
        <div class="conflict-head">
          <header class="conflict-banner">
            <div class="conflict-title">
              <Medallion icon={emblem} shades={shades} />
              <div>
                <h2 id={titleId}>
                  <Prose>{title}</Prose>
                </h2>
                <p class="note">{subtitle}</p>
              </div>
            </div>
            <TurnOrder
              view={view}
              tableau={tableau}
              shades={shades}
              acting={aim?.actor}
              ready={draft ? readyIn(view) : []}
              onActor={onActor}
            />
            <Purses view={view} tableau={tableau} />
            {auto && (
              <Control
                look="button auto"
                hint={auto.hint}
                reason={(ending || view.ending) && !isPlaying ? ORDERS.over : null}
                onClick={onAuto}
              >
                <Icon path={SYMBOLS.auto} /> {auto.label}
              </Control>
            )}
          </header>
          {props.strip}
        </div>
        <Arena
          view={view}
          playback={playback}
          draft={draft}
          aim={aim}
          story={story}
          shades={shades}
          onDraft={onDraft}
          onActor={onActor}
          onInspect={props.onInspect}
        />
        {props.drawer && <div class="drawer">{props.drawer}</div>}
        <Deck
          view={view}
          story={story}
          waiting={company?.waiting}
          extra={props.extra}
          playback={playback}
          draft={draft}
          onDraft={onDraft}
          onChoose={onChoose}
        />
        {centre && <div class="stage-centre">{centre}</div>}
      </Patrons.Provider>
    </dialog>
  );
}
