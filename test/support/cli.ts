import { execFile } from "node:child_process";
import { FROM_BUILD, OWN_ENVIRONMENT, PROJECT } from "./server.ts";

/** Runs the last build, as the package's `bin` does. */
export const runWith = (environment: Record<string, string>, ...args: string[]) =>
  new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd: PROJECT, timeout: 100_000, env: { ...OWN_ENVIRONMENT, ...environment } };
    execFile(process.execPath, [...FROM_BUILD, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
