import { SPECIAL_ARTS } from "../../shared/content/trials/arts.ts";
import { appliesTo, approachesAt, isCrossed, sourceFor, usesLeft } from "../../shared/resolvers/trial/figures.ts";
import type { Aid, AttemptChoice, Trial } from "../../shared/resolvers/trial/types.ts";
import { ACTIONS } from "../../shared/vocabulary/trials.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import type { Shades } from "../map/picture.ts";
import { Medallion } from "../widgets/icon.tsx";
import { tip } from "../widgets/tooltip.tsx";
import { NatureDice, Pips } from "./natures.tsx";
import { bearingText, CATEGORY_NAMES, TRIAL } from "./text.ts";

export function SeekerCard({ trial, draft, shades }: { trial: Trial; draft: AttemptChoice | null; shades: Shades }) {
  const { seeker } = trial;
  const approach = draft && approachesAt(trial)[draft.approach];
  const lookOf = (aid: Aid) =>
    !approach ? "" : isCrossed(aid, approach) ? "bad" : appliesTo(aid, approach) ? "gilt" : "muted";
  return (
    <section class="panel seeker" aria-label={seeker.name}>
      <header>
        <Medallion icon={fabulaIcon(seeker.icon)} shades={shades} size="large" />
        <h2>{seeker.name}</h2>
      </header>
      <NatureDice
        seeker={seeker}
        lit={approach ? [sourceFor(seeker, approach), ACTIONS[approach.action].response] : undefined}
      />
      {seeker.conditions.map((source) => (
        <p key={source} class="bad">
          {TRIAL.condition(source)}
        </p>
      ))}
      <ul class="aids scroll">
        {seeker.aids.map((aid) => (
          <li key={aid.id} class={`line ${lookOf(aid)}`} {...tip(bearingText(aid.tags, aid.trigger))}>
            <span>
              <b>{aid.name}</b> <small>{aid.durability === 0 ? TRIAL.broken : CATEGORY_NAMES[aid.category]}</small>
            </span>
            <Pips lit={usesLeft(trial, aid)} of={aid.tier} label={TRIAL.uses(usesLeft(trial, aid), aid.tier)} />
          </li>
        ))}
        {seeker.arts.map(({ name }) => (
          <li key={name} class="art" {...tip(Object.values(SPECIAL_ARTS).find((art) => art.name === name)?.text)}>
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
