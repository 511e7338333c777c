import * as z from "zod";
import { BadFile, oneLine } from "../../shared/rules/npc/fultimator/field.ts";

export type Path = readonly PropertyKey[];

/** Both may quote the file, so they are kept short. */
const LONGEST = { place: 200, problem: 200 };

export function damaged(path: Path, problem: string): BadFile {
  const place = z.core.toDotPath([...path]).slice(0, LONGEST.place);
  return new BadFile(oneLine(`is damaged: ${place && `${place}: `}${problem.slice(0, LONGEST.problem)}`));
}

export interface Field {
  value: unknown;
  /** It holds only until the visit ends. */
  path: Path;
  /** The field's own name, or that of the list that it is in, and the name of the field that holds it. */
  name: string;
  owner: string;
}

/** Visits `root`, which stands at `start`, and all that it holds, but for what is inside the fields named in `shut`. */
export function visitFields(root: unknown, start: Path, visit: (field: Field) => void, shut: string[] = []): void {
  const path = [...start];
  function enter(value: unknown, name: string, owner: string): void {
    visit({ value, path, name, owner });
    if (typeof value !== "object" || value === null || shut.includes(name)) return;
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      if (typeof key === "number") enter(inner, name, owner);
      else enter(inner, key, name);
      path.pop();
    }
  }
  enter(root, "", "");
}

/** The entry for `owner.name`, or else `owner.*`, or else `name`. */
export const entryFor = <Entry>(table: ReadonlyMap<string, Entry>, { name, owner }: Field): Entry | undefined =>
  table.get(`${owner}.${name}`) ?? table.get(`${owner}.*`) ?? table.get(name);

/** Each row gives one entry to the fields that it names, with spaces between. */
export const byField = <Entry>(rows: [string, Entry][]): Map<string, Entry> =>
  new Map(rows.flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry] as const)));
