import { useEffect, useRef } from "preact/hooks";
import { playCue } from "./play.ts";
import type { Cue } from "./score.ts";

/** Sounds a log as it is told. Of several lines that come into sight together, only the last with a sound is heard. */
export function useCues<Line>(log: readonly Line[], shown: number, cueOf: (line: Line) => Cue | undefined): void {
  const heard = useRef(shown);
  useEffect(() => {
    const cue = log.slice(heard.current, shown).map(cueOf).findLast(Boolean);
    heard.current = shown;
    if (cue) playCue(cue);
  }, [shown]);
}
