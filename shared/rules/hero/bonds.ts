import type { HeroSheet } from "../../model/hero-sheet.ts";
import { FEELING_PAIRS, type Feeling, MAX_BONDS } from "../../vocabulary/fabula/basics.ts";
import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";

/** Forms a Bond, adds a feeling to one, or turns a feeling into its opposite. */
export function feel(sheet: HeroSheet, towards: string, feeling: Feeling): Ruling<HeroSheet> {
  const held = sheet.bonds.find((bond) => bond.with === towards);
  if (!held) {
    if (sheet.bonds.length >= MAX_BONDS) return denied(`A hero holds at most ${MAX_BONDS} Bonds: let one go first.`);
    return granted({ ...sheet, bonds: [...sheet.bonds, { with: towards, feelings: [feeling] }] });
  }
  if (held.feelings.includes(feeling)) return denied(`That Bond already holds ${feeling}.`);
  const pair: readonly Feeling[] = FEELING_PAIRS.find((both) => both.some((one) => one === feeling)) ?? [];
  const feelings = [...held.feelings.filter((other) => !pair.includes(other)), feeling];
  return granted({ ...sheet, bonds: sheet.bonds.map((bond) => (bond === held ? { with: towards, feelings } : bond)) });
}

export const forget = (sheet: HeroSheet, towards: string): HeroSheet => ({
  ...sheet,
  bonds: sheet.bonds.filter((bond) => bond.with !== towards),
});
