import { signal } from "@preact/signals";
import type { GmView } from "../../shared/model/gm.ts";

const table = signal<GmView | null>(null);

export function receiveTable(view: GmView): void {
  table.value = view;
}

export function GmPage() {
  return <main class="table">{table.value?.board.turn}</main>;
}
