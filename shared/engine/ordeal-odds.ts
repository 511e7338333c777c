import { PRESETS } from "../content/fabula/presets.ts";
import { ORDEAL_KINDS, type Ordeal, resolverOf, scriptsOf } from "../content/ordeals.ts";
import { keysOf } from "../kernel/counts.ts";
import { streamFor } from "../kernel/random.ts";
import type { ConflictOdds } from "../resolvers/fabula/odds.ts";
import { type Dice, playOut } from "../resolvers/resolver.ts";
import { presetSheet } from "../rules/hero/build.ts";
import { noSuchHero, type OddsQuestion } from "../rules/hero/odds.ts";
import { setupFor } from "../rules/ordeals/play.ts";
import { denied, granted, type Ruling } from "../vocabulary/fabula/ruling.ts";
import { standIn } from "./stand-in.ts";

export function ordealCalled(id: string): Ordeal | undefined {
  const kind = ORDEAL_KINDS.find((one) => Object.hasOwn(scriptsOf(one), id));
  return kind && ({ kind, script: id } as Ordeal);
}

/** Plays it many times over. A round is one choice. */
export function simulateOrdeal(ordeal: Ordeal, question: OddsQuestion): Ruling<ConflictOdds> {
  const { heroes, foes, npcs = [], warband, runs, seed, onRun } = question;
  if (foes.length + npcs.length > 1) return denied(`A ${ordeal.kind} is played by itself: name no other foe.`);
  if (heroes.length > 1) return denied(`Only one hero can face a ${ordeal.kind}.`);
  const preset = keysOf(PRESETS).find((id) => id === heroes[0]);
  if (heroes[0] !== undefined && !preset) return denied(noSuchHero(heroes[0]));
  if (!preset && !warband) return denied("Each side needs someone on it.");
  const hero = preset ? presetSheet(preset) : null;
  const { view, party } = standIn({ hero, race: "human", units: warband?.units ?? {} });
  const setup = setupFor(view, party, ordeal);
  if (!setup.ok) return denied(setup.message);
  const resolver = resolverOf(ordeal.kind);
  let [wins, choices] = [0, 0];
  const counting: typeof resolver = {
    ...resolver,
    apply(...play) {
      choices++;
      resolver.apply(...play);
    },
  };
  const random = streamFor(seed, "ordeal");
  const dice: Dice = () => random;
  for (let run = 1; run <= runs; run++) {
    wins += Number(playOut(counting, resolver.start(setup.value, dice), dice).hasWon);
    onRun?.(run);
  }
  return granted({ runs, winRate: wins / runs, meanRounds: choices / runs });
}
