import { useLayoutEffect, useState } from "preact/hooks";
import type { DuelLine } from "../../shared/resolvers/duel/types.ts";
import { duelCue } from "../sound/fights.ts";
import { useCues } from "../sound/use-cues.ts";
import { animated } from "../store/preferences.ts";

/** How long each kind of line holds the eye, in milliseconds. */
const BEATS: Partial<Record<DuelLine["kind"], number>> = { act: 350, blow: 1000, grit: 1000, wound: 750, end: 1100 };
const USUAL_BEAT = 500;
/** A long run, such as an auto-resolved duel, is hurried to about this. */
const LONGEST_RUN = 7000;

const beatOf = (told: DuelLine | undefined): number => (told ? (BEATS[told.kind] ?? USUAL_BEAT) : 0);

/** Walks through the lines that the log has gained. `cursor` counts those that are in sight. */
export function useTelling(log: readonly DuelLine[], isFromStart: boolean) {
  const rest = { from: log.length, cursor: log.length };
  const [{ from, cursor }, setProgress] = useState(isFromStart ? { from: 0, cursor: 0 } : rest);
  const isPlaying = animated.value && from < log.length;
  useLayoutEffect(() => {
    if (!isPlaying) return from === log.length ? undefined : setProgress(rest);
    const whole = log.slice(from).reduce((total, told) => total + beatOf(told), 0);
    const beat = cursor === from ? 0 : beatOf(log[cursor - 1]) * Math.min(1, LONGEST_RUN / whole);
    const timer = setTimeout(() => setProgress(cursor < log.length ? { from, cursor: cursor + 1 } : rest), beat);
    return () => clearTimeout(timer);
  }, [from, cursor, log.length, isPlaying]);
  useCues(log, isPlaying ? cursor : log.length, duelCue);
  return { cursor: isPlaying ? cursor : log.length, isPlaying, skip: () => setProgress(rest) };
}
