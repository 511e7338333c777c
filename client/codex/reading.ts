import { signal } from "@preact/signals";
import type { RuleSetId } from "../../shared/content/rule-sets.ts";
import type { PageId } from "./page.ts";

const linked = new URLSearchParams(location.search).get("codex") as PageId | null;

/** The pages that have been read since the codex was opened, the present one last. Empty while it is shut. */
export const trail = signal<PageId[]>(linked ? [linked] : []);

/** Null outside a game, where the reader chooses. */
export const rulesInPlay = signal<RuleSetId | null>(null);

export function openCodex(page: PageId = "contents"): void {
  trail.value = [...trail.value, page];
}

export function turnBack(): void {
  trail.value = trail.value.slice(0, -1);
}

export function closeCodex(): void {
  trail.value = [];
}

export const addressOf = (page: PageId): string =>
  `/?${new URLSearchParams({ codex: page, ...(rulesInPlay.value && { rules: rulesInPlay.value }) })}`;
