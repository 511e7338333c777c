import { existsSync, readdirSync } from "node:fs";
import { delimiter } from "node:path";
import which from "which";

/** Debian keeps PostgreSQL's server programs, and nginx, off an ordinary user's path. */
const POSTGRES = "/usr/lib/postgresql";

export function findService(program: string): string | null {
  const versions = existsSync(POSTGRES) ? readdirSync(POSTGRES) : [];
  const path = [process.env.PATH, "/usr/sbin", ...versions.map((version) => `${POSTGRES}/${version}/bin`)];
  return which.sync(program, { path: path.join(delimiter), nothrow: true });
}
