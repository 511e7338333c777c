import { useEffect, useState } from "preact/hooks";
import type { ChronicleTurn, EpisodeKind } from "../../../shared/model/fable.ts";
import { COMPANY_ICONS } from "../../art/company-icons.ts";
import { heraldryOf } from "../../art/heraldry.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { God } from "../prose/voice.ts";
import { FABLE, REPLAY } from "../text.ts";

const TURN_MS = 1100;
const MILESTONES: EpisodeKind[] = ["age", "wonder", "betrayal", "out", "finalTurns"];

export const nameOfTurn = (turn: number): string => (turn === 0 ? REPLAY.beginning : FABLE.turn(turn));

interface ScrubberProps {
  turn: number;
  first: number;
  last: number;
  onSeek: (turn: number) => void;
  turns: readonly ChronicleTurn[];
  gods: readonly God[];
  startsPlaying: boolean;
}

/** Space plays and pauses, and the arrows step, unless the focus is on something that has its own use for them. */
function useKeys(actions: Record<string, () => void>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key];
      const isTaken = document.activeElement?.matches(event.key === " " ? "button, a" : "input");
      if (!action || isTaken || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

export function Scrubber({ turn, first, last, onSeek, turns, gods, startsPlaying }: ScrubberProps) {
  const [wantsToPlay, setPlaying] = useState(startsPlaying);
  const isPlaying = wantsToPlay && turn < last;
  useEffect(() => {
    if (!isPlaying) return setPlaying(false);
    // On a slow machine the turns would outrun the painting of the land.
    const timer = setInterval(() => document.querySelector('[data-painted="true"]') && onSeek(turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [isPlaying, turn]);
  function seek(to: number): void {
    setPlaying(false);
    onSeek(to);
  }
  function toggle(): void {
    if (turn === last) onSeek(first);
    setPlaying(!isPlaying);
  }
  useKeys({ " ": toggle, ArrowLeft: () => seek(turn - 1), ArrowRight: () => seek(turn + 1) });

  const milestones = turns.flatMap((entry) => {
    const episode = entry.episodes.findLast(({ kind }) => MILESTONES.includes(kind));
    return episode && entry.turn >= first ? { at: entry.turn, ...heraldryOf(gods[episode.seat]) } : [];
  });
  return (
    <div class="panel scrubber">
      <button type="button" class="button gold" aria-label={isPlaying ? REPLAY.pause : REPLAY.play} onClick={toggle}>
        <Icon path={isPlaying ? COMPANY_ICONS.pause : COMPANY_ICONS.resume} />
      </button>
      <button type="button" class="button step" aria-label={REPLAY.back} onClick={() => seek(turn - 1)}>
        ‹
      </button>
      <div class="scrubber-track">
        <div class="scrubber-marks">
          {milestones.map(({ at, emblem, shades }) => (
            <span key={at} style={{ left: `${(100 * (at - first)) / Math.max(1, last - first)}%`, color: shades[0] }}>
              <Icon path={emblem} />
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label={REPLAY.scrubber}
          aria-valuetext={nameOfTurn(turn)}
          min={first}
          max={last}
          value={turn}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <button type="button" class="button step" aria-label={REPLAY.on} onClick={() => seek(turn + 1)}>
        ›
      </button>
      <h2>{nameOfTurn(turn)}</h2>
    </div>
  );
}
