import type { EncounterRef } from "../content/encounters.ts";
import type { Ordeal } from "../content/ordeals.ts";
import type { Units } from "../content/units.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Animal } from "../vocabulary/goods.ts";
import type { Settlement } from "./god.ts";
import type { Peril } from "./hero.ts";

/**
 * The map and all that stands on it as the turn opened. The world holds the whole of it, and each god's atlas
 * holds what that god has seen.
 */
export interface Land {
  terrain: readonly string[];
  roads: readonly Hex[];
  bridges: readonly Hex[];
  sites: readonly Site[];
  parties: readonly SeenParty[];
  settlements: readonly SeenSettlement[];
}

/** `runByGm` marks a peril whose foes the GM plays, and `prey` is the seat that a hunter is after. */
export type Site = { id: number; hex: Hex; runByGm?: true; prey?: number } & (
  | { kind: "encounter"; encounter: EncounterRef }
  | { kind: "peril"; peril: Peril }
  | { kind: "ordeal"; ordeal: Ordeal }
  | { kind: "herd"; animal: Animal }
  | { kind: "mammoth" }
);

export interface SeenParty {
  seat: number;
  id: number;
  hex: Hex;
  units: Units;
  safeUntil: number;
}

export interface SeenSettlement extends Settlement {
  seat: number;
}

export type OrdealSite = Extract<Site, { kind: "ordeal" }>;

export type VillainSite = Extract<Site, { kind: "peril" }> & { peril: Extract<Peril, { kind: "villain" }> };

export const villainSites = (sites: readonly Site[]): VillainSite[] =>
  sites.filter((site): site is VillainSite => site.kind === "peril" && site.peril.kind === "villain");
