import type { OrdealResult } from "../../shared/model/ordeal.ts";
import type { Fortune } from "../../shared/vocabulary/trials.ts";
import { PERIL, RESULT } from "../text/hero.ts";
import { type Line, line, rewardText } from "../text/lines.ts";
import { listOf, people } from "../text/words.ts";

export const ORDEAL = {
  kind: (name: string, level: number) => `${name}, level ${level}`,
  chance: (chance: string, who: string) => `${chance} to win with ${who}, before any Power.`,
  thisParty: "this party",
  autoHint: "Plays the rest for you. It never spends your Power.",
  over: "It is over.",
  lost: (what: string) => `Lost: ${what}.`,
};

export const fortuneText = ({ goods, people: count, power }: Fortune): string =>
  listOf([rewardText({ goods }), count ? people(count) : "", rewardText({ power })].filter(Boolean));

export function ordealSentences({ reward, levels, toll, notes }: OrdealResult): string[] {
  const gains = [rewardText(reward), levels > 0 && PERIL.levels(levels)].filter(Boolean).join("; ");
  const losses = rewardText({ ...toll, units: Object.keys(toll.units).length > 0 ? toll.units : undefined });
  return [gains && RESULT.gained(gains), losses && ORDEAL.lost(losses), ...notes].filter(Boolean);
}

export const ordealLine = (name: string, result: OrdealResult): Line =>
  line(
    result.hasWon ? "good" : "bad",
    [`${name}: ${result.hasWon ? "won" : "lost"}.`, ...ordealSentences(result)].join(" "),
  );
