import type { ComponentChildren } from "preact";
import { narrate } from "../../shared/resolvers/fabula/narrate.ts";
import type { Act, ConflictChoice } from "../../shared/resolvers/fabula/schema.ts";
import type { ConflictView } from "../../shared/resolvers/fabula/view.ts";
import { FORECAST, ROLL } from "../text/conflict.ts";
import { Unsaid } from "../widgets/button.tsx";
import { ActionPad } from "./action-pad.tsx";
import { Chronicle } from "./chronicle.tsx";
import { Control, Pane } from "./controls.tsx";
import { type Draft, withKind } from "./drafting.ts";
import { Forecast } from "./forecast.tsx";
import { MoveList } from "./move-list.tsx";
import { actUnderWay, type Playback } from "./playback.ts";
import { RescueButtons, RescueList } from "./rescues.tsx";
import { RollPane } from "./roll-pane.tsx";

interface DeckProps {
  view: ConflictView;
  story: string;
  /** What to say while somebody else is choosing. */
  waiting?: string | undefined;
  extra: ComponentChildren;
  playback: Playback;
  draft: Draft | null;
  onDraft(act: Act): void;
  onChoose(choice: ConflictChoice): void;
}

/** The line being played, in large letters. The chronicle announces it. */
function Telling({ view, waiting, playback: { cursor, isPlaying } }: Pick<DeckProps, "view" | "waiting" | "playback">) {
  const isWaiting = !isPlaying && !view.prompt && !view.ending;
  return (
    <Pane look="moves-pane telling" title={actUnderWay(view.log, cursor)?.name ?? ROLL.playing}>
      {/* While an ally chooses, the focus rests here, so that a stray Enter presses nothing. */}
      <p key={cursor} class="tale" tabIndex={-1} data-default={isWaiting || undefined}>
        {isWaiting ? (waiting ?? ROLL.waiting) : narrate(view, cursor - 1)}
      </p>
    </Pane>
  );
}

/** The four panels along the bottom. The middle two hold the choice, or the dice once it is made. */
export function Deck({ view, story, waiting, extra, playback, draft, onDraft, onChoose }: DeckProps) {
  const { cursor, tableau, isPlaying, skip } = playback;
  const roll = !isPlaying && view.prompt?.kind === "roll" ? view.prompt.roll : null;
  return (
    <div class={`deck ${draft ? "drafting" : ""}`}>
      <ActionPad
        extra={extra}
        view={view}
        draft={draft}
        onKind={(kind) => draft && onDraft(withKind(view, draft, kind))}
      />
      {draft ? (
        <>
          <MoveList view={view} draft={draft} onDraft={onDraft} />
          <Forecast view={view} draft={draft} onConfirm={() => onChoose(draft.act)} />
        </>
      ) : (
        <>
          {roll ? (
            <RescueList view={view} roll={roll} onChoose={onChoose} />
          ) : (
            <Telling view={view} waiting={waiting} playback={playback} />
          )}
          <RollPane log={view.log} cursor={cursor} tableau={tableau}>
            {roll && <RescueButtons view={view} roll={roll} onChoose={onChoose} />}
            {isPlaying && (
              <Control look="button go" isDefault onClick={skip}>
                {ROLL.skip}{" "}
                <Unsaid>
                  <kbd>{FORECAST.enter}</kbd>
                </Unsaid>
              </Control>
            )}
          </RollPane>
        </>
      )}
      <Chronicle view={view} story={story} cursor={cursor} />
    </div>
  );
}
