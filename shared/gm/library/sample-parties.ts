import type { Units } from "../../content/units.ts";
import { presetSheet } from "../../rules/hero/build.ts";
import { automaticLevel, levelUp } from "../../rules/hero/levels.ts";
import { STANDARD_SETTINGS } from "../../vocabulary/fabula/scene.ts";
import type { TestParty } from "../difficulty.ts";

/** Parties to try a design against where there is no game. `level` is the hero's. */
export const SAMPLE_PARTIES = {
  early: { level: 5, units: { tribesman: 4 } },
  middle: { level: 10, units: { warrior: 3, archer: 2 } },
  late: { level: 20, units: { champion: 1, warrior: 4, archer: 3 } },
} satisfies Record<string, { level: number; units: Units }>;

export function sampleParty(id: keyof typeof SAMPLE_PARTIES): TestParty {
  const { level, units } = SAMPLE_PARTIES[id];
  let hero = presetSheet("ysolde");
  for (let reached = hero.skills.length; reached < level; reached++) {
    const skill = automaticLevel(hero);
    const next = skill && levelUp(hero, skill);
    if (next?.ok) hero = next.value;
  }
  return { hero, race: "human", traits: [], units, armour: 0, settings: STANDARD_SETTINGS };
}
