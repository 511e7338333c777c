import type { Hex } from "../../shared/kernel/hex.ts";
import type { TerrainRows } from "../../shared/world/terrain.ts";

/** All that the map draws. It knows no rules: the panels turn a view into one of these. */
export interface MapPicture {
  /** The explored map; unexplored hexes are parchment. */
  terrain: TerrainRows;
  /** In sight now. Other explored hexes are dimmed. */
  inSight: readonly Hex[];
  roads: readonly Hex[];
  bridges: readonly Hex[];
  settlements: readonly SettlementFigure[];
  /** Half-built villages, roads and bridges. */
  worksites: readonly { hex: Hex; percent: number }[];
  /** Tents, for a people with no village yet. */
  camps?: readonly Hex[];
  tokens: readonly Token[];
  selected: Hex | null;
  /** Hexes to highlight: where a party may get (with a label such as "70%"), or where to click. */
  highlights: readonly { hex: Hex; strength: number; label?: string }[];
  routes: readonly Route[];
  pins?: readonly PinFigure[];
  /** The age whose light falls on the map. */
  age?: number;
}

/** The light and dark shades of a medallion, as `#rrggbb`. */
export type Shades = readonly [light: string, dark: string];

export interface SettlementFigure {
  name: string;
  shades: Shades;
  /** Path data in a 512 box. */
  emblem: string;
  rank: "village" | "town" | "city";
  /** 0 Stone, 1 Bronze, 2 Classical. */
  age: number;
  /** The first is the centre. */
  hexes: readonly Hex[];
  /** The hexes inside its border line. */
  territory: readonly Hex[];
  walls: "wood" | "stone" | null;
  buildings: readonly { figure: BuildingFigure; hex: Hex; finished: boolean }[];
  wonders: readonly WonderFigure[];
}

export type BuildingFigure =
  | "house"
  | "farm"
  | "blacksmith"
  | "docks"
  | "tinMine"
  | "copperMine"
  | "quarry"
  | "temple"
  | "ironMine"
  | "goldMine"
  | "market";

export type WonderFigure =
  "greatLibrary" | "colosseum" | "towerToHeaven" | "pyramid" | "hangingGardens" | "titan" | "stoneArmy" | "unfinished";

export interface Token {
  /** Stable, so that a token whose hex changes walks there. */
  id: string;
  hex: Hex;
  /** A party or beast is a medallion, a site a glowing diamond, and a work gang a smaller medallion. */
  shape: "party" | "beast" | "site" | "gang";
  icon: string;
  shades: Shades;
  /** A small emblem at the upper left, so that colour is never the only sign of an owner. */
  emblem?: string;
  /** A number at the lower right. */
  count?: number;
  /** Its people's age, which its rim shows. */
  age?: number | undefined;
  /** A name plate below. */
  label?: string;
  selected?: boolean;
  /** Half seen through, for what is not in the world yet. */
  isFaint?: boolean;
}

/** Words that a player has left on a hex. */
export interface PinFigure {
  hex: Hex;
  text: string;
  emblem: string;
  shades: Shades;
  isShared: boolean;
}

export interface Route {
  /** From the party's own hex to its goal. */
  hexes: readonly Hex[];
  colour: string;
  /** A preview under the pointer is fainter than a march that is ordered. */
  preview: boolean;
  /** Drawn as a warning: a ford, or a raid. */
  dangers: readonly Hex[];
}

export interface MapHandlers {
  /** A click or tap that was not a drag. `secondary` is the right button. */
  onPick(hex: Hex, secondary: boolean): void;
  /** The mouse came to rest over another hex, or left the map. */
  onHover(hex: Hex | null): void;
}

/** Pixels of the canvas that panels cover, so that "centre" means the middle of what is left. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface MapHandle {
  show(picture: MapPicture): void;
  centreOn(hex: Hex, glide: boolean): void;
  /** Pans only if the hex is hidden or near an edge. */
  keepInView(hex: Hex): void;
  /** Moves the camera by screen pixels: a positive `x` looks further right. */
  panBy(x: number, y: number): void;
  zoomBy(factor: number): void;
  setInsets(insets: Insets): void;
  setAnimated(animated: boolean): void;
  /** Water, smoke and townsfolk move only while the map is both animated and awake. */
  setAwake(isAwake: boolean): void;
  /** With a brush, a drag calls it for each hex crossed. The right button, or two fingers, still move the map. */
  setBrush(onStroke: ((hex: Hex) => void) | null): void;
  /** Text that rises from a hex and fades, such as "+6 food". */
  float(hex: Hex, text: string, colour: string): void;
  /** Keeps this canvas painted as a minimap that moves the camera when clicked or dragged. */
  attachMinimap(canvas: HTMLCanvasElement | null): void;
  /** Where a hex's centre is, in CSS pixels from the corner of the page's viewport. */
  hexToScreen(hex: Hex): { x: number; y: number };
  destroy(): void;
}
