import type { ConflictReward } from "../../shared/content/fabula/encounter.ts";
import { GEAR } from "../../shared/content/fabula/gear.ts";
import { entriesOf } from "../../shared/kernel/counts.ts";
import { counted, listOf, unitsText, wareText } from "./words.ts";

export type Tone = "good" | "bad" | "plain" | "great";

/** A line of the chronicle. */
export interface Line {
  text: string;
  tone: Tone;
}

export const line = (tone: Tone, text: string): Line => ({ tone, text });

export const rewardText = ({ goods = {}, units, power, technologies, reveals, coins, gear }: ConflictReward): string =>
  listOf(
    [
      ...entriesOf(goods).map(([good, amount]) => wareText(good, amount)),
      units && unitsText(units),
      power && `${power} Power`,
      technologies && counted(technologies, "technology", "technologies"),
      reveals && "a vision of the land",
      coins && counted(coins, "coin"),
      gear && `the ${GEAR[gear].name}`,
    ].filter((part) => typeof part === "string"),
  );
