import { signal } from "@preact/signals";
import type { PublicView } from "../../shared/model/game.ts";

const table = signal<PublicView | null>(null);

export function receiveTable(view: PublicView): void {
  table.value = view;
}

export function GmPage() {
  return <main class="table">{table.value?.board.turn}</main>;
}
