import { VILLAINS } from "../content/fabula/villains.ts";
import { UNIT_IDS, type Units } from "../content/units.ts";
import { best, keysOf, sum, totalOf } from "../kernel/counts.ts";
import type { Ground, Leaf, Realm, Scene, SceneChange } from "../model/fable.ts";
import type { Game, Section } from "../model/game.ts";
import { villainSites } from "../model/land.ts";
import { rankOf } from "../rules/growth/plots.ts";
import { peopleIn } from "../rules/tribe/people.ts";
import { allGoodsOf } from "../rules/tribe/stores.ts";
import { measuresOf } from "../rules/wonders/goals.ts";
import { UNEXPLORED } from "../world/terrain.ts";

/** The most numerous kind, and of those the finest. */
export const foremostUnit = (units: Units) => best(UNIT_IDS.toReversed(), (unit) => units[unit] ?? 0) ?? "tribesman";

function realmOf({ god, atlas }: Section): Realm {
  const { population = 0, soldiers = 0, buildings = 0, technologies = 0 } = measuresOf(god);
  return {
    xp: god.xp,
    age: god.age,
    people: population,
    soldiers,
    buildings,
    technologies,
    goods: totalOf(allGoodsOf(god)),
    explored: sum(atlas.terrain, (row) => row.replaceAll(UNEXPLORED, "").length),
    bands: god.parties.map(({ id, hex, units }) => ({ id, hex, unit: foremostUnit(units), people: peopleIn(units) })),
    towns: god.settlements.map((settlement) => ({
      name: settlement.name,
      rank: rankOf(settlement),
      hexes: settlement.hexes,
      walls: settlement.walls,
      buildings: settlement.buildings.map(({ kind, hex }) => ({ kind, hex })),
      wonders: settlement.wonders,
    })),
  };
}

export function sceneOf({ world, sections }: Game): Scene {
  const { terrain, roads, bridges, sites } = world.land;
  const villains = villainSites(sites).map(({ hex, peril }) => ({
    hex,
    villain: peril.villain,
    name: VILLAINS[peril.villain].forms[peril.stage].name,
  }));
  return { ground: { terrain, roads, bridges, villains }, realms: sections.map(realmOf) };
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** With no `last`, it is the whole scene. */
export function changeFrom(last: Scene | null, { ground, realms }: Scene): SceneChange {
  const changed = keysOf(ground).filter((part) => !isSame(ground[part], last?.ground[part]));
  return {
    ground: Object.fromEntries(changed.map((part) => [part, ground[part]])),
    realms: realms.map(({ towns, ...rest }, seat) =>
      isSame(towns, last?.realms[seat]?.towns) ? rest : { ...rest, towns },
    ),
  };
}

const NO_GROUND: Ground = { terrain: [], roads: [], bridges: [], villains: [] };

/** The whole scene of each turn that has one, from the first that holds a map. */
export function scenesIn(leaves: readonly Leaf[]): (Scene & { turn: number })[] {
  let last: Scene = { ground: NO_GROUND, realms: [] };
  return leaves.flatMap(({ turn, scene }) => {
    if (!scene) return [];
    last = {
      ground: { ...last.ground, ...scene.ground },
      realms: scene.realms.map((realm, seat) => ({ towns: last.realms[seat]?.towns ?? [], ...realm })),
    };
    return last.ground.terrain.length > 0 ? { ...last, turn } : [];
  });
}
