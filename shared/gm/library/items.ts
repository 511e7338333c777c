import { DESIGN_LIMITS } from "../../model/design.ts";
import type { LibraryEntry, LibraryItem } from "../../model/library.ts";

export function itemName(item: LibraryItem): string {
  if (item.kind === "npc") return item.npc.name;
  return item.kind === "map" ? item.map.name : item.design.name;
}

export function renamed(item: LibraryItem, name: string): LibraryItem {
  if (item.kind === "npc") return { kind: "npc", npc: { ...item.npc, name } };
  if (item.kind === "map") return { kind: "map", map: { ...item.map, name } };
  return { kind: "encounter", design: { ...item.design, name } };
}

export const itemOf = ({ id: _id, format: _format, ...item }: LibraryEntry): LibraryItem => item;

/** A copy under the first free name: "Wolves (2)", then "Wolves (3)". */
export function copyOf(item: LibraryItem, others: readonly LibraryItem[]): LibraryItem {
  const taken = new Set(others.map(itemName));
  const stem = itemName(item).replace(/ \(\d+\)$/, "");
  for (let number = 2; ; number++) {
    const tail = ` (${number})`;
    // The cut may fall inside a character that takes two places.
    const name = stem.slice(0, DESIGN_LIMITS.name - tail.length).replace(/\p{Cs}$/u, "") + tail;
    if (!taken.has(name)) return renamed(item, name);
  }
}

/** The same for equal items, whatever the order of their keys or the Unicode form of their text. */
export const canonicalText = (item: LibraryItem): string =>
  JSON.stringify(item, (_key, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  ).normalize();
