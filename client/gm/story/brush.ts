import { computed, signal } from "@preact/signals";
import type { TerrainId } from "../../../shared/content/terrains.ts";
import type { GmCommand } from "../../../shared/gm/commands.ts";
import { type Hex, within } from "../../../shared/kernel/hex.ts";
import { isOnMap, terrainAt, withTerrain } from "../../../shared/world/terrain.ts";
import { currentTable } from "../store.ts";

/** Strokes gather in a draft that only the GM sees, so that a slip of the hand costs nothing. */

export const brushTerrain = signal<TerrainId>("forest");
export const brushRadius = signal(0);

const strokes = signal<ReadonlyMap<Hex, TerrainId>>(new Map());
const trueTerrain = computed(() => currentTable().world.land.terrain);

export const changes = computed(() =>
  [...strokes.value].filter(([hex, id]) => terrainAt(trueTerrain.value, hex) !== id),
);

export const draftTerrain = computed(() =>
  changes.value.reduce((rows, [hex, id]) => withTerrain(rows, hex, id), trueTerrain.value),
);

export const underBrush = (centre: Hex): Hex[] =>
  within(centre, brushRadius.value).filter((hex) => isOnMap(trueTerrain.value, hex));

export function stroke(centre: Hex): void {
  const id = brushTerrain.value;
  const fresh = underBrush(centre).filter((hex) => terrainAt(draftTerrain.value, hex) !== id);
  if (fresh.length > 0) strokes.value = new Map([...strokes.value, ...fresh.map((hex) => [hex, id] as const)]);
}

export function discardStrokes(): void {
  strokes.value = new Map();
}

export function paintCommand(insist: boolean): GmCommand {
  const terrain: Partial<Record<TerrainId, Hex[]>> = {};
  for (const [hex, id] of changes.value) {
    terrain[id] ??= [];
    terrain[id].push(hex);
  }
  return { type: "paint", terrain, insist };
}
