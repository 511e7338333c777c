import { BEASTS } from "../../../shared/content/encounters.ts";
import { RACES } from "../../../shared/content/races.ts";
import type { Difficulty } from "../../../shared/gm/difficulty.ts";
import type { DesignKind } from "../../../shared/gm/library/drafts.ts";
import { entriesOf, sum } from "../../../shared/kernel/counts.ts";
import { DESIGN_LIMITS, type EncounterDesign } from "../../../shared/model/design.ts";
import { LIBRARY_LIMITS, type LibraryReceipt, MEGABYTE } from "../../../shared/model/library.ts";
import type { Npc } from "../../../shared/model/npc.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { foeKind } from "../../duel/text.ts";
import { counted, listOf, percent, rounded, unitsText } from "../../text/words.ts";
import { rankName, speciesName, villainName } from "../npc/words.ts";

export const KINDS: Record<DesignKind, { name: string; text: string }> = {
  peril: { name: "Peril", text: "One conflict, fought turn by turn by a hero and their warband." },
  dungeon: { name: "Dungeon", text: "Conflicts in a row, while a danger closes in." },
  lair: { name: "Lair", text: "Beasts that guard a reward. A party meets them in a battle, with no need of a hero." },
  find: { name: "Find", text: "A reward for whoever gets there first." },
  army: { name: "Army", text: "A people with no god, who raid whoever ends a turn beside them." },
  trial: { name: "Trial", text: "A few challenges in a row, met with wits and character. Each god has one try." },
  duel: { name: "Duel", text: "One challenger, who fights a hero or a party's best alone, and stays until beaten." },
};

export const npcLine = ({ level, species, rank, villain }: Npc): string =>
  `Level ${level} · ${speciesName(species)} · ${villain ? villainName(villain) : rankName(rank)}`;

function contents(design: EncounterDesign): string {
  if (design.kind === "peril")
    return listOf(design.foes.map((foe) => `${npcOf(foe).name}${foe.count > 1 ? ` ×${foe.count}` : ""}`));
  if (design.kind === "dungeon") {
    const foes = sum(design.rooms, (room) => sum(room.foes, ({ count }) => count));
    return `${counted(design.rooms.length, "room")}, ${counted(foes, "foe")}`;
  }
  if (design.kind === "trial") return counted(design.challenges.length, "challenge");
  if (design.kind === "duel") return foeKind(design.foe);
  if (design.kind === "lair")
    return listOf(entriesOf(design.beasts).map(([id, count]) => counted(count, BEASTS[id].name, BEASTS[id].plural)));
  return design.kind === "army" ? `${RACES[design.race].plural}: ${unitsText(design.units)}` : "";
}

export const designLine = (design: EncounterDesign): string =>
  [KINDS[design.kind].name, `Level ${design.level}`, contents(design)].filter(Boolean).join(" · ");

export const PICKER = {
  title: "Choose a foe",
  search: "Search foes",
  hint: "Search by name, species or rank",
  source: "Where from",
  sources: { all: "All", creature: "Bestiary", villain: "Villains", npc: "My NPCs" },
  nothing: "No foe matches that.",
  noNpcs: "Your library has no NPC yet. Design or import one there.",
  more: (count: number) => `And ${count} more. Search to find them.`,
};

export const GAUGE = {
  title: "Difficulty",
  against: "Against",
  ratings: { easy: "Easy", fair: "Fair", hard: "Hard", deadly: "Deadly" },
  wins: (chance: number) => `The party wins ${percent(chance)}`,
  cost: ({ losses, rounds }: Difficulty) =>
    [`${rounded(losses)} dead on average`, ...(rounds > 0 ? [`${rounded(rounds)} rounds`] : [])].join(" · "),
  method: (runs: number) => `From ${runs} simulated fights, with no Power spent and no notes played.`,
  working: "Fighting it out…",
  unguarded: "Nothing guards it, so there is no fight.",
  unfinished: "Shown once nothing in it is unfinished.",
  failed: "The simulation could not run. Change the design to try again.",
  sample: (level: number, people: string) => `Level ${level} hero, ${people}`,
  party: (god: string, members: string[]) => `${god}: ${members.filter(Boolean).join(", ") || "nobody"}`,
  hero: (name: string, level: number) => `${name} (level ${level})`,
};

export const COMPOSER = {
  title: "Encounter composer",
  kind: "Kind of encounter",
  done: "Use this encounter",
  save: "Save to my library",
  saved: "Saved to my library",
  cancel: "Cancel",
  story: "Story",
  name: "Name",
  level: "Level shown",
  levels: { 1: "1: a first test", 2: "2: for veterans", 3: "3: for legends" },
  text: "What the gods are told",
  note: "Your note, which no god sees",
  foes: "Foes",
  addFoe: "Add a foe…",
  enoughFoes: "Close the list",
  foesFull: `A fight can have at most ${DESIGN_LIMITS.foes} foes.`,
  count: "How many",
  rank: "Rank",
  villain: "Villain",
  stages: { none: "No", minor: "Minor", major: "Major", supreme: "Supreme" },
  sheet: (name: string) => `Stats of ${name}`,
  ambusher: "Surprise round",
  sides: { heroes: "The heroes", foes: "The foes" },
  nobody: "Nobody",
  rooms: "Rooms",
  room: (number: number) => `Room ${number}`,
  roomName: "Room's name",
  roomReward: "Reward for this room",
  addRoom: "Add a room",
  earlier: "Move earlier",
  removeRoom: "Remove this room",
  lastRoom: "A dungeon needs at least one room.",
  firstRoom: "It is the first room.",
  mend: "unfinished",
  danger: "Danger",
  dangerHint: "Its clock fills as fights drag on. When it is full, these foes find the party.",
  dangerName: "Danger's name",
  dangerFoes: "The danger's foes",
  beasts: "Beasts",
  beast: (attack: number, life: number) => `${counted(attack, "die", "dice")}, ${life} life`,
  warriors: "Warriors",
  race: "People",
  reward: "Reward",
  lastReward: "Reward for the last room",
  joiners: "People who join",
  power: "Power",
  technologies: "Technologies",
  reveals: "Hexes revealed around",
  coins: "Hero's coins",
  gear: "Hero's gear",
  none: "None",
  full: (most: number) => `There can be at most ${most} of these.`,
};

export const CLOCKS = {
  title: "Clocks",
  add: { heroes: "Add a goal for the heroes", foes: "Add a threat" },
  name: "Clock's name",
  text: "What it means",
  owner: "Filled by",
  size: "Sections",
  tick: "Fills each round",
  difficulty: "Check to beat",
  opposed: "Opposed check",
  approach: "Approach",
  addApproach: "Add an approach",
  newApproach: "Another way",
  wins: "Wins the conflict when full",
  effect: "When full, each rival takes",
  effects: { damage: "Damage", status: "A status", boon: "A hindrance" },
  addEffect: "Add an effect",
  hindrance: "Hindrance's name",
  newHindrance: "Off balance",
  lasts: "Lasts",
  hindered: "Cannot move or fly",
  spans: { scene: "The scene", round: "A round", check: "One check" },
  perks: { defense: "Added to Defense", magicDefense: "Added to Magic Defense" },
};

const sizeText = ({ width, height }: { width: number; height: number }) => `${width} × ${height}`;
type Size = Parameters<typeof sizeText>[0];

export const MAPS = {
  line: (size: Size) => `Map · ${sizeText(size)} hexes`,
  picture: (name: string) => `Picture of ${name}`,
  saveThis: "Save this map",
  name: "Map's name",
  usualName: (turn: number) => `The world on turn ${turn}`,
  onlyLand: "Only the terrain is kept: no people, roads or encounters.",
  rename: "Rename the map",
  renameIt: "Rename",
  lay: "Lay",
  layTitle: (name: string) => `Lay ${name} over this game`,
  confirm: "Lay the map",
  now: "Now",
  after: "Afterwards",
  smaller: (saved: Size, game: Size) =>
    `It is ${sizeText(saved)} and this world is ${sizeText(game)}, so it lies in the middle.`,
  larger: (saved: Size, game: Size) =>
    `It is ${sizeText(saved)} and this world is ${sizeText(game)}, so only its middle fits.`,
  flood: "Turn the land around it to ocean",
  changes: (count: number) => `${counted(count, "hex changes", "hexes change")}.`,
  spared: (count: number) =>
    `${counted(count, "hex stays", "hexes stay")} unchanged, ringed in the picture, so that no people, works or encounters are flooded or run aground.`,
  washed: (count: number) => `Water washes away ${count} of the world's own sites, for good.`,
  cutOff: (gods: string) => `People of ${gods} will be cut off by the sea.`,
  same: "Laying it would change nothing.",
  backUp: "First save this game's terrain to my library",
  laying: "It is being laid.",
  laid: (name: string) => `${name} is laid.`,
};

export const LIBRARY = {
  title: "My library",
  pageTitle: "The GM's library",
  pageHint: "Prepare NPCs and encounters here. They wait for you in every game that you run from this browser.",
  back: "Back",
  search: "Search my library",
  show: "What to show",
  shelves: { all: "All", npc: "NPCs", encounter: "Encounters", map: "Maps" },
  newEncounter: "New encounter",
  newNpc: "New NPC",
  fultimator: "Import from Fultimator",
  loading: "Fetching your library…",
  retry: "Try again",
  empty: {
    all: "Your library is empty. Compose an encounter, design an NPC, or drop Fultimator files here.",
    npc: "No NPC yet. Design one, or drop Fultimator files here.",
    encounter: "No encounter yet. Compose one, and keep it for any game.",
    map: "No map yet. In a game that you run, open the library and press “Save this map”.",
  },
  nothing: "Nothing in your library matches that.",
  more: (count: number) => `Show more (${count} left)`,
  newer: (count: number) => `${counted(count, "item")} from a newer World's Fable cannot be shown or exported here.`,
  spawn: "Spawn",
  edit: "Edit",
  copy: "Copy",
  delete: "Delete",
  act: (verb: string, name: string) => `${verb} ${name}`,
  deleteTitle: (name: string) => `Delete ${name}?`,
  deleteText: "It leaves your library for good. Games and encounters that use it keep their own copy.",
  keepIt: "Keep it",
  kept: (name: string) => `${name} is in your library.`,
  export: "Export library",
  exportHint: "Saves everything as one file, to keep safe or to take to another browser or server.",
  nothingToExport: "Your library is empty.",
  fileName: "worlds-fable-library.json",
  exported: (count: number) => `Exported ${counted(count, "item")}.`,
  notExported: "Not exported:",
  notImported: "Nothing was imported:",
  import: "Import a library",
  importHint: "Adds what an exported library holds. Nothing of yours is replaced, and nothing is doubled.",
  file: "Library file",
  imported: ({ ids, added }: LibraryReceipt) =>
    `Added ${counted(added, "item")}.${ids.length > added ? ` ${ids.length - added} already in your library.` : ""}`,
  room: (count: number) =>
    `${count} of ${LIBRARY_LIMITS.items} items, ${LIBRARY_LIMITS.bytes / MEGABYTE} MB at most. Kept under this browser's cookie: export it to be safe.`,
};
