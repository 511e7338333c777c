import "./trial.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { automaticTrialChoice, suggestedAwakenings } from "../../shared/resolvers/trial/automatic.ts";
import { approachesAt, pendingRoll } from "../../shared/resolvers/trial/figures.ts";
import { isWon } from "../../shared/resolvers/trial/trial.ts";
import type { AttemptChoice, TrialEnding } from "../../shared/resolvers/trial/types.ts";
import type { OrdealProps } from "../ordeal/look.ts";
import { Medallion } from "../widgets/icon.tsx";
import { Approaches } from "./approaches.tsx";
import { Awakenings } from "./awakenings.tsx";
import { DicePane } from "./dice-pane.tsx";
import { TRIAL_SHADES, trialIcon } from "./icons.ts";
import { SeekerCard } from "./seeker-card.tsx";
import { Recap, Tale } from "./tale.tsx";
import { TRIAL } from "./text.ts";

/** The last dice lie in sight for this long before the result covers them. */
const LANDING_MS = 1500;
const UNROLLED: TrialEnding[] = ["gaveUp", "granted", "denied"];

export function TrialScreen({ seen: trial, script, shades, isFirst, choose, finale }: OrdealProps<"trial">) {
  const { attempts, ending } = trial;
  const [edit, setEdit] = useState<{ choice: AttemptChoice; attempts: number } | null>(null);
  const [hasLanded, setLanded] = useState(ending !== null);
  useEffect(() => {
    if (!ending) return;
    const timer = setTimeout(() => setLanded(true), UNROLLED.includes(ending) ? 0 : LANDING_MS);
    return () => clearTimeout(timer);
  }, [ending]);

  const isChoosing = !ending && !pendingRoll(trial);
  const usual = isChoosing ? automaticTrialChoice(trial) : null;
  const draft = usual?.kind !== "attempt" ? null : edit?.attempts === attempts.length ? edit.choice : usual;
  const onDraft = (choice: AttemptChoice) => setEdit({ choice, attempts: attempts.length });
  const drafts = approachesAt(trial).map(
    (approach, index): AttemptChoice =>
      draft?.approach === index
        ? draft
        : { kind: "attempt", approach: index, awakened: suggestedAwakenings(trial, approach) },
  );
  const played = attempts.filter(({ result }) => result !== null).length;
  const read = useRef(Math.max(0, played - 1));
  if (!ending) read.current = played;
  return (
    <>
      <div class="trial-field">
        <SeekerCard trial={trial} draft={draft} shades={shades} />
        <div class="trial-scene">
          <Medallion icon={trialIcon(script.icon)} shades={TRIAL_SHADES} size="huge" />
          <Tale trial={trial} opening={script.text} hint={isFirst && attempts.length === 0 ? TRIAL.hint : null} />
        </div>
      </div>
      <div class="trial-deck">
        <Approaches trial={trial} drafts={drafts} draft={draft} onDraft={onDraft} />
        <Awakenings trial={trial} draft={draft} onDraft={onDraft} />
        <DicePane trial={trial} draft={draft} choose={choose} />
      </div>
      {ending &&
        hasLanded &&
        finale?.(
          <>
            <div class="trial-recap scroll">
              {!UNROLLED.includes(ending) && <Recap trial={trial} from={read.current} />}
              <p class="muted">{TRIAL.ending(ending)}</p>
            </div>
            <p class="tale">{isWon(trial) ? script.won : script.lost}</p>
          </>,
        )}
    </>
  );
}
