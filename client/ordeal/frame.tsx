import "../conflict/conflict.css";
import "./ordeal.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { restFocus } from "../access/focus.ts";
import { useSpoken } from "../access/speech.ts";
import { Prose } from "../codex/prose.tsx";
import { hasCompany } from "../company/members.ts";
import { Talk } from "../company/talk.tsx";
import type { Setting } from "../conflict/scenery/paint.ts";
import { Scenery } from "../conflict/scenery/scenery.tsx";
import type { Shades } from "../map/picture.ts";
import { RESULT } from "../text/hero.ts";
import { Medallion } from "../widgets/icon.tsx";

interface FrameProps {
  setting: Setting;
  icon: string;
  shades: Shades;
  title: string;
  note: string;
  /** At the end of the banner. */
  tools: ComponentChildren;
  onEscape?: (() => void) | undefined;
  children: ComponentChildren;
}

/** A whole screen of scenery under a banner, which keeps the focus on its `data-default`. */
export function StageFrame({ setting, icon, shades, title, note, tools, onEscape, children }: FrameProps) {
  const box = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => () => queueMicrotask(restFocus), []);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.showModal();
    // The kind's screen changes by itself, as its dice land.
    let last: HTMLElement | undefined;
    const follow = () => {
      const preferred = [...element.querySelectorAll<HTMLElement>("[data-default]")].at(-1);
      if (preferred !== last || !element.contains(document.activeElement)) preferred?.focus({ preventScroll: true });
      last = preferred;
    };
    const watcher = new MutationObserver(follow);
    watcher.observe(element, { subtree: true, childList: true, attributeFilter: ["data-default"] });
    follow();
    return () => watcher.disconnect();
  }, []);

  return (
    <dialog
      ref={box}
      class="conflict ordeal"
      aria-labelledby={titleId}
      closedby="none"
      onClose={() => box.current?.showModal()}
      // A held Enter must not make choice after choice.
      onKeyDown={(event) => {
        if (event.key === "Escape" || (event.key === "Enter" && event.repeat)) event.preventDefault();
        if (event.key === "Escape") onEscape?.();
      }}
    >
      <Scenery {...setting} />
      <div class="ordeal-top">
        <header class="conflict-banner">
          <div class="conflict-title">
            <Medallion icon={icon} shades={shades} />
            <div>
              <h2 id={titleId}>
                <Prose>{title}</Prose>
              </h2>
              <p class="note">{note}</p>
            </div>
          </div>
          {tools}
        </header>
        {hasCompany() && (
          <div class="muster alone">
            <Talk />
          </div>
        )}
      </div>
      {children}
    </dialog>
  );
}

interface ResultProps {
  hasWon: boolean;
  sentences: readonly string[];
  farewell: ComponentChildren;
  /** The tale of how it ended. */
  children: ComponentChildren;
}

export const ResultPanel = ({ hasWon, sentences, farewell, children }: ResultProps) => (
  <div ref={useSpoken<HTMLDivElement>()} class="stage-centre">
    <div class="panel result">
      <h2>{hasWon ? RESULT.won : RESULT.lost}</h2>
      {children}
      <hr />
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <div class="actions">{farewell}</div>
    </div>
  </div>
);
