import { BUILDINGS } from "../../shared/content/buildings.ts";
import { encounterOf } from "../../shared/content/encounters.ts";
import { VILLAINS } from "../../shared/content/fabula/villains.ts";
import { TASKS } from "../../shared/content/tasks.ts";
import type { Units } from "../../shared/content/units.ts";
import { foremostUnit } from "../../shared/fable/scenes.ts";
import { best, keysOf } from "../../shared/kernel/counts.ts";
import type { View } from "../../shared/model/game.ts";
import type { JobRef, Party } from "../../shared/model/god.ts";
import type { Peril } from "../../shared/model/hero.ts";
import type { Site } from "../../shared/model/land.ts";
import { boutOf, delveOf, describePeril, dungeonOf, hasVillain } from "../../shared/rules/adventure/perils.ts";
import { buildingsOf } from "../../shared/rules/tribe/effects.ts";
import { settlementAt } from "../../shared/rules/tribe/stores.ts";
import { fabulaIcon } from "../art/fabula-icons.ts";
import { SHADES } from "../art/heraldry.ts";
import { BEAST_ICONS, ENCOUNTER_ICONS, UNIT_ICONS, WARE_ICONS } from "../art/icons.ts";
import { PERIL_ICONS } from "../art/rite-icons.ts";
import { FATE } from "../fate/text.ts";
import type { Shades } from "../map/picture.ts";
import { ordealLook } from "../ordeal/kinds.ts";
import { PERIL } from "../text/hero.ts";
import { HEX, MOVEMENT, WORK } from "../text/phases.ts";
import { WARE_NAMES } from "../text/words.ts";

/** What things in a view are called, and how they look. */

export function partyName({ me }: View, party: Party): string {
  if (me.hero && party.id === me.hero.alone?.id) return me.hero.sheet.name;
  const settlement = settlementAt(me, party.hex);
  const firstHere = me.parties.find(({ hex }) => settlement?.hexes.includes(hex));
  if (settlement && firstHere?.id === party.id) return settlement.name;
  const index = me.parties.findIndex(({ id }) => id === party.id);
  return index === 0 && me.settlements.length === 0 ? MOVEMENT.camp : MOVEMENT.party(index + 1);
}

export const partyIcon = (units: Units): string => UNIT_ICONS[foremostUnit(units)];

export const ownPartyIcon = ({ me }: View, party: Party): string =>
  me.hero && party.id === me.hero.alone?.id ? fabulaIcon(me.hero.sheet.icon) : partyIcon(party.units);

export function jobName({ me, atlas }: View, { task, target }: JobRef): string {
  const { name } = TASKS[task];
  const structure = [...me.projects, ...buildingsOf(me)].find(({ id }) => id === target);
  if (task === "build" && structure) return WORK.build(BUILDINGS[structure.kind].name);
  if (task === "mine" && structure) return WORK.mine(BUILDINGS[structure.kind].name);
  const herd = atlas.sites.find(({ id }) => task === "tame" && id === target);
  const animal = herd?.kind === "herd" ? herd.animal : typeof target === "string" && target;
  return animal ? WORK.withAnimal(name, WARE_NAMES[animal]) : name;
}

interface SiteLook {
  name: string;
  kind: string;
  icon: string;
  shades: Shades;
  /** Of a place that must be fought for. */
  level?: number;
}

function perilLook(peril: Peril): SiteLook {
  const { name, level } = describePeril(peril);
  const kind = PERIL.kinds[hasVillain(peril) ? "villain" : peril.kind](level);
  const face = peril.kind === "conflict" && boutOf(peril.encounter).icon;
  if (face)
    return { name, kind, level, icon: fabulaIcon(face), shades: SHADES[hasVillain(peril) ? "villain" : "peril"] };
  if (peril.kind !== "villain") return { name, kind, level, icon: PERIL_ICONS[peril.kind], shades: SHADES.peril };
  const { icon, forms } = VILLAINS[peril.villain];
  return { name: forms[peril.stage].name, kind, level, icon: fabulaIcon(icon), shades: SHADES.villain };
}

export function delveText({ me }: View, site: number, peril: Peril): string {
  if (peril.kind !== "dungeon") return "";
  const { rooms, danger: threat } = dungeonOf(peril);
  const { room, danger } = delveOf(me, site);
  return `${PERIL.rooms(room, rooms)} ${PERIL.danger(threat.name, danger, threat.size)}`;
}

export function siteLook(site: Site): SiteLook {
  if (site.kind === "peril") return perilLook(site.peril);
  if (site.kind === "ordeal") return ordealLook(site.ordeal);
  if (site.kind === "mammoth") return { name: HEX.mammoth, kind: "", icon: BEAST_ICONS.mammoth, shades: SHADES.beast };
  if (site.kind === "herd") {
    return { name: HEX.herd(WARE_NAMES[site.animal]), kind: "", icon: WARE_ICONS[site.animal], shades: SHADES.beast };
  }
  const { name, beasts, army, level } = encounterOf(site.encounter);
  if (army) return { name, kind: FATE.army(level), level, icon: partyIcon(army.units), shades: SHADES.lair };
  const beast = best(keysOf(beasts ?? {}), (id) => beasts?.[id] ?? 0);
  const composed = beast ? BEAST_ICONS[beast] : ENCOUNTER_ICONS.standingStones;
  const icon = typeof site.encounter === "string" ? ENCOUNTER_ICONS[site.encounter] : composed;
  return beasts
    ? { name, kind: HEX.lair(level), level, icon, shades: SHADES.lair }
    : { name, kind: HEX.find, icon, shades: SHADES.find };
}
