import { useState } from "preact/hooks";
import { OMEN } from "../../text/title.ts";
import { Gem, Star } from "../../widgets/icon.tsx";

const STARS = [false, true, false, false];

/** The game's central moment, to try before playing. */
export function Omen() {
  const [isBent, setBent] = useState(false);
  const { title, text } = isBent ? OMEN.after : OMEN.before;
  return (
    <section class="panel omen" aria-label={OMEN.label}>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div class="felt">
        <span class="dice" aria-hidden="true">
          {STARS.map((isStar, index) => (
            <span key={index} class={`die ${isStar ? "lit" : ""}`} style={{ "--nth": index }}>
              {isStar && <Star />}
            </span>
          ))}
          <span key={`${isBent}`} class={`boon ${isBent ? "bought" : "wanted"}`}>
            <Star />
          </span>
        </span>
      </div>
      <button type="button" class="button" onClick={() => setBent(!isBent)}>
        {isBent ? OMEN.again : OMEN.bend} <Gem lit={!isBent} />
      </button>
    </section>
  );
}
