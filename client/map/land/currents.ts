import { TERRAINS, type TerrainId } from "../../../shared/content/terrains.ts";
import { type Hex, neighbours } from "../../../shared/kernel/hex.ts";
import { between, centreOf, contains, grown, shifted } from "../geometry.ts";
import { Chance } from "../paint/chance.ts";
import type { Plate } from "./plate.ts";
import type { Survey } from "./survey.ts";

/** Ripples that run along each river, towards the water beside it. */
export function paintCurrents({ brush, box }: Plate, survey: Survey, terrain: ReadonlyMap<Hex, TerrainId>): void {
  const region = grown(box, 12);
  for (const [hex, id] of terrain) {
    if (id !== "river") continue;
    const from = centreOf(hex);
    for (const other of neighbours(hex)) {
      const onward = terrain.get(other);
      if (!onward || !TERRAINS[onward].water) continue;
      const to = centreOf(other);
      const chance = new Chance(hex * 31 + other);
      for (let count = onward === "river" ? 3 : 1; count > 0; count--) {
        const at = shifted(between(from, to, chance.range(0.1, 0.5)), chance.range(-15, 15), chance.range(-15, 15));
        if (!contains(region, at) || survey.shoreAt(at.x, at.y) < 10) continue;
        brush.at(at, 1, () => {
          brush.context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
          brush.line("M-9 0C-3 -3 3 3 9 0", "#ffffff88", 1);
        });
      }
    }
  }
}
