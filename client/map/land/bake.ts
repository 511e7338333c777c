import { centreOf, contains, grown } from "../geometry.ts";
import { paintBorder, tintTerritory } from "./borders.ts";
import { type BakeOrder, type Chunk, paintedBox, type Scenery } from "./chunks.ts";
import { paintCurrents } from "./currents.ts";
import { paintGround } from "./ground.ts";
import { coverUnexplored, sheetUnder } from "./parchment.ts";
import { Plate } from "./plate.ts";
import { sprigsOf, suits } from "./scatter.ts";
import { stamp } from "./stamps.ts";
import { Survey } from "./survey.ts";

export function bake({ chunk, detail, scenery }: BakeOrder): ImageBitmap {
  const plate = new Plate(paintedBox(chunk), detail);
  if (scenery) paintLand(plate, chunk, scenery);
  else plate.lay(sheetUnder(chunk, detail));
  return plate.context.canvas.transferToImageBitmap();
}

function paintLand(plate: Plate, chunk: Chunk, scenery: Scenery): void {
  const terrain = new Map(scenery.hexes);
  const survey = new Survey(plate.box, terrain);
  const fog = plate.measure((x, y) => survey.fogAt(x, y));
  paintGround(plate, survey, fog);
  plate.ruleHexes("#26301c34");
  paintCurrents(plate, survey, terrain);
  for (const town of scenery.towns) tintTerritory(plate.brush, town);
  const region = grown(plate.box, 80);
  const sprigs = scenery.hexes
    .filter(([hex]) => contains(region, centreOf(hex)))
    .flatMap(([hex, id]) => sprigsOf(hex, id, terrain));
  for (const s of sprigs.sort((a, b) => a.y - b.y))
    if (suits(s.id, survey.shoreAt(s.x, s.y))) stamp(plate, s.id, s.variety, s);
  for (const town of scenery.towns) paintBorder(plate.brush, town);
  coverUnexplored(plate, chunk, fog);
}
