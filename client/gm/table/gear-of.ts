import type { GearId } from "../../../shared/content/fabula/gear.ts";
import { type HeroSheet, SLOTS } from "../../../shared/model/hero-sheet.ts";

/** What a hero wears, and then what they carry. */
export const gearOf = ({ equipped, pack }: HeroSheet): GearId[] => [
  ...SLOTS.flatMap((slot) => equipped[slot] ?? []),
  ...pack,
];
