import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { CREATURES } from "../../shared/content/fabula/creatures.ts";
import { CONFLICT_ENCOUNTERS } from "../../shared/content/fabula/encounters.ts";
import { ordealCalled, simulateOrdeal } from "../../shared/engine/ordeal-odds.ts";
import { conflictOdds, FOUR_TRIBESMEN, type OddsQuestion } from "../../shared/rules/hero/odds.ts";
import { npcParticipant } from "../../shared/rules/npc/participant.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { MAX_SIDE } from "./flags.ts";
import { readNpcFile, warnOfSkipped } from "./npc.ts";
import { progressBar } from "./progress.ts";
import { formatTable } from "./table.ts";

export interface OddsFlags {
  hero?: string[];
  foe: string[];
  warband: number;
  tactical?: boolean;
  runs: number;
  seed?: string;
  json?: boolean;
}

/** An id wins over a file of the same name. No id has a dot or a slash, so such a word is a file even if it is missing. */
const isFile = (foe: string): boolean =>
  !Object.hasOwn(CREATURES, foe) &&
  !Object.hasOwn(CONFLICT_ENCOUNTERS, foe) &&
  !ordealCalled(foe) &&
  (/[./\\]/.test(foe) || existsSync(foe));

export async function printOdds(flags: OddsFlags): Promise<void> {
  const { hero: heroes = [], foe: foes, warband, tactical = false, runs, json } = flags;
  const { seed = randomBytes(6).toString("hex") } = flags;
  const ids = foes.filter((foe) => !isFile(foe));
  const files = await Promise.all(foes.filter(isFile).map(readNpcFile));
  const npcs = files.flatMap((file) => file.npcs.map(({ npc }) => npc));
  const count = ids.length + npcs.length;
  if (count > MAX_SIDE) throw new Error(`That makes ${count} foes. Give at most ${MAX_SIDE}.`);
  const bar = progressBar("{bar} {value}/{total} runs");
  bar.start(runs, 0);
  const question: OddsQuestion = {
    heroes,
    foes: ids,
    npcs: npcs.map((npc, index) => npcParticipant(npc, `npc:${npc.name}`, `npc${index + 1}`)),
    runs,
    seed,
    warband: warband > 0 ? { ...FOUR_TRIBESMEN, units: { tribesman: warband } } : null,
    settings: { ...STANDARD_SETTINGS, tactical },
    onRun: (played) => bar.update(played),
  };
  const [ordeal] = ids.flatMap((id) => ordealCalled(id) ?? []);
  const odds = ordeal ? simulateOrdeal(ordeal, question) : conflictOdds(question);
  bar.stop();
  if (!odds.ok) throw new Error(odds.reason);
  files.forEach(warnOfSkipped);
  if (files.some((file) => file.npcs.some(({ review }) => review.length > 0))) {
    console.error("note: what a sheet says only in prose is not played; `worlds-fable npc FILE` lists it");
  }
  const { winRate, meanRounds } = odds.value;
  const row = [
    heroes.join(" "),
    warband,
    foes.join(" "),
    seed,
    runs,
    `${(100 * winRate).toFixed(1)}%`,
    meanRounds.toFixed(2),
  ];
  console.log(json ? JSON.stringify(odds.value) : formatTable(HEAD, [row]));
}

const HEAD = ["Heroes", "Warband", "Foes", "Seed", "Runs", "Win rate", "Mean rounds"];
