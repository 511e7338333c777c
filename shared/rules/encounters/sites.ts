import { encounterOf, isGuarded } from "../../content/encounters.ts";
import type { Units } from "../../content/units.ts";
import { addTo } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import type { BattleRecord } from "../../resolvers/battle/types.ts";
import { grant } from "../tribe/rewards.ts";

/** It is gone for this god now, and for the others at the close. */
export function clearSite(draft: Draft, site: number): void {
  draft.me.thisTurn.sitesCleared.push(site);
  draft.atlas = { ...draft.atlas, sites: draft.atlas.sites.filter(({ id }) => id !== site) };
  draft.sealed = true;
}

export function countEncounter({ deeds }: God, level: number): void {
  addTo(deeds, "encounters", 1);
  if (level >= 2) addTo(deeds, "hardEncounters", 1);
}

interface Ending {
  won: boolean;
  lost: Units;
  battle: BattleRecord | null;
}

export const unopposed = (): Ending => ({ won: true, lost: {}, battle: null });

export function concludeEncounter(draft: Draft, party: Party, siteId: number | null, ending: Ending): void {
  const { me } = draft;
  const site = draft.atlas.sites.find(({ id }) => id === siteId);
  if (site?.kind !== "encounter") return;
  const { hex, encounter } = site;
  me.journal.push({ kind: "encounter", hex, encounter, ...ending });
  if (!ending.won) return;
  clearSite(draft, site.id);
  countEncounter(me, encounterOf(encounter).level);
  grant(draft, encounterOf(encounter).reward, hex, party);
}

/** A party that walks onto a find needs no order to pick it up. */
export function exploreFindAt(draft: Draft, party: Party): void {
  const site = draft.atlas.sites.find((found) => found.hex === party.hex && found.kind === "encounter");
  if (site?.kind === "encounter" && !isGuarded(site.encounter)) {
    concludeEncounter(draft, party, site.id, unopposed());
  }
}
