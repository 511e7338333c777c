import { centreOf, contains, grown, HEX_RADIUS } from "../geometry.ts";
import { paintBorder, tintTerritory } from "./borders.ts";
import { type BakeOrder, type Chunk, paintedBox, type Scenery } from "./chunks.ts";
import { paintCurrents } from "./currents.ts";
import { paintGround } from "./ground.ts";
import { coverUnexplored, sheetUnder } from "./parchment.ts";
import { Plate } from "./plate.ts";
import { sprigsOf, suits } from "./scatter.ts";
import { stamp } from "./stamps.ts";
import { SURVEY_MARGIN, Survey } from "./survey.ts";
import { Works } from "./works.ts";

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
  const works = new Works(scenery, terrain);
  for (const town of scenery.towns) tintTerritory(plate.brush, town);
  works.paintGround(plate);

  const surveyed = grown(plate.box, SURVEY_MARGIN);
  const sown = grown(surveyed, HEX_RADIUS);
  const sprigs = scenery.hexes
    .filter(([hex]) => contains(sown, centreOf(hex)))
    .flatMap(([hex, id]) => works.clear(hex, sprigsOf(hex, id, terrain)))
    .filter((sprig) => contains(surveyed, sprig) && suits(sprig.id, survey.shoreAt(sprig.x, sprig.y)))
    .sort((a, b) => a.y - b.y);
  for (const sprig of sprigs) stamp(plate, sprig.id, sprig.variety, sprig);

  works.paintWays(plate);
  for (const town of scenery.towns) paintBorder(plate.brush, town);
  coverUnexplored(plate, chunk, fog);
  // Last, so that a tower at the edge of the known world is not cut off.
  works.paintBuildings(plate);
}
