import { signal } from "@preact/signals";
import type { GmView, Plea } from "../../../shared/model/gm.ts";
import type { Joint } from "../../../shared/model/joint.ts";

/** What the desk shows: the joint conflict at a site, or one god's own there. */
export const onDesk = signal<{ site: number | null; seat?: number } | null>(null);

export function putAside(): void {
  onDesk.value = null;
}

export function openDesk(what: NonNullable<typeof onDesk.value>): void {
  onDesk.value = what;
}

export const pleasIn = ({ gm }: GmView, { members }: Joint): { seat: number; plea: Plea }[] =>
  members.flatMap(({ seat }) => (gm.fates[seat]?.pleas ?? []).map((plea) => ({ seat, plea })));

export const godIn = ({ board }: GmView, seat: number): string => board.standings[seat]?.name ?? "";
