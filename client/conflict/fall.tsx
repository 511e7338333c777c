import { useState } from "preact/hooks";
import { conflictAnswers } from "../../shared/resolvers/fabula/menus.ts";
import type { ConflictChoice } from "../../shared/resolvers/fabula/schema.ts";
import type { ConflictView, Seen } from "../../shared/resolvers/fabula/view.ts";
import type { Shades } from "../map/picture.ts";
import { FALL } from "../text/conflict.ts";
import { Control } from "./controls.tsx";
import { Portrait } from "./portrait.tsx";

interface FallProps {
  view: ConflictView;
  fallen: Seen;
  shades: Shades;
  onChoose(choice: ConflictChoice): void;
}

/** Surrender or Sacrifice. A Sacrifice is for ever, so it takes a second, separate button. */
export function Fall({ view, fallen, shades, onChoose }: FallProps) {
  const [isWarned, setWarned] = useState(false);
  return (
    <section class="panel fall" aria-label={FALL.title(fallen.name)}>
      <Portrait figure={fallen} shades={shades} />
      <h2>{FALL.title(fallen.name)}</h2>
      {conflictAnswers(view).map(({ name, text, choice }, index) => {
        const isFinal = choice.kind === "sacrifice";
        return (
          <div key={name} class="row fate">
            <p>
              {text} {choice.kind === "surrender" && fallen.role === "hero" && FALL.ransom}
            </p>
            <Control
              look={`button go ${!isFinal ? "gold" : isWarned ? "" : "danger"}`}
              isDefault={index === 0}
              onClick={() => (isFinal ? setWarned(!isWarned) : onChoose(choice))}
            >
              {isFinal && isWarned ? FALL.back : name}
            </Control>
          </div>
        );
      })}
      {isWarned && (
        <>
          <p class="bad" role="alert">
            {FALL.warning(fallen.name)}
          </p>
          <Control look="button go danger" onClick={() => onChoose({ kind: "sacrifice" })}>
            {FALL.confirm(fallen.name)}
          </Control>
        </>
      )}
    </section>
  );
}
