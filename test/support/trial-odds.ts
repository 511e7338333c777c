import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { TRIALS } from "../../shared/content/trials/trials.ts";
import { standIn } from "../../shared/engine/stand-in.ts";
import { keysOf, sum } from "../../shared/kernel/counts.ts";
import { appliesTo } from "../../shared/resolvers/trial/figures.ts";
import { presetSheet } from "../../shared/rules/hero/build.ts";
import { ordealOdds } from "../../shared/rules/ordeals/odds.ts";
import { heroSeeker } from "../../shared/rules/trials/seekers.ts";

/** Every preset, as it starts, in every trial. One `fits` who has an Aspect for some approach of each challenge. */
export const trialPairings = () =>
  keysOf(PRESETS).flatMap((hero) => {
    const { view, party } = standIn({ hero: presetSheet(hero), race: "human", units: {} });
    const { aids } = heroSeeker(view.me.hero);
    return keysOf(TRIALS).map((trial) => ({
      hero,
      trial,
      level: TRIALS[trial].level,
      fits: TRIALS[trial].challenges.every(({ approaches }) =>
        approaches.some((approach) => aids.some((aid) => appliesTo(aid, approach))),
      ),
      odds: ordealOdds(view, party, { kind: "trial", script: trial }).value,
    }));
  });

export const meanOdds = (pairings): number => sum(pairings, ({ odds }) => odds) / pairings.length;

/** The mean odds of each hero, or of each trial. */
export const meanOddsBy = (pairings, key: "hero" | "trial"): [string, number][] =>
  [...new Set<string>(pairings.map((one) => one[key]))].map((id) => [
    id,
    meanOdds(pairings.filter((one) => one[key] === id)),
  ]);
