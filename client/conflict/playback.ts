import { useLayoutEffect, useState } from "preact/hooks";
import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import type { ConflictView } from "../../shared/resolvers/fabula/view.ts";
import { conflictCue } from "../sound/fights.ts";
import { useCues } from "../sound/use-cues.ts";
import { animated } from "../store/preferences.ts";
import { isOpening, openingOf, type Tableau, tableauAfter, tableauOf } from "./tableau.ts";

/** How long each kind of line holds the eye, in milliseconds. */
const BEATS: Partial<Record<LogEntry["kind"], number>> = {
  round: 750,
  act: 600,
  roll: 950,
  invoke: 950,
  damage: 750,
  miss: 600,
  out: 700,
  ascend: 1200,
  ruling: 900,
  end: 700,
  superiority: 200,
};
const USUAL_BEAT = 480;
/** All the rest of an auto-resolved conflict is told in about this long. */
const HURRIED_RUN = 3000;

interface Progress {
  /** The lines that were old news when this run began. */
  from: number;
  /** The lines shown so far. */
  cursor: number;
  tableau: Tableau;
}

export interface Playback extends Progress {
  isPlaying: boolean;
  skip(): void;
  hurry(isHurried: boolean): void;
}

const caughtUp = (view: ConflictView): Progress => ({
  from: view.log.length,
  cursor: view.log.length,
  tableau: tableauOf(view),
});

/** Walks through the lines that the log has gained, one at a time. */
export function usePlayback(view: ConflictView): Playback {
  const [progress, setProgress] = useState(() =>
    isOpening(view) ? { from: 0, cursor: 0, tableau: openingOf(view) } : caughtUp(view),
  );
  const [isHurried, setHurried] = useState(false);
  const { from, cursor, tableau } = progress;
  const lines = view.log.length;
  const isPlaying = animated.value && from < lines;
  useLayoutEffect(() => {
    if (!isPlaying) {
      if (from !== lines) setProgress(caughtUp(view));
      return;
    }
    const [shown, next] = [view.log[cursor - 1], view.log[cursor]];
    const beat = isHurried ? HURRIED_RUN / (lines - from) : ((shown && BEATS[shown.kind]) ?? USUAL_BEAT);
    const timer = setTimeout(
      () =>
        setProgress(next ? { from, cursor: cursor + 1, tableau: tableauAfter(tableau, next, view) } : caughtUp(view)),
      cursor === from ? 0 : beat,
    );
    return () => clearTimeout(timer);
  }, [progress, lines, isPlaying]);
  useCues(view.log, isPlaying ? cursor : lines, conflictCue);
  return {
    ...(isPlaying ? progress : caughtUp(view)),
    isPlaying,
    skip: () => setProgress(caughtUp(view)),
    hurry: setHurried,
  };
}

export type ActEntry = Extract<LogEntry, { kind: "act" }>;

/** The action that the first `cursor` lines leave under way. */
export function actUnderWay(log: readonly LogEntry[], cursor: number): ActEntry | null {
  const entry = log
    .slice(0, cursor)
    .findLast(({ kind }) => kind === "act" || kind === "round" || kind === "end" || kind === "ruling");
  return entry?.kind === "act" ? entry : null;
}
