import type { ComponentChildren } from "preact";
import { totalOf } from "../../../shared/kernel/counts.ts";
import type { AdventureResult } from "../../../shared/model/hero.ts";
import { useSpoken } from "../../access/speech.ts";
import { Prose } from "../../codex/prose.tsx";
import { RESULT } from "../../text/hero.ts";
import { resultSentences, resultTitle } from "../../text/hero-events.ts";

/** How a conflict ended, above whatever can be done next. */
export function Verdict({ result, children }: { result: AdventureResult; children: ComponentChildren }) {
  const isUnhurt = totalOf(result.lost) === 0 && !result.fallen;
  const spoken = useSpoken<HTMLDivElement>();
  return (
    <div ref={spoken} class="panel result">
      <h2>{resultTitle(result)}</h2>
      <hr />
      {[...resultSentences(result), ...(isUnhurt ? [RESULT.nobodyFell] : [])].map((sentence) => (
        <p key={sentence}>
          <Prose>{sentence}</Prose>
        </p>
      ))}
      {children}
    </div>
  );
}
