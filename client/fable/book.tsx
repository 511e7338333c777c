import { useMemo } from "preact/hooks";
import { heraldryOf } from "../art/heraldry.ts";
import { Icon } from "../widgets/icon.tsx";
import { compose, type Line, leadsOf, type Passage, type Telling } from "./prose/compose.ts";
import type { God } from "./prose/voice.ts";
import { FABLE } from "./text.ts";
import "./book.css";

export function titleOf(telling: Pick<Telling, "gods" | "seat">): string {
  const [first = 0, ...more] = leadsOf(telling);
  return more.length > 0 ? FABLE.sharedTitle : FABLE.title(telling.gods[first]?.name ?? "");
}

function Said({ line: { seat, text }, gods }: { line: Line; gods: readonly God[] }) {
  if (seat === null) return <>{text} </>;
  const { emblem, shades } = heraldryOf(gods[seat]);
  // The emblem stays on one line with the first word.
  const [word] = text.split(" ", 1);
  return (
    <>
      <span class="book-arms" style={{ "--tincture": shades[1] }}>
        <Icon path={emblem} />
        {word}
      </span>
      {text.slice(word?.length)}{" "}
    </>
  );
}

interface BookProps {
  telling: Telling;
  /** The passage of this turn, or else the last before it, is marked. */
  at?: number;
  onPick?: (passage: Passage) => void;
}

/** The chronicle, on parchment. */
export function Book({ telling, at, onPick }: BookProps) {
  const { opening, chapters, closing } = useMemo(() => compose(telling), [telling]);
  const marked =
    at === undefined ? undefined : chapters.flatMap(({ passages }) => passages).findLast(({ turn }) => turn <= at);
  return (
    <article class="book">
      <p class="book-opening">{opening}</p>
      {chapters.map(({ title, passages }) => (
        <section key={title}>
          <h3>{title}</h3>
          {passages.map((passage) => (
            <div key={passage.turn} class="book-passage" aria-current={passage === marked || undefined}>
              {onPick ? (
                <button
                  type="button"
                  class="book-turn"
                  aria-label={FABLE.goTo(passage.turn)}
                  onClick={() => onPick(passage)}
                >
                  {passage.turn}
                </button>
              ) : (
                <span class="book-turn" title={FABLE.turn(passage.turn)}>
                  {passage.turn}
                </span>
              )}
              <p>
                {passage.lines.map((line, index) => (
                  <Said key={index} line={line} gods={telling.gods} />
                ))}
              </p>
            </div>
          ))}
        </section>
      ))}
      <p class="book-closing">{closing ?? FABLE.unfinished}</p>
    </article>
  );
}

/** A book in a box of its own, open at the latest turn while the game goes on. */
export const Scroll = ({ telling }: { telling: Telling }) => (
  <section
    class={`book-scroll ${telling.outcome ? "" : "latest"}`}
    aria-label={FABLE.chronicle}
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
    tabIndex={0}
    data-default
  >
    <Book telling={telling} />
  </section>
);
