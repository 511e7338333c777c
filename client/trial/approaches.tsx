import { totalOf } from "../../shared/kernel/counts.ts";
import { attemptChance } from "../../shared/resolvers/trial/automatic.ts";
import { chanceToPass } from "../../shared/resolvers/trial/checks.ts";
import { attemptFault } from "../../shared/resolvers/trial/choices.ts";
import { checkFor, costOf, harmTo, qualmAt } from "../../shared/resolvers/trial/figures.ts";
import { approachIn } from "../../shared/resolvers/trial/trial.ts";
import type { AttemptChoice, Trial } from "../../shared/resolvers/trial/types.ts";
import { ACTIONS } from "../../shared/vocabulary/trials.ts";
import { Control, Pane } from "../conflict/controls.tsx";
import { fortuneText } from "../ordeal/text.ts";
import { percent, signed, waresText } from "../text/words.ts";
import { NATURE_NAMES, TRIAL } from "./text.ts";

export interface DraftProps {
  trial: Trial;
  /** Null while a roll waits, and once it is over. */
  draft: AttemptChoice | null;
  onDraft(choice: AttemptChoice): void;
}

function Card({ trial, draft, onDraft, choice }: DraftProps & { choice: AttemptChoice }) {
  const { seeker } = trial;
  const approach = approachIn(trial, { challenge: trial.at, approach: choice.approach });
  const { name, response } = ACTIONS[approach.action];
  const { source, sizes, bonus, needed } = checkFor(trial, approach, choice.awakened);
  const [cost, qualm] = [costOf(seeker, approach), qualmAt(seeker, approach)];
  const gain = fortuneText(approach.gain ?? {});
  const fault = attemptFault(trial, choice);
  const tried = trial.attempts.find((one) => one.challenge === trial.at && one.approach === choice.approach);
  const isTaken = tried?.result === null;
  const terms = (
    <>
      {totalOf(cost) > 0 && <span>{TRIAL.cost(waresText(cost))}</span>}
      {gain && <span class="good">{TRIAL.gain(gain)}</span>}
      {qualm && <span class="bad">{TRIAL.crosses(qualm.name, percent(chanceToPass(qualm.check)))}</span>}
      {harmTo(trial, source) === "condition" && <span class="bad">{TRIAL.ruinous(source)}</span>}
    </>
  );
  return (
    <Control
      look="approach"
      pressed={isTaken || draft?.approach === choice.approach}
      reason={isTaken ? null : fault}
      hint={TRIAL.callsOn(approach.tags)}
      onClick={() => draft && onDraft(choice)}
    >
      <b class="deed">{approach.name}</b>
      <span class="formula">
        {name}: <span class="first">{`${NATURE_NAMES[source]} d${sizes[0]}`}</span> +{" "}
        <span class="second">{`${NATURE_NAMES[response]} d${sizes[1]}`}</span> {bonus !== 0 && signed(bonus)}
      </span>
      <span class="terms">{tried?.result ? TRIAL.tried : terms}</span>
      <span class="chance">
        <b>{fault ? "–" : percent(attemptChance(trial, approach, choice.awakened))}</b>
        <span class="note">{TRIAL.needs(needed)}</span>
      </span>
    </Control>
  );
}

/** `drafts` holds each approach as it would be attempted. */
export const Approaches = ({ drafts, ...props }: DraftProps & { drafts: AttemptChoice[] }) => (
  <Pane look="approaches" title={TRIAL.approaches}>
    <div class="ways" key={props.trial.at}>
      {!props.trial.ending && drafts.map((choice) => <Card key={choice.approach} {...props} choice={choice} />)}
    </div>
  </Pane>
);
