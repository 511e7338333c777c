import { sum } from "../../shared/kernel/counts.ts";
import { counted } from "./words.ts";

export const SPAWN = {
  search: "Search creatures and encounters",
  searchHint: "Search: wolf, undead, dungeon…",
  shelf: "What to list",
  shelves: { all: "All", villains: "Villains", creatures: "Creatures", encounters: "Ready", mine: "Mine" },
  nothing: "Nothing here matches.",
  more: (count: number) => `${count} more. Search to find them.`,
  emptyLibrary: "Your library is empty. Open it to design an NPC, or to import some from Fultimator.",
  full: (most: number) => `A fight can have at most ${most} foes.`,
  toMap: (foes: readonly { count: number }[]) =>
    `Choose a hex for ${counted(
      sum(foes, ({ count }) => count),
      "foe",
    )}`,
  compose: "Compose your own",
  composeTip: "Set its name, foes, clocks and reward, or make a dungeon, a lair, a find or an army.",
  composeTitle: "Compose an encounter",
  changeTitle: "Change the encounter",
  library: "Library",
  libraryTip: "Your own NPCs, encounters and maps, kept from game to game.",
  drop: "Drop Fultimator sheets or a library here",
  lastComposed: "Last composed",
  hand: "To be placed",
  prompt: (isTouch: boolean, isMove: boolean) =>
    `${isTouch ? "Tap" : "Click"} a hex to ${isMove ? "move it there" : "place it"}.`,
  placeHere: "Place it on the chosen hex",
  notHere: "Not here",
  stageOf: (name: string) => `Stage of ${name}`,
  stages: { minor: "Minor", major: "Major", supreme: "Supreme" },
  options: "Options",
  usualOptions: "hide, delay, roam, hunt, name it…",
  editAll: "Name, clocks and reward…",
};

export const HABITS = {
  hidden: "Hidden until found",
  hiddenTip: "No god sees it until one of their parties ends a turn on or beside it.",
  mine: "Run by me",
  mineTip: "You choose what its foes do. If you are away, the game plays them.",
  appears: "When it appears",
  now: "Appears now",
  onTurn: (turn: number) => `Appears on turn ${turn}`,
  roving: "How it moves",
  stay: "Stays put",
  roam: "Roams",
  hunts: (name: string) => `Hunts ${name}`,
  tags: { hidden: "Hidden", from: (turn: number) => `From turn ${turn}`, roams: "Roams", mine: "Run by me" },
};

export const PLACED = {
  none: "You have placed nothing yet. Pick something under Spawn, then a hex.",
  named: (verb: string, name: string) => `${verb} ${name}`,
  show: "Show",
  move: "Move",
  change: "Change",
  remove: "Remove",
  removeWarning: "It leaves the world for good, and the gods who knew of it are told.",
  call: "Call gods in",
  callTip: "Brings one or more gods into a conflict here.",
  options: "Options and difficulty",
  note: (note: string) => `Your note: ${note}`,
  knownTo: (names: string) => (names ? `On the map of ${names}.` : "It is on no god's map."),
  spawning: "Automatic spawning",
  spawnings: {
    normal: { name: "Normal", text: "The world adds its own sites and Villains, as in any game." },
    low: { name: "Low", text: "The world adds sites on only one turn in three." },
    off: { name: "Off", text: "The world adds no sites and no Villains. What is there stays." },
  },
};
