import { signal } from "@preact/signals";
import { announce } from "../access/speech.ts";
import type { Tone } from "../text/lines.ts";

export interface Toast {
  id: number;
  text: string;
  tone: Tone;
}

const SHOWN_MS = 4500;
const MOST_SHOWN = 3;

export const toasts = signal<Toast[]>([]);

let nextId = 0;

export function notify(text: string, tone: Tone, shownMs = SHOWN_MS): void {
  announce(text);
  const toast = { id: nextId++, text, tone };
  toasts.value = [...toasts.value.filter((old) => old.text !== text), toast].slice(-MOST_SHOWN);
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== toast);
  }, shownMs);
}
