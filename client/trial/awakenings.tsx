import { keysOf } from "../../shared/kernel/counts.ts";
import { attemptChance } from "../../shared/resolvers/trial/automatic.ts";
import { attemptFault } from "../../shared/resolvers/trial/choices.ts";
import { appliesTo, approachesAt, pendingRoll, sourceFor, usesLeft } from "../../shared/resolvers/trial/figures.ts";
import { ifAccepted } from "../../shared/resolvers/trial/odds.ts";
import { type Aid, AWAKENINGS, type Awakened } from "../../shared/resolvers/trial/types.ts";
import { ACTIONS } from "../../shared/vocabulary/trials.ts";
import { Pane } from "../conflict/controls.tsx";
import { percent } from "../text/words.ts";
import type { DraftProps } from "./approaches.tsx";
import { Pips } from "./natures.tsx";
import { AWAKENING_GROUPS, harmText, TRIAL } from "./text.ts";

function Consequence({ trial }: Pick<DraftProps, "trial">) {
  const { attempts, ending, shift } = ifAccepted(trial);
  const harm = attempts.at(-1)?.harm;
  return (
    <Pane look="consequence" title={TRIAL.ifAccepted}>
      <p>
        <span class="bad">{harm && harmText(harm)}</span> {ending ? TRIAL.wouldEnd : TRIAL.closes(shift > trial.shift)}
      </p>
    </Pane>
  );
}

/** What each Aspect and keepsake that fits the drafted approach is to do. */
export function Awakenings({ trial, draft, onDraft }: DraftProps) {
  const approach = draft && approachesAt(trial)[draft.approach];
  if (pendingRoll(trial)) return <Consequence trial={trial} />;
  if (!draft || !approach) return <Pane look="awakenings idle" title={TRIAL.awaken} />;
  const aids = trial.seeker.aids.filter((aid) => appliesTo(aid, approach) && usesLeft(trial, aid) > 0);
  const natures = [sourceFor(trial.seeker, approach), ACTIONS[approach.action].response] as const;
  const row = (aid: Aid) => {
    const others: Awakened = Object.fromEntries(Object.entries(draft.awakened).filter(([, id]) => id !== aid.id));
    const options = [
      { id: "", name: TRIAL.unused, awakened: others },
      ...AWAKENINGS.map((id) => ({ id, name: TRIAL.awakening(id, ...natures), awakened: { ...others, [id]: aid.id } })),
    ].filter(({ awakened }) => attemptFault(trial, { ...draft, awakened }) === null);
    const optionsAmong = (ids: string[]) =>
      options
        .filter(({ id }) => ids.includes(id))
        .map(({ id, name, awakened }) => (
          <option key={id} value={id}>
            {name} · {percent(attemptChance(trial, approach, awakened))}
          </option>
        ));
    const left = usesLeft(trial, aid);
    return (
      <div key={aid.id} class="line">
        <b>
          {aid.name} <Pips lit={left} of={aid.tier} label={TRIAL.uses(left, aid.tier)} />
        </b>
        <select
          aria-label={TRIAL.awakenWith(aid.name)}
          value={keysOf(draft.awakened).find((id) => draft.awakened[id] === aid.id) ?? ""}
          onChange={({ currentTarget }) =>
            onDraft({ ...draft, awakened: options.find(({ id }) => id === currentTarget.value)?.awakened ?? others })
          }
        >
          {optionsAmong([""])}
          {AWAKENING_GROUPS.map(([text, ids]) => (
            <optgroup key={text} label={text}>
              {optionsAmong(ids)}
            </optgroup>
          ))}
        </select>
      </div>
    );
  };
  return (
    <Pane look="awakenings" title={TRIAL.awaken} aside={TRIAL.callsOn(approach.tags)}>
      <div class="scroll">{aids.length > 0 ? aids.map(row) : <p class="muted">{TRIAL.nothingFits}</p>}</div>
      {aids.length > 0 && <p class="note">{TRIAL.awakenHint}</p>}
    </Pane>
  );
}
