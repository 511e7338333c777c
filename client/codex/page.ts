import type { CodexKind } from "../../shared/content/codex.ts";
import type { OrdealKind } from "../../shared/content/ordeals.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import type { Entry } from "../text/codex-entry.ts";
import type { Topic } from "../text/glossary.ts";

/** Content is known by its table and id, and a topic or a chapter by its title. */
export type PageId =
  `${CodexKind}/${string}` | `ordeals/${OrdealKind}` | `topics/${Topic}` | `chapters/${string}` | "contents";

/** A label and its value. One with no value is left out. */
export type Figure = readonly [label: string, value: string | number | false | undefined];

export interface Page extends Entry {
  id: PageId;
  figures?: readonly Figure[];
  lists?: readonly (readonly [title: string, pages: readonly PageId[]])[];
}

export interface Chapter {
  title: string;
  icon: string;
  pages: Page[];
}

export const topics = (entries: readonly Entry[]): Page[] =>
  entries.map((entry) => ({ ...entry, id: `topics/${entry.name as Topic}` }));

/** A page for each row of a content table. */
export const pagesOf = <Id extends string, Item extends { name: string; text?: string }>(
  kind: CodexKind,
  table: Record<Id, Item>,
  describe: (item: Item, id: Id) => Partial<Page> & { icon: string },
): Page[] =>
  keysOf(table).map((id) => ({
    id: `${kind}/${id}`,
    name: table[id].name,
    text: table[id].text ?? "",
    ...describe(table[id], id),
  }));

/** The pages of those rows of a table that pass a test. */
export const idsOf = <Id extends string, Item>(
  kind: CodexKind,
  table: Record<Id, Item>,
  isWanted: (item: Item, id: Id) => unknown,
): PageId[] => keysOf(table).flatMap((id) => (isWanted(table[id], id) ? [`${kind}/${id}` as const] : []));

export const topic = (icon: string, name: Topic, text: string, figures: Figure[] = []): Page => ({
  id: `topics/${name}`,
  icon,
  name,
  text,
  figures,
});
