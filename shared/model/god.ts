import type { BuildingId, WallKind } from "../content/buildings.ts";
import type { VillainId } from "../content/fabula/villains.ts";
import type { Deed, GoalId } from "../content/goals.ts";
import type { InventionId } from "../content/inventions.ts";
import type { RaceId } from "../content/races.ts";
import type { RiteId } from "../content/rites.ts";
import type { TaskId } from "../content/tasks.ts";
import type { FieldId, TechnologyId } from "../content/technologies.ts";
import type { TraitId } from "../content/traits.ts";
import type { UnitId, Units } from "../content/units.ts";
import type { LineId } from "../content/voices.ts";
import type { WonderId } from "../content/wonders.ts";
import type { Counts } from "../kernel/counts.ts";
import type { Hex } from "../kernel/hex.ts";
import type { Battle } from "../resolvers/battle/types.ts";
import type { DuelTactic } from "../vocabulary/duels.ts";
import type { Lore } from "../vocabulary/fabula/participants.ts";
import type { Animal, Goods, Resource } from "../vocabulary/goods.ts";
import type { Stance } from "../vocabulary/stances.ts";
import type { Dealing, Offer, Reply } from "./dealings.ts";
import type { GameEvent } from "./events.ts";
import type { Adventure, Delve, Hero, Omen } from "./hero.ts";
import type { Hold, Rally } from "./joint.ts";
import type { OrdealVisit } from "./ordeal.ts";
import type { Games } from "./prowess.ts";
import type { Quest } from "./quest.ts";

export const PHASES = ["growth", "movement", "work", "upkeep", "research", "wonders"] as const;

/** `work` begins with the work roll, and `wonders` means that the god has ended the turn. */
export type Phase = (typeof PHASES)[number];

/** All that one god is and has. Before the close only that god's own orders change it. */
export interface God {
  race: RaceId;
  traits: TraitId[];
  /** The limit of population before houses. */
  life: number;
  /** The limit of Power before temples, wonders and technologies. */
  innatePower: number;
  power: number;
  /** Half a point left from the last refresh. */
  halfPower: boolean;
  age: number;
  xp: number;
  goals: GoalId[];
  deeds: Counts<Deed>;
  /** Shared by everyone at home. */
  stock: Goods;
  /** With no settlement, the first party is the camp, and home is where it stands. */
  parties: Party[];
  settlements: Settlement[];
  projects: Project[];
  /** Boats moored at the docks; a party holds those it has taken. */
  boats: number;
  research: Counts<FieldId>;
  technologies: TechnologyId[];
  offers: Offer[];
  /** What rivals have lately done to this god, the latest last. */
  dealings: Dealing[];
  policy: Policy;
  /** Last turn's feast gives this turn's work one more die. */
  festive: boolean;
  /** The first turn on which the Stone Army can be called again. */
  stoneArmyWakes: number;
  hero: Hero | null;
  /** The turn on which a sacrificed hero's successor arises. */
  successorTurn: number | null;
  /** The names of heroes who gave their lives. */
  sacrificed: string[];
  /** What has been learnt of each kind of foe. */
  lore: Lore;
  villainsMet: VillainId[];
  delves: Delve[];
  /** The `ordealKey` of each. */
  ordealsMet: string[];
  games: Games;
  /** The latest last. */
  quests: Quest[];
  /** Set while the god is in a joint conflict. */
  held: Hold | null;
  inventions: InventionId[];
  /** The turn on which each consumable invention can next be begun. */
  inventionsReady: Counts<InventionId>;
  /** Each holds on the turns before `until`. */
  blessings: { rite: RiteId; until: number }[];
  /** The turn on which each rite can next be worked. */
  ritesReady: Counts<RiteId>;
  /** The first turn on which travel may turn up another site. */
  nextOmen: number;
  timesWipedOut: number;
  out: boolean;
  nextId: number;

  phase: Phase;
  /** How far the turn is to play itself once any question is answered. */
  aim: Aim | null;
  question: Question | null;
  /** Rolls that the god can still see and bend. */
  tray: Roll[];
  fight: Fight | null;
  adventure: Adventure | null;
  ordeal: OrdealVisit | null;
  thisTurn: TurnRecord;
  journal: GameEvent[];
}

export type Aim = "workRolled" | "workAccepted" | "researchRolled" | "ended";

/** What has been used up or set in motion since the turn opened. */
export interface TurnRecord {
  marketTrades: number;
  hasHiredOrBuilt: boolean;
  hasRaisedLife: boolean;
  hasResearched: boolean;
  /** The god has chosen not to avert this turn's hunger or cold. */
  hasLetDie: boolean;
  /** People in failed crossings. Half of all of them drown, however they were split. */
  swept: number;
  sitesTried: number[];
  sitesCleared: number[];
  rally: Rally | null;
  hunts: Crew[];
  herdsTamed: { site: number; party: number }[];
  claims: { settlement: number; hex: Hex; paid: Goods }[];
  replies: Reply[];
  words: { to: number; line: LineId }[];
  /** Parties that have arrived where they were sent to join another. */
  homecomers: number[];
  hasPitchedTent: boolean;
  hasWorkedRitual: boolean;
  /** Rites that change the shared land at the close, and the Power that comes back if another god's takes the hex. */
  workings: { rite: RiteId; hex: Hex; power: number }[];
  /** The worst land crossed so far, as the die of the travel roll. */
  journey: { die: number; hex: Hex; hasHero: boolean } | null;
  omen: Omen | null;
}

/** Standing choices that play without a click. */
export interface Policy {
  stance: Stance;
  /** The most Power to spend in each raid. */
  battlePower: number;
  /** How a champion fights, if the god lets one duel settle a raid. */
  champion: DuelTactic | null;
  field: FieldId;
  /** Dice to buy for each research roll, as far as gold allows. */
  researchDice: number;
  festivities: boolean;
  cattleKept: number;
  /** Whether the advisor assigns the workers each turn. */
  steward: boolean;
}

export interface Party {
  id: number;
  hex: Hex;
  units: Units;
  /** Too far from home to share the common stock, so it lives from its pack. */
  away: boolean;
  pack: Goods;
  boats: number;
  /** Its lumberjacks carry timber, and fell no more until they have been home. */
  laden: boolean;
  orders: Order[];
  /** With `join`, it joins whoever stands at its goal. */
  march: { to: Hex; ford: boolean; join?: true } | null;
  /** This turn's movement, once rolled. */
  travel: Travel | null;
  raid: RaidTarget | null;
  /** The parties, as the turn opened, that its people came from. */
  lineage: number[];
  safeUntil: number;
  /** Rivals cannot see it on the turns before this. */
  veiledUntil: number;
}

export interface Travel {
  stars: number;
  steps: number;
  /** The steepest climb so far. */
  climb: number;
  onRoad: boolean;
  halted: boolean;
}

export interface RaidTarget {
  seat: number;
  kind: "party" | "settlement";
  id: number;
}

/** A task, and the building, project, site or animal that it is done on. */
export interface JobRef {
  task: TaskId;
  target: number | Animal | null;
}

export interface Order extends JobRef {
  unit: UnitId;
  count: number;
}

/** The people of one party who are on one job. */
export interface Crew extends JobRef {
  party: number;
  hex: Hex;
  units: Units;
  workers: number;
}

export interface Structure {
  id: number;
  kind: BuildingId;
  hex: Hex;
}

export interface Settlement {
  id: number;
  name: string;
  /** The centre, which is also the first of `hexes`. */
  hex: Hex;
  hexes: Hex[];
  buildings: Structure[];
  walls: WallKind | null;
  wonders: WonderId[];
  safeUntil: number;
}

export interface Project extends Structure {
  /** Null for a village, road or bridge. */
  settlement: number | null;
  /** Percent. */
  progress: number;
  paid: Goods;
  /** The mine that it upgrades. */
  replaces: number | null;
  /** The wonder picked for it, to be awarded at the close. */
  wonder: WonderId | null;
}

export type RollPurpose =
  | { kind: "move"; party: number }
  | { kind: "ford"; party: number }
  | { kind: "work"; crew: Crew }
  | { kind: "market"; resource: Resource }
  | { kind: "research"; field: FieldId };

export interface Roll {
  id: number;
  purpose: RollPurpose;
  faces: string;
  /** Stars that came free, and stars bought with Power. */
  free: number;
  power: number;
}

export type Question =
  | { kind: "trait" }
  | { kind: "wonder"; project: number }
  | { kind: "ford"; roll: number }
  | { kind: "hardship" }
  | { kind: "fight" }
  | { kind: "conflict" }
  | { kind: "ordeal" }
  | { kind: "level" }
  | { kind: "heir" };

export interface Fight {
  cause: "boar" | "mammoth" | "lair";
  party: number;
  hex: Hex;
  site: number | null;
  /** When the god is asked: at every blow, only to avert a death, or never. */
  asks: "always" | "toSaveLives" | "never";
  battle: Battle;
}
