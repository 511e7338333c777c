import { randomBytes } from "node:crypto";
import { closeSync, existsSync, fsyncSync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { resolve } from "node:path";

const CAUSES: Record<string, string> = {
  EEXIST: "it exists already; choose another name",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

export const causeOf = ({ code = "", message }: NodeJS.ErrnoException): string => CAUSES[code] ?? message;

/** `fill` writes to an empty draft that only its owner can read. It takes the name once whole, and replaces nothing. */
export async function writeWholeFile(path: string, fill: (draft: string) => unknown): Promise<void> {
  const draft = `${resolve(path)}.${randomBytes(4).toString("hex")}.partial`;
  try {
    if (existsSync(path)) throw new Error(CAUSES.EEXIST);
    closeSync(openSync(draft, "wx", 0o600));
    try {
      await fill(draft);
      const file = openSync(draft, "r+");
      fsyncSync(file);
      closeSync(file);
      giveName(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new Error(`cannot write ${path}: ${causeOf(error as Error)}`);
  }
}

/** A link fails if the name has been taken meanwhile. A memory stick's file system has no links. */
function giveName(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    if (existsSync(path)) throw error;
    renameSync(draft, path);
  }
}
