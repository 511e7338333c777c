import { Tinypool } from "tinypool";

/** Tasks begun ahead of the one awaited, for each process, so that one long game holds nobody up. */
const AHEAD = 4;

export interface Work {
  file: URL;
  /** The export that does one task. */
  name: string;
  count: number;
  taskAt: (index: number) => unknown;
  jobs: number;
}

/** Gives the results in the tasks' order. It uses processes, since a thread cannot tell its own CPU time. */
export async function* inOrder<Result>({ file, name, count, taskAt, jobs }: Work): AsyncGenerator<Result> {
  const size = Math.min(jobs, count);
  const pool = new Tinypool({
    filename: file.href,
    name,
    runtime: "child_process",
    minThreads: size,
    maxThreads: size,
  });
  const running: Promise<Result>[] = [];
  try {
    for (let begun = 0, done = 0; done < count; done++) {
      while (begun < count && running.length < size * AHEAD) {
        const result = pool.run(taskAt(begun++));
        // A failure is told when its turn comes.
        result.catch(() => {});
        running.push(result);
      }
      yield await (running.shift() as Promise<Result>);
    }
  } finally {
    await pool.destroy();
  }
}
