import { BRONZE_AGE } from "../../content/ages.ts";
import { BOATS_PER_DOCKS, BUILDINGS, MINERS_PER_MINE } from "../../content/buildings.ts";
import { BOAT_COST, BOAT_CREW, type TaskId } from "../../content/tasks.ts";
import type { TerrainId } from "../../content/terrains.ts";
import { sum } from "../../kernel/counts.ts";
import { type Hex, neighbours } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { JobRef, Party, Settlement } from "../../model/god.ts";
import { ANIMALS } from "../../vocabulary/goods.ts";
import { isLand, terrainAt } from "../../world/terrain.ts";
import { countBuildings, hasAbility, rulesOf } from "../tribe/effects.ts";
import { isNear, settlementAt, storeOf } from "../tribe/stores.ts";

/** Work that a party could do from where it stands. */
export interface Job extends JobRef {
  hex: Hex;
  /** The most workers it takes, counted over all the jobs, of any party, that share its `quota`. */
  capacity: number;
  quota: string;
  /** Only one party may do it in a turn. */
  exclusive: boolean;
}

export const jobKey = ({ task, target }: JobRef): string => (target === null ? task : `${task}:${target}`);

export const isSameJob = (one: JobRef, other: JobRef): boolean =>
  one.task === other.task && one.target === other.target;

/** A party's hex and its neighbours; in a settlement, all of its hexes and theirs. */
export function reachOf({ me }: View, party: Party): Hex[] {
  const base = settlementAt(me, party.hex)?.hexes ?? [party.hex];
  return [...new Set([...base, ...base.flatMap(neighbours)])];
}

function job(task: TaskId, hex: Hex, limits: Partial<Job> = {}): Job {
  const { target = null, capacity = Number.POSITIVE_INFINITY, exclusive = false } = limits;
  return { task, target, hex, capacity, exclusive, quota: limits.quota ?? jobKey({ task, target }) };
}

export function jobsOf(view: View, party: Party): Job[] {
  const reach = reachOf(view, party);
  const towns = view.me.settlements.filter((settlement) => isNear(party.hex, settlement));
  const projects = view.me.projects.filter(
    ({ hex, settlement, progress }) =>
      progress < 100 && (settlement === null ? reach.includes(hex) : towns.some(({ id }) => id === settlement)),
  );
  const jobs = [
    ...projects.map(({ id, hex }) => job("build", hex, { target: id })),
    ...wildJobs(view, party, reach),
    ...towns.flatMap((town) => townJobs(view, town)),
    ...herdingJobs(view, party),
  ];
  // A party between two harbours has one fishing job, not two.
  return jobs.filter((one, index) => one.capacity > 0 && jobs.findIndex((other) => isSameJob(one, other)) === index);
}

function wildJobs(view: View, party: Party, reach: Hex[]): Job[] {
  const { me, atlas } = view;
  // The far side of the reach comes first, so that gangs are drawn out in the fields and not on the roofs.
  const land = reach.filter((hex) => isLand(atlas.terrain, hex)).reverse();
  const find = (fits: (terrain: TerrainId | undefined) => boolean, nth = 0): Hex | undefined => {
    const fitting = land.filter((hex) => fits(terrainAt(atlas.terrain, hex)));
    return fitting[nth % fitting.length];
  };
  const forest = find((terrain) => terrain === "forest");
  const standsInForest = terrainAt(atlas.terrain, party.hex) === "forest" && !settlementAt(me, party.hex);
  const timber = rulesOf(view).lumberInReach ? forest : standsInForest ? party.hex : undefined;
  const places: [TaskId, Hex | undefined][] = [
    ["gatherFood", find((terrain) => terrain === "plains") ?? find((terrain) => terrain !== "desert") ?? land[0]],
    ["huntDeer", find((terrain) => terrain === "forest", 1) ?? land[0]],
    ["gatherResources", find((terrain) => terrain !== "forest" && terrain !== "desert", 1)],
    ["gatherWood", forest],
    ["gatherStone", find((terrain) => terrain === "desert")],
    ["cutWood", party.laden ? undefined : timber],
    ["huntBoar", forest ?? land[0]],
  ];
  const jobs = places.flatMap(([task, hex]) =>
    hex === undefined ? [] : job(task, hex, { exclusive: task === "huntBoar" }),
  );
  for (const { id: target, hex, kind } of atlas.sites) {
    if (!reach.includes(hex)) continue;
    if (kind === "mammoth") jobs.push(job("huntMammoth", hex, { target, exclusive: true }));
    if (kind === "herd" && me.age >= BRONZE_AGE) jobs.push(job("tame", hex, { target, capacity: 1 }));
  }
  return jobs;
}

function townJobs({ me }: View, town: Settlement): Job[] {
  const jobs: Job[] = [];
  const farms = town.buildings.filter(({ kind }) => kind === "farm");
  if (farms[0]) jobs.push(job("tendFarm", farms[0].hex, { target: town.id, capacity: farms.length }));
  for (const { id, kind, hex } of town.buildings) {
    if (BUILDINGS[kind].ore) jobs.push(job("mine", hex, { target: id, capacity: MINERS_PER_MINE }));
  }
  const docks = town.buildings.find(({ kind }) => kind === "docks");
  if (docks) {
    const moorings = countBuildings(me, "docks") * BOATS_PER_DOCKS - me.boats - sum(me.parties, ({ boats }) => boats);
    const affordable = Math.floor((me.stock.wood ?? 0) / BOAT_COST.wood);
    const seats = me.boats * (hasAbility(me, "ships") ? BOAT_CREW.ships : BOAT_CREW.plain);
    jobs.push(job("fish", docks.hex, { capacity: seats }));
    jobs.push(job("buildBoat", docks.hex, { capacity: Math.min(moorings, affordable) }));
  }
  return jobs;
}

function herdingJobs({ me }: View, party: Party): Job[] {
  const store = storeOf(me, party);
  const owned = ANIMALS.filter((animal) => store[animal]);
  const jobs = owned.map((target) => job("breed", party.hex, { target, capacity: 1, quota: "breed" }));
  if (store.cattle) jobs.push(job("milk", party.hex, { capacity: 1 }));
  if ((store.cattle ?? 0) > me.policy.cattleKept) jobs.push(job("slaughter", party.hex, { capacity: 1 }));
  return jobs;
}
