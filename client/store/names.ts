import { BUILDINGS } from "../../shared/content/buildings.ts";
import { ENCOUNTERS } from "../../shared/content/encounters.ts";
import { TASKS } from "../../shared/content/tasks.ts";
import type { Units } from "../../shared/content/units.ts";
import { UNIT_IDS } from "../../shared/content/units.ts";
import { best } from "../../shared/kernel/counts.ts";
import type { View } from "../../shared/model/game.ts";
import type { JobRef, Party } from "../../shared/model/god.ts";
import type { Site } from "../../shared/model/land.ts";
import { buildingsOf } from "../../shared/rules/tribe/effects.ts";
import { settlementAt } from "../../shared/rules/tribe/stores.ts";
import { SHADES } from "../art/heraldry.ts";
import { BEAST_ICONS, ENCOUNTER_ICONS, UNIT_ICONS, WARE_ICONS } from "../art/icons.ts";
import type { Shades } from "../map/picture.ts";
import { HEX, MOVEMENT, WORK } from "../text/phases.ts";
import { WARE_NAMES } from "../text/words.ts";

/** What things in a view are called, and how they look. */

export function partyName({ me }: View, party: Party): string {
  const settlement = settlementAt(me, party.hex);
  const firstHere = me.parties.find(({ hex }) => settlement?.hexes.includes(hex));
  if (settlement && firstHere?.id === party.id) return settlement.name;
  const index = me.parties.findIndex(({ id }) => id === party.id);
  return index === 0 && me.settlements.length === 0 ? MOVEMENT.camp : MOVEMENT.party(index + 1);
}

/** The most numerous kind, and of those the finest. */
export const partyIcon = (units: Units): string =>
  UNIT_ICONS[best(UNIT_IDS.toReversed(), (unit) => units[unit] ?? 0) ?? "tribesman"];

export function jobName({ me, atlas }: View, { task, target }: JobRef): string {
  const { name } = TASKS[task];
  const structure = [...me.projects, ...buildingsOf(me)].find(({ id }) => id === target);
  if (task === "build" && structure) return WORK.build(BUILDINGS[structure.kind].name);
  if (task === "mine" && structure) return WORK.mine(BUILDINGS[structure.kind].name);
  const herd = atlas.sites.find(({ id }) => task === "tame" && id === target);
  const animal = herd?.kind === "herd" ? herd.animal : typeof target === "string" && target;
  return animal ? WORK.withAnimal(name, WARE_NAMES[animal]) : name;
}

export function siteLook(site: Site): { name: string; kind: string; icon: string; shades: Shades } {
  if (site.kind === "mammoth") return { name: HEX.mammoth, kind: "", icon: BEAST_ICONS.mammoth, shades: SHADES.beast };
  if (site.kind === "herd") {
    return { name: HEX.herd(WARE_NAMES[site.animal]), kind: "", icon: WARE_ICONS[site.animal], shades: SHADES.beast };
  }
  const { name, beasts, level } = ENCOUNTERS[site.encounter];
  const icon = ENCOUNTER_ICONS[site.encounter];
  return beasts
    ? { name, kind: HEX.lair(level), icon, shades: SHADES.lair }
    : { name, kind: HEX.find, icon, shades: SHADES.find };
}
