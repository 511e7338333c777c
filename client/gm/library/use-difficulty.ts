import { useEffect, useState } from "preact/hooks";
import type { Difficulty, TestParty } from "../../../shared/gm/difficulty.ts";
import type { EncounterDesign } from "../../../shared/model/design.ts";

export interface Question {
  design: EncounterDesign;
  party: TestParty;
  runs: number;
}

/** A rough answer comes at once, and then a finer one. */
const RUNS = [30, 200];
const NOT_IN_THE_FIGHT = new Set(["name", "text", "note", "reward"]);

let worker: Worker | null = null;
let last: Promise<unknown> = Promise.resolve();

/** Null if the worker fails. */
const simulate = (question: Question) =>
  new Promise<Difficulty | null>((resolve) => {
    worker ??= new Worker(new URL("./difficulty-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => {
      worker?.terminate();
      worker = null;
      resolve(null);
    };
    worker.postMessage(question);
  });

/** Simulates off the page's thread, and skips any question that a newer one has overtaken. Null asks nothing. */
export function useDifficulty(design: EncounterDesign | null, party: TestParty) {
  const key = JSON.stringify([design, party], (name, value) => (NOT_IN_THE_FIGHT.has(name) ? undefined : value));
  const [answer, setAnswer] = useState<{ key: string; difficulty: Difficulty | null; isFine: boolean } | null>(null);
  useEffect(() => {
    let isWanted = true;
    for (const runs of RUNS)
      last = last.then(async () => {
        if (!isWanted || !design) return;
        const difficulty = await simulate({ design, party, runs });
        if (isWanted) setAnswer({ key, difficulty, isFine: runs === RUNS.at(-1) });
      });
    return () => {
      isWanted = false;
    };
  }, [key]);
  const isStale = answer?.key !== key;
  return { difficulty: answer?.difficulty ?? null, isStale, isWorking: isStale || !answer.isFine };
}
