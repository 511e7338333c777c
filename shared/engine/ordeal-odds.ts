import { sparringWith } from "../content/duels/challengers.ts";
import { duellistOf, isDuellistId } from "../content/duels/duellists.ts";
import { PRESETS } from "../content/fabula/presets.ts";
import { ORDEAL_KINDS, type Ordeal, type OrdealPart, resolverOf, scriptOf, scriptsOf } from "../content/ordeals.ts";
import { keysOf } from "../kernel/counts.ts";
import { streamFor } from "../kernel/random.ts";
import { UNHURT } from "../resolvers/duel/figures.ts";
import type { ConflictOdds } from "../resolvers/fabula/odds.ts";
import { type Dice, playOut } from "../resolvers/resolver.ts";
import { setupAgainst } from "../rules/duels/rule.ts";
import { presetSheet } from "../rules/hero/build.ts";
import { noSuchHero, type OddsQuestion } from "../rules/hero/odds.ts";
import { setupFor } from "../rules/ordeals/play.ts";
import { denied, granted, type Ruling } from "../vocabulary/fabula/ruling.ts";
import { standIn } from "./stand-in.ts";

export function ordealCalled(id: string): Ordeal | undefined {
  if (isDuellistId(id)) return { kind: "duel", script: sparringWith(id) };
  const kind = ORDEAL_KINDS.find((one) => Object.hasOwn(scriptsOf(one), id));
  return kind && ({ kind, script: id } as Ordeal);
}

/** In a duel, an archetype or a beast can stand in the hero's place. */
function setupOf(
  ordeal: Ordeal,
  id: string | undefined,
  warband: OddsQuestion["warband"],
): Ruling<OrdealPart<"setup">> {
  const script = scriptOf(ordeal);
  if (id !== undefined && isDuellistId(id) && "foe" in script)
    return granted(setupAgainst(script, { duellist: duellistOf({ base: id }), wounds: UNHURT, power: 0 }));
  const preset = keysOf(PRESETS).find((one) => one === id);
  if (id !== undefined && !preset) return denied(noSuchHero(id));
  if (!preset && !warband) return denied("Each side needs someone on it.");
  const hero = preset ? presetSheet(preset) : null;
  const { view, party } = standIn({ hero, race: "human", units: warband?.units ?? {} });
  const setup = setupFor(view, party, ordeal);
  return setup.ok ? granted(setup.value) : denied(setup.message);
}

/** Plays it many times over. A round is one choice. */
export function simulateOrdeal(ordeal: Ordeal, question: OddsQuestion): Ruling<ConflictOdds> {
  const { heroes, foes, npcs = [], warband, runs, seed, onRun } = question;
  if (foes.length + npcs.length > 1) return denied(`A ${ordeal.kind} is played by itself: name no other foe.`);
  if (heroes.length > 1) return denied(`Only one hero can face a ${ordeal.kind}.`);
  const setup = setupOf(ordeal, heroes[0], warband);
  if (!setup.ok) return setup;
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
