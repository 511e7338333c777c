export interface Terrain {
  name: string;
  /** Its letter in a map's rows. */
  code: string;
  /** Stars taken from a movement roll that enters it. */
  climb: number;
  water: boolean;
  text: string;
}

export const TERRAINS = {
  plains: { name: "Plains", code: "P", climb: 0, water: false, text: "Open grass, and the only soil for a farm." },
  forest: { name: "Forest", code: "F", climb: 0, water: false, text: "Gatherers and lumberjacks find wood here." },
  hills: { name: "Hills", code: "H", climb: 1, water: false, text: "A slow climb, repaid with a longer view." },
  mountains: {
    name: "Mountains",
    code: "M",
    climb: 2,
    water: false,
    text: "A hard climb. Mines here roll one more die.",
  },
  desert: { name: "Desert", code: "D", climb: 0, water: false, text: "Stone lies everywhere, and food is scarce." },
  tundra: {
    name: "Tundra",
    code: "T",
    climb: 0,
    water: false,
    text: "Mammoth country. Staying here burns one more wood a turn.",
  },
  river: { name: "River", code: "R", climb: 0, water: true, text: "Waters the farms beside it. Risky to ford." },
  ocean: { name: "Ocean", code: "O", climb: 0, water: true, text: "Only ships get far across it." },
} as const satisfies Record<string, Terrain>;

export type TerrainId = keyof typeof TERRAINS;
