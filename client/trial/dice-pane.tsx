import { useState } from "preact/hooks";
import { attemptChance } from "../../shared/resolvers/trial/automatic.ts";
import { diceTotal, HONE_DIE, isPerfect, passes, powerToPass, rollTotal } from "../../shared/resolvers/trial/checks.ts";
import { checkFor, pendingRoll } from "../../shared/resolvers/trial/figures.ts";
import { ifAccepted, trialOdds } from "../../shared/resolvers/trial/odds.ts";
import { approachIn } from "../../shared/resolvers/trial/trial.ts";
import type { AttemptChoice, NatureCheck, NatureRoll, Trial, TrialChoice } from "../../shared/resolvers/trial/types.ts";
import { useSpoken } from "../access/speech.ts";
import { Control, Pane } from "../conflict/controls.tsx";
import { Polyhedron } from "../conflict/polyhedron.tsx";
import { useCues } from "../sound/use-cues.ts";
import { ROLL } from "../text/conflict.ts";
import { percent, signed } from "../text/words.ts";
import { Gem } from "../widgets/icon.tsx";
import { TRIAL } from "./text.ts";

function Throw({ roll }: { roll: NatureRoll }) {
  const { sizes, faces, honed, dropped, needed } = roll;
  const total = rollTotal(roll);
  const bonus = total - diceTotal(roll);
  const isHoned = diceTotal(roll) > faces[0] + faces[1];
  const asides = [
    honed !== null && TRIAL.honed(honed, isPerfect(roll)),
    ...dropped.map((face) => face && TRIAL.bloomed(face)),
  ];
  return (
    <div role="img" aria-label={`${ROLL.spoken(faces, total)} ${TRIAL.needs(needed)}`}>
      <div class="throw">
        <span class={isHoned ? "pair outdone" : "pair"}>
          <Polyhedron size={sizes[0]} face={faces[0]} look="first" />
          <Polyhedron size={sizes[1]} face={faces[1]} look="second" />
        </span>
        {honed !== null && <Polyhedron size={HONE_DIE} face={honed} look={isHoned ? "hone" : "hone outdone"} />}
        <span class="sum">{bonus !== 0 && signed(bonus)} =</span>
        <span class="sum total">
          <b class={passes(roll) ? "good" : "bad"}>{total}</b>
          <span class="note">{TRIAL.needs(needed)}</span>
        </span>
      </div>
      <p class="sum note">{asides.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

/** The dice of the drafted approach, before anything has been rolled. */
const InHand = ({ check: { sizes, hones } }: { check: NatureCheck }) => (
  <div class="throw in-hand">
    <Polyhedron size={sizes[0]} face={sizes[0]} look="first" />
    <Polyhedron size={sizes[1]} face={sizes[1]} look="second" />
    {hones > 0 && <Polyhedron size={HONE_DIE} face={HONE_DIE} look="hone" />}
  </div>
);

interface DicePaneProps {
  trial: Trial;
  draft: AttemptChoice | null;
  choose(choice: TrialChoice): void;
}

export function DicePane({ trial, draft, choose }: DicePaneProps) {
  const [isLeaving, setLeaving] = useState(false);
  const attempt = trial.attempts.at(-1);
  const [roll, pending] = [attempt?.rolls.at(-1), pendingRoll(trial)];
  const spoken = useSpoken<HTMLDivElement>();
  const thrown = `${trial.attempts.length} ${attempt?.rolls.length}`;
  const throws = trial.attempts.flatMap(({ rolls }) => rolls);
  useCues(throws, throws.length, () => "dice");
  const verdict = roll && (
    <b key={thrown} class={`sum ${passes(roll) ? "good" : "bad"}`}>
      {attempt?.result ? TRIAL.verdicts[attempt.result] : TRIAL.short(roll.needed - rollTotal(roll))}
    </b>
  );
  const approach = draft && approachIn(trial, { challenge: trial.at, approach: draft.approach });
  const after = pending && ifAccepted(trial);
  const isOpen = !pending && !trial.ending;
  const giveUp = () => choose({ kind: "giveUp" });
  return (
    <Pane
      look={roll ? "roll-pane" : "roll-pane unrolled"}
      title={roll?.against ? TRIAL.against(roll.against) : TRIAL.dice}
      aside={verdict}
    >
      <div ref={spoken} class="felt">
        {roll ? (
          <Throw key={thrown} roll={roll} />
        ) : (
          draft && approach && <InHand check={checkFor(trial, approach, draft.awakened)} />
        )}
      </div>
      <div class="answers">
        {pending && after && (
          <>
            <Control look="button go" onClick={() => choose({ kind: "intervene" })}>
              <Gem /> {TRIAL.intervene(powerToPass(pending))}
              <small>{TRIAL.intervened}</small>
            </Control>
            <Control look="button go gold" isDefault onClick={() => choose({ kind: "accept" })}>
              {TRIAL.accept}
              <small>{TRIAL.accepted(after.ending ? null : percent(trialOdds(after)))}</small>
            </Control>
          </>
        )}
        {draft && approach && !isLeaving && (
          <Control look="button go gold" isDefault onClick={() => choose(draft)}>
            {TRIAL.attempt(percent(attemptChance(trial, approach, draft.awakened)))}
            <small>{TRIAL.toWin(percent(trialOdds(trial, draft)))}</small>
          </Control>
        )}
        {isOpen && isLeaving && (
          <Control look="button go danger" onClick={giveUp}>
            {TRIAL.giveUpSure}
          </Control>
        )}
        {isOpen && (
          <Control
            look="button"
            hint={isLeaving ? undefined : TRIAL.giveUpHint}
            isDefault={!draft || isLeaving}
            onClick={draft ? () => setLeaving(!isLeaving) : giveUp}
          >
            {isLeaving ? TRIAL.goOn : TRIAL.giveUp}
          </Control>
        )}
      </div>
    </Pane>
  );
}
