import { readyIn } from "../../shared/resolvers/fabula/legality.ts";
import { previewChoice } from "../../shared/resolvers/fabula/preview.ts";
import type { Act } from "../../shared/resolvers/fabula/schema.ts";
import { type ConflictView, ownIn, type Seen, seenIn } from "../../shared/resolvers/fabula/view.ts";
import type { Shades } from "../map/picture.ts";
import { BANNER, CARD, ORDERS } from "../text/conflict.ts";
import { Arcs } from "./arcs.tsx";
import type { Line } from "./callouts.tsx";
import { Card, type CardPart } from "./card.tsx";
import { Clocks } from "./clocks.tsx";
import { type Draft, withTarget } from "./drafting.ts";
import { chanceText } from "./forecast.tsx";
import type { Playback } from "./playback.ts";

/** A callout outlasts its own line by this many. */
const LINGERING = 3;

/** Who is acting on whom: in the draft, or else in the lines being played. */
export interface Aim {
  actor: string;
  targets: readonly string[];
}

interface ArenaProps {
  view: ConflictView;
  playback: Playback;
  draft: Draft | null;
  aim: Aim | null;
  story: string;
  shades: Shades;
  onDraft(act: Act): void;
  onActor(id: string): void;
  onInspect?: ((id: string) => void) | undefined;
}

function partOf({ view, draft, aim, onDraft, onActor, onInspect }: ArenaProps, { id, name }: Seen): CardPart {
  const [isActing, isAimed] = [aim?.actor === id, aim?.targets.includes(id) ?? false];
  const inspect = onInspect && (() => onInspect(id));
  if (draft?.action.targets.includes(id)) {
    const label = CARD.aimAt(name);
    const isOnly = isAimed && draft.act.targets.length === 1;
    const onClick = isOnly ? inspect : () => onDraft(withTarget(draft, id));
    if (isAimed) return { label, onClick, pressed: true, look: "aimed", ribbon: CARD.target };
    const [blow] = previewChoice(view, { ...draft.act, targets: [id] }).targets;
    const ribbon = isActing ? CARD.acting : blow && draft.move.check && chanceText(blow);
    return { label, onClick, pressed: false, look: isActing ? "acting" : "open", ribbon };
  }
  if (isActing) return { label: CARD.about(name), onClick: inspect, look: "acting", ribbon: CARD.acting };
  if (draft && readyIn(view).includes(id)) {
    return { label: CARD.switchTo(name), onClick: () => onActor(id), look: "open", ribbon: CARD.ready };
  }
  return { label: CARD.about(name), onClick: inspect, look: isAimed ? "aimed" : undefined };
}

const hasActed = (view: ConflictView): boolean =>
  view.log.some((entry) => entry.kind === "act" && seenIn(view, entry.who)?.side === view.side);

export function Arena(props: ArenaProps) {
  const { view, playback, draft, aim, story, shades } = props;
  const { tableau, from, cursor } = playback;
  const lines: Line[] = [...view.log.entries()].slice(Math.max(from, cursor - LINGERING), cursor);
  const latest = lines.at(-1)?.[1];
  const actor = tableau.seen.find(({ id }) => id === aim?.actor);
  const herald =
    latest?.kind === "round" ? BANNER.round(latest.round) : draft?.group.kind === "opportunity" && ORDERS.opportunity;
  return (
    <div class="arena">
      <Clocks objectives={view.scene.objectives} filled={tableau.clocks} />
      {(["heroes", "foes"] as const).map((side) => (
        <ul key={side} class={`ranks ${side}`} aria-label={side === view.side ? CARD.allies : CARD[side]}>
          {tableau.seen
            .filter((figure) => figure.side === side)
            .toSorted((one, other) => Number(!ownIn(view, one.id)) - Number(!ownIn(view, other.id)))
            .map((figure) => (
              <Card
                key={figure.id}
                view={view}
                figure={figure}
                actor={actor}
                shades={shades}
                part={partOf(props, figure)}
                lines={lines}
              />
            ))}
        </ul>
      ))}
      {aim && <Arcs from={aim.actor} to={aim.targets} look={`${actor?.side} ${playback.isPlaying ? "flying" : ""}`} />}
      {draft && !herald && !hasActed(view) && (
        // The chronicle reads it out, and keeps it.
        <p class="prologue" aria-hidden="true">
          {story}
        </p>
      )}
      {herald && (
        <p key={herald} class="herald">
          {herald}
        </p>
      )}
    </div>
  );
}
