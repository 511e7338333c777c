import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import { narrate } from "../../shared/resolvers/fabula/narrate.ts";
import { type ConflictView, seenIn } from "../../shared/resolvers/fabula/view.ts";
import { SCROLLS } from "../access/focus.ts";
import { Prose } from "../codex/prose.tsx";
import { BANNER, CHRONICLE } from "../text/conflict.ts";
import { Icon } from "../widgets/icon.tsx";
import { Control, Pane } from "./controls.tsx";
import { shortName } from "./short-name.ts";
import { SYMBOLS } from "./symbols.ts";

interface Sentence {
  index: number;
  entry: LogEntry;
  words: string;
}

const OPENERS: readonly LogEntry["kind"][] = ["act", "round", "end", "ruling"];

/** One paragraph for each action and all that comes of it. */
function paragraphsOf(sentences: readonly Sentence[]): [Sentence, ...Sentence[]][] {
  const paragraphs: [Sentence, ...Sentence[]][] = [];
  for (const sentence of sentences) {
    const open = paragraphs.at(-1);
    if (open && open[0].entry.kind !== "round" && !OPENERS.includes(sentence.entry.kind)) open.push(sentence);
    else paragraphs.push([sentence]);
  }
  return paragraphs;
}

function sentencesOf(view: ConflictView): Sentence[] {
  const briefly = { ...view, seen: view.seen.map((figure) => ({ ...figure, name: shortName(figure) })) };
  return view.log.map((entry, index) => ({
    index,
    entry,
    words: entry.kind === "round" ? BANNER.round(entry.round) : narrate(briefly, index),
  }));
}

export function Chronicle({ view, story, cursor }: { view: ConflictView; story: string; cursor: number }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const page = useRef<HTMLDivElement>(null);
  const sentences = useMemo(() => sentencesOf(view), [view.log, view.log.length]);
  // Not a layout effect: the first of those runs before the dialog is open and has a height.
  useEffect(() => page.current?.scrollTo(0, page.current.scrollHeight), [cursor, isUnfolded]);
  return (
    <Pane look={`chronicle-pane ${isUnfolded ? "unfolded" : ""}`} title={CHRONICLE.title}>
      <div ref={page} class="scroll" role="log" {...SCROLLS} aria-live="polite" aria-label={CHRONICLE.title}>
        <p>
          <i>{story}</i>
        </p>
        {paragraphsOf(sentences.slice(0, cursor)).map((paragraph) => {
          const [{ index, entry }] = paragraph;
          return (
            <p key={index} class={"who" in entry ? seenIn(view, entry.who)?.side : `told-${entry.kind}`}>
              {paragraph.map((sentence) => (
                <span key={sentence.index} data-kind={sentence.entry.kind}>
                  <Prose>{sentence.words}</Prose>{" "}
                </span>
              ))}
            </p>
          );
        })}
      </div>
      <Control
        look="button bare unfold"
        label={CHRONICLE.unfold}
        hint={CHRONICLE.unfold}
        pressed={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <Icon path={SYMBOLS.chronicle} />
      </Control>
    </Pane>
  );
}
