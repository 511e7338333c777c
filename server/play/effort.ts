import { createContext, Script } from "node:vm";
import type { Table } from "../hall/hall.ts";
import { LONGEST_TASK_MS } from "../limits.ts";

/** The rules run on the main thread, so how long one game may keep it is bounded twice over. */

/** A share of the main thread's time, which fills again as the clock runs. */
export class Budget {
  #leftMs: number;
  #countedAt = performance.now();

  constructor(
    private readonly msPerSecond: number,
    private readonly mostMs: number,
  ) {
    this.#leftMs = mostMs;
  }

  get isSpent(): boolean {
    const now = performance.now();
    this.#leftMs = Math.min(this.mostMs, this.#leftMs + ((now - this.#countedAt) * this.msPerSecond) / 1000);
    this.#countedAt = now;
    return this.#leftMs <= 0;
  }

  /** Pays for the task up to its first `await`. */
  pay<T>(task: () => T): T {
    const start = performance.now();
    try {
      return task();
    } finally {
      this.#leftMs -= performance.now() - start;
    }
  }
}

const stage = createContext({ task: null });
const runTask = new Script("task()");

/** The rules are pure, so one that is stopped halfway leaves nothing behind. */
function withinTime<T>(task: () => T): T {
  stage.task = task;
  try {
    return runTask.runInContext(stage, { timeout: LONGEST_TASK_MS });
  } finally {
    stage.task = null;
  }
}

export type Effort = <T>(task: () => T) => T;

/** The time limit costs a thread for each use. Only a file or a GM can make a game larger than the rules would. */
export function effortFor({ hall, game }: Table, budget?: Budget): Effort {
  const limited: Effort = hall.kind === "solo" || game?.gm ? withinTime : (task) => task();
  return budget ? (task) => budget.pay(() => limited(task)) : limited;
}
