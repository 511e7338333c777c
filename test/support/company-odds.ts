import { CONFLICT_ENCOUNTERS } from "../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { pick, streamFor } from "../../shared/kernel/random.ts";
import { simulateConflicts } from "../../shared/resolvers/fabula/odds.ts";
import { presetSheet } from "../../shared/rules/hero/build.ts";
import { oppositionIn } from "../../shared/rules/hero/challenge.ts";
import { FOUR_TRIBESMEN } from "../../shared/rules/hero/odds.ts";
import { heroParticipant } from "../../shared/rules/hero/participant.ts";
import { warbandParticipant } from "../../shared/rules/hero/warband.ts";
import { scaledFoes, scaledScene } from "../../shared/rules/joint/scaling.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";

/** Plays each level 3 encounter `runs` times. Each god brings a random starting hero and four tribesmen. */
export function companyOdds(gods: number, runs: number, seed: string) {
  const random = streamFor("company", seed, gods);
  const fightersOf = (patron: number) =>
    [
      heroParticipant(presetSheet(pick(random, keysOf(PRESETS))), `hero${patron}`),
      warbandParticipant(FOUR_TRIBESMEN, `warband${patron}`),
    ].map((fighter) => ({ ...fighter, patron }));
  const hardest = Object.values(CONFLICT_ENCOUNTERS).filter(({ level }) => level === 3);
  const setups = hardest.flatMap((encounter) =>
    Array.from({ length: runs }, () => {
      const heroes = [...Array(gods).keys()].flatMap(fightersOf);
      const usual = oppositionIn(encounter);
      const [foes, scene] = [scaledFoes(usual.foes, 0, heroes.length), scaledScene(usual.scene, 0, heroes.length)];
      return { heroes, foes, scene, settings: STANDARD_SETTINGS, power: [], lore: {} };
    }),
  );
  return simulateConflicts(setups, setups.length, seed);
}
