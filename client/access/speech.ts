import { useEffect, useRef } from "preact/hooks";

/** What a screen reader says without being asked. */

/** Long enough for a dialog to open, and then for a reader to notice the live region inside it. */
const BEAT_MS = 80;
const KEPT_MS = 10_000;

const mouth = Object.assign(document.createElement("div"), { className: "unseen" });
mouth.style.top = "0";
const region = Object.assign(document.createElement("div"), { ariaLive: "polite" });
// Its words repeat the screen's, so they are kept apart from the page's own text.
mouth.attachShadow({ mode: "closed" }).append(region);

const waiting = new Map<unknown, string>();

function speak(): void {
  // All that lies outside a modal dialog is inert, and so silent.
  const room = document.activeElement?.closest("dialog[open]") ?? document.body;
  if (mouth.parentNode !== room) {
    region.replaceChildren();
    room.append(mouth);
    setTimeout(speak, BEAT_MS);
    return;
  }
  for (const textContent of waiting.values()) {
    const line = region.appendChild(Object.assign(document.createElement("p"), { textContent }));
    setTimeout(() => line.remove(), KEPT_MS);
  }
  waiting.clear();
}

/** Newer words on a topic take the place of any that are still unsaid. */
export function announce(words: string, topic: unknown = words): void {
  if (words === "") return;
  if (waiting.size === 0) setTimeout(speak, BEAT_MS);
  waiting.set(topic, words);
}

const CONTROLS = "button:not(.explains, .jump), input, kbd, [aria-hidden=true]";
const BLOCKS = "div, p, li, h2, h3";

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches(CONTROLS)) return " ";
  if (node.role === "img") return ` ${node.ariaLabel} `;
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches(BLOCKS) ? `\n${text}\n` : text;
}

/** A part of the screen as sentences, without its controls. */
export const wordsIn = (element: Element): string =>
  textOf(element)
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .map((line) => (/[.!?…:]$/.test(line) ? line : `${line}.`))
    .join(" ");

/** A ref for something that is read out as it appears, and whenever its words or its `subject` change. */
export function useSpoken<Box extends Element>(subject?: unknown) {
  const box = useRef<Box>(null);
  const last = useRef({ words: "", subject });
  useEffect(() => {
    const words = box.current ? wordsIn(box.current) : "";
    if (words !== last.current.words || subject !== last.current.subject) announce(words, box);
    last.current = { words, subject };
  });
  return box;
}
