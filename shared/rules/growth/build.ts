import * as z from "zod";
import { ageAt } from "../../content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../content/buildings.ts";
import { scaled } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Party, Project, Settlement } from "../../model/god.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { hexSchema, idSchema, keySchema } from "../../model/schemas.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { defineCommand } from "../command.ts";
import { rulesOf } from "../tribe/effects.ts";
import { newId } from "../tribe/people.ts";
import { afford, pay, settlementAt, storeOf } from "../tribe/stores.ts";
import { openWonders } from "../wonders/monuments.ts";
import { reachOf } from "../work/jobs.ts";
import { fieldFault, groundFault, hasFreePlot, improvesWalls, plannedSize, plannedWalls } from "./plots.ts";

/** The prices of a building, any one of which pays for it. */
export function costsOf(view: View, kind: BuildingId, settlement?: Settlement): readonly Goods[] {
  const { costs, place } = BUILDINGS[kind];
  if (place === "monument") return [rulesOf(view).wonderCost];
  return place === "walls" && settlement ? costs.map((cost) => scaled(cost, plannedSize(view.me, settlement))) : costs;
}

/** The party that would pay for a work on this hex: one at home if any is in reach. */
export function builderAt(view: View, hex: Hex): Party | undefined {
  const inReach = view.me.parties.filter((party) => reachOf(view, party).includes(hex));
  return inReach.find(({ away }) => !away) ?? inReach.find((party) => party.hex === hex) ?? inReach[0];
}

interface Plot {
  settlement: Settlement | undefined;
  store: Goods;
  replaces: number | null;
}

function fieldPlot(view: View, kind: BuildingId, hex: Hex): Result<Plot> {
  const builder = builderAt(view, hex);
  if (!builder) return refuse("outOfReach");
  const plot = { settlement: undefined, store: storeOf(view.me, builder), replaces: null };
  return fieldFault(view, kind, hex) ?? allow(plot);
}

function townPlot(view: View, kind: BuildingId, hex: Hex, upgrades: boolean): Result<Plot> {
  const { me } = view;
  const { place, wall, upgrade } = BUILDINGS[kind];
  if (me.phase !== "growth") return refuse("phaseOver", "growth");
  const settlement = settlementAt(me, hex);
  if (!settlement) return refuse("notYourLand");
  const begun = me.projects.filter((project) => project.settlement === settlement.id);
  const plot = { settlement, store: me.stock, replaces: null };
  if (upgrades) {
    const isFree = (id: number) => !begun.some(({ replaces }) => replaces === id);
    const old = settlement.buildings.find((mine) => mine.hex === hex && mine.kind === upgrade?.from && isFree(mine.id));
    return old ? allow({ ...plot, replaces: old.id }) : refuse("noSuch", "mine to upgrade there");
  }
  if (place === "slot") return hasFreePlot(me, settlement, hex) ? allow(plot) : refuse("noSlot");
  if (wall) {
    const isBetter = plannedWalls(me, settlement) === settlement.walls && improvesWalls(settlement, wall.kind);
    return isBetter ? allow(plot) : refuse("alreadyThere");
  }
  if (begun.some((project) => project.kind === kind)) return refuse("alreadyThere");
  return openWonders(view).length > 0 ? allow(plot) : refuse("noWonderLeft");
}

export const build = defineCommand({
  schema: z.strictObject({
    type: z.literal("build"),
    building: keySchema(BUILDINGS),
    hex: hexSchema,
    /** Which of the building's prices to pay, or to upgrade a mine on that hex. */
    price: z.union([idSchema, z.literal("upgrade")]).optional(),
  }),
  // Wanderers walk to a site before they can break ground; townsfolk begin only in Growth.
  until: "movement",
  check(view, { building: kind, hex, price = 0 }) {
    const { age, place, upgrade } = BUILDINGS[kind];
    if (view.me.age < age) return refuse("needs", `the ${ageAt(age).name}`);
    const plot = place === "field" ? fieldPlot(view, kind, hex) : townPlot(view, kind, hex, price === "upgrade");
    if (!plot.ok) return plot;
    const { settlement, store, replaces } = plot.value;
    const paid = price === "upgrade" ? upgrade?.cost : costsOf(view, kind, settlement)[price];
    if (!paid) return refuse("noSuch", "price");
    const project: Omit<Project, "id"> = {
      kind,
      hex,
      settlement: settlement?.id ?? null,
      progress: 0,
      paid: { ...paid },
      replaces,
      wonder: null,
    };
    return groundFault(view, kind, hex) ?? afford(store, paid, { project, store });
  },
  run({ me }, { project, store }) {
    pay(store, project.paid);
    me.projects.push({ id: newId(me), ...project });
    me.thisTurn.hasHiredOrBuilt = true;
  },
});
