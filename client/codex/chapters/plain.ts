import { buildCodex } from "../../../shared/content/codex.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { ICONS } from "../../art/icons.ts";
import { capitalised } from "../../text/conflict.ts";
import type { Chapter, Page } from "../page.ts";

/** Content that no other chapter describes is listed by its name and text, so that none is ever missing. */
export function plainChapters(others: readonly Chapter[]): Chapter[] {
  const described = new Set(others.flatMap(({ pages }) => pages.map(({ id }) => id)));
  const codex = buildCodex();
  return keysOf(codex).flatMap((kind) => {
    const pages = codex[kind]
      .map(({ id, name, text = "" }): Page => ({ id: `${kind}/${id}`, icon: ICONS.codex, name, text }))
      .filter(({ id }) => !described.has(id));
    return pages.length > 0 ? { title: capitalised(kind), icon: ICONS.codex, pages } : [];
  });
}
