import { TERRAINS, type TerrainId } from "../../../shared/content/terrains.ts";
import type { Hex } from "../../../shared/kernel/hex.ts";
import { centreOf, gap, type Point, shifted } from "../geometry.ts";
import { hash } from "../paint/chance.ts";
import { campFigures } from "../town/camp.ts";
import { woodpile } from "../town/dwellings.ts";
import { outfieldsOf } from "../town/fields.ts";
import { type Figure, paintFigures } from "../town/figure.ts";
import { scaffold } from "../town/masonry.ts";
import { townFigures, wonderFigures } from "../town/plan.ts";
import { EARTH, paintTownGround } from "../town/streets.ts";
import { wallFigures } from "../town/walls.ts";
import type { Scenery } from "./chunks.ts";
import type { Plate } from "./plate.ts";
import { paintBridge, paintRoads } from "./roads.ts";
import type { Sprig } from "./scatter.ts";
import { bridgeEnds, roadLines } from "./ways.ts";

const TOWN_CLEARING = 50;
const FIELD_CLEARING = 33;
const WORKS_CLEARING = 21;
const ROAD_CLEARING = 10;

/** All that people have built round a chunk. */
export class Works {
  private readonly settled: Set<Hex>;
  private readonly paved: Set<Hex>;
  private readonly roads: Point[][];
  private readonly figures: Figure[];
  private readonly clearings: { at: Point; radius: number }[];
  private readonly roadway: Point[];

  constructor(
    private readonly scenery: Scenery,
    private readonly terrain: ReadonlyMap<Hex, TerrainId>,
  ) {
    const { towns, roads, bridges, worksites, camps } = scenery;
    this.settled = new Set(towns.flatMap(({ hexes }) => hexes));
    this.paved = new Set([...roads, ...bridges, ...this.settled]);
    this.roads = roads
      .filter((hex) => !this.settled.has(hex) && !bridges.includes(hex))
      .flatMap((hex) => roadLines(hex, this.paved, this.settled));
    this.roadway = this.roads.flat();
    const wonders = towns.flatMap((town) => wonderFigures(town));
    const sites = worksites.filter((hex) => !this.settled.has(hex)).map(centreOf);
    const tents = camps.filter((hex) => !worksites.includes(hex)).map(centreOf);
    const fields = towns.flatMap((town) => [...outfieldsOf(town).values()]);
    this.figures = [
      ...tents.flatMap(campFigures),
      ...towns.flatMap((town) => townFigures(town)),
      ...towns.flatMap((town) => wallFigures(town, this.roadway)),
      ...wonders,
      ...sites.map((centre) => ({ at: shifted(centre, -4, 8), size: 1.3, draw: scaffold })),
      ...sites.map((centre) => ({ at: shifted(centre, 17, 13), draw: woodpile })),
    ];
    this.clearings = [
      ...[...this.settled].map((hex) => ({ at: centreOf(hex), radius: TOWN_CLEARING })),
      ...[...fields, ...tents].map((at) => ({ at, radius: FIELD_CLEARING })),
      ...[...sites, ...wonders.map(({ at }) => at)].map((at) => ({ at, radius: WORKS_CLEARING })),
    ];
  }

  /** Fells what grows in the way. Roads go over high ground, and a town keeps its heights as a backdrop. */
  clear(hex: Hex, sprigs: readonly Sprig[]): Sprig[] {
    if (this.settled.has(hex) || this.scenery.camps.includes(hex)) {
      const terrain = this.terrain.get(hex);
      const id = terrain === "mountains" ? "crag" : terrain === "hills" ? "hill" : null;
      return id ? [-15, 14].map((x) => ({ id, variety: hash(hex, x), ...shifted(centreOf(hex), x, -24) })) : [];
    }
    return sprigs.filter((sprig) => {
      if (sprig.id === "peak" || sprig.id === "crag" || sprig.id === "hill") return true;
      const crown = shifted(sprig, 0, -6);
      const isCleared = this.clearings.some(({ at, radius }) => gap(at, crown) < radius);
      return !isCleared && this.roadway.every((point) => gap(point, crown) > ROAD_CLEARING);
    });
  }

  paintGround({ brush }: Plate): void {
    for (const town of this.scenery.towns) paintTownGround(brush, town);
    for (const { x, y } of this.scenery.camps.map(centreOf)) brush.haze(x, y + 6, 42, 36, EARTH, 1);
  }

  paintWays({ brush }: Plate): void {
    const isLand = (hex: Hex) => {
      const id = this.terrain.get(hex);
      return id !== undefined && !TERRAINS[id].water;
    };
    paintRoads(brush, this.roads);
    for (const hex of this.scenery.bridges)
      paintBridge(brush, centreOf(hex), bridgeEnds(hex, this.paved, isLand).map(centreOf));
  }

  paintBuildings({ brush, box }: Plate): void {
    paintFigures(brush, box, this.figures);
  }
}
