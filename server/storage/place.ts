import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where the games are: in a folder's SQLite file, or in PostgreSQL. */
export type Place = { folder: string; url?: never } | { url: string; folder?: never };

/** An installed copy is replaced by each upgrade, and run from any folder. */
const isInstalled = import.meta.url.includes("/node_modules/");

export const DEFAULT_FOLDER = isInstalled ? envPaths("worlds-fable", { suffix: "" }).data : "data";

export function databaseUrl(): string | undefined {
  const url = process.env.DATABASE_URL || undefined;
  if (url && !/^postgres(ql)?:\/\//.test(url)) throw new Error("DATABASE_URL must begin with postgres://");
  return url;
}

/** A folder that is named comes before the environment. */
export function placeOf(data: string | undefined): Place {
  const url = data === undefined ? databaseUrl() : undefined;
  return url ? { url } : { folder: resolve(data ?? DEFAULT_FOLDER) };
}

/** It never shows the URL, which may hold a password. */
export const nameOf = ({ folder }: Place): string =>
  folder ? `the data folder ${folder}` : "the database at DATABASE_URL";

export const unusable = (place: Place, error: unknown): Error =>
  new Error(`cannot use ${nameOf(place)}: ${(error as Error).message}`);
