import type { Npc, NpcAttack, NpcNote } from "../../../shared/model/npc.ts";
import type { SkillSource, SkillUse } from "../../../shared/rules/npc/budget.ts";
import { IMPORT_LIMITS } from "../../../shared/rules/npc/fultimator/limits.ts";
import { capitalised } from "../../text/conflict.ts";
import { counted, eitherOf } from "../../text/words.ts";

export const speciesName = (species: Npc["species"]): string =>
  species === "variantHumanoid" ? "Variant humanoid" : capitalised(species);

export const rankName = (rank: Npc["rank"]): string => (rank === "vehicle" ? "Group vehicle" : capitalised(rank));

export const villainName = (stage: Npc["villain"]): string => (stage ? `${capitalised(stage)} Villain` : "No Villain");

export const FIGURES = {
  hp: "HP",
  crisis: "Crisis",
  mp: "MP",
  initiative: "Initiative",
  defense: "Defense",
  magicDefense: "Magic Defense",
};

export const NOTE_NAMES: Record<NpcNote["kind"], string> = {
  rule: "Special rule",
  action: "Action",
  gear: "Rare gear",
  note: "Note",
};

export const REACH_NAMES = { melee: "Melee", ranged: "Ranged", long: "Long range" };

export const TEMPER_NAMES: Record<Npc["temper"], string> = {
  bold: "Bold: fights on",
  timid: "Timid: flees when losing",
  watchful: "Watchful: covers allies",
};

export const TALENTS: Record<keyof Npc["skills"], string> = {
  swift: "Swift: +4 initiative",
  precise: "Precise: +3 to attacks",
  potent: "Potent: +3 to spells",
  flying: "Flying: out of melee's reach",
};

export const CARD = {
  line: ({ level, species, rank }: Npc, turns: number) =>
    [`Level ${level}`, speciesName(species), rankName(rank), ...(turns > 1 ? [`${turns} turns`] : [])].join(" · "),
  ultima: (points: number) => counted(points, "Ultima Point"),
  cannotBe: "Cannot be",
  anyOf: eitherOf,
  wears: "Wears",
  flying: "Flying",
  attacks: "Attacks",
  spells: "Spells",
  notes: "Played by hand",
  byHand: "By hand",
  against: (defence: string) => `against ${defence}`,
  cost: (mp: number, isEach: boolean) => `${mp} MP${isEach ? " a target" : ""}`,
  once: (span: string) => `once a ${span}`,
};

export const BUDGET = {
  title: "Skills",
  count: (used: string, available: number) => `${used} of ${available}`,
  left: (skills: string) => `${skills} left`,
  over: (skills: string) => `${skills} over`,
  even: "All spent",
  earned: "Earned by",
  spent: "Spent on",
  advice: "You may spend more, which makes it tougher than its level says.",
};

export const SKILL_NAMES: Record<SkillSource | SkillUse, string> = {
  species: "species",
  level: "level",
  rank: "rank",
  vulnerabilities: "vulnerabilities",
  pools: "HP and MP",
  defences: "defences",
  talents: "talents",
  affinities: "affinities",
  attacks: "attacks",
  spells: "spells",
  gear: "gear",
  notes: "special rules",
};

export const DESIGNER = {
  title: "NPC designer",
  pages: "Parts of the NPC",
  basics: "Basics",
  defences: "Defences",
  attacks: "Attacks",
  spells: "Spells",
  notes: "Notes",
  startFrom: "Start from the bestiary…",
  search: "Search",
  nothingFound: "Nothing has that in its name.",
  entry: ({ name, level, rank, species, villain }: Npc) =>
    `${name}: level ${level} ${species} ${villain ? "Villain" : rank}`,
  restore: "Back to my draft",
  save: "Save NPC",
  cancel: "Cancel",
  name: "Name",
  portrait: "Choose a portrait…",
  story: "Look and story",
  level: "Level",
  species: "Species",
  rank: "Rank",
  turns: "Turns a round",
  skillLevel: "Owner's skill level",
  ownerLevel: "Owner's level",
  villain: "Villain",
  temper: "Temper",
  far: "Starts at Long range",
  traits: "Traits",
  description: "Description",
  attributes: "Attributes",
  talents: "Talents",
  bonuses: "Bonuses",
  extra: (figure: string) => `Extra ${figure}`,
  fix: (figure: string) => `Set ${figure} outright`,
  affinities: "Affinities",
  immunities: "Immune to statuses",
  gear: "Gear",
  armour: "Armour",
  shield: "Shield",
  none: "None",
  asItIs: (name: string) => `${name} (its own)`,
  firstDie: "First die",
  secondDie: "Second die",
  weapon: ({ name, reach, damage }: NpcAttack) =>
    `${name}: ${REACH_NAMES[reach].toLowerCase()}, ${damage?.amount} ${damage?.type}`,
  against: "Against",
  reach: "Reach",
  accuracy: "Accuracy",
  type: "Damage type",
  noDamage: "No damage",
  damage: "Damage",
  highRoll: "Adds the High Roll",
  mighty: "Mighty: +5 damage",
  status: "Status",
  targets: "Targets",
  mp: "MP",
  perTarget: "Paid for each target",
  offensive: "Rolls to hit",
  byHand: "Note, played by hand",
  addAttack: "Add an attack",
  newAttack: "New attack",
  addWeapon: "Add a weapon…",
  addKnown: "Add one of the game's spells…",
  addSpell: "Write a spell",
  newSpell: "New spell",
  addNote: "Add a note",
  newNote: "New rule",
  notesHint: "The game does not play these. They stand on the card, for you to play by hand.",
  kind: "Kind",
  skills: "Skills it costs",
  text: "Text",
  remove: (name: string) => `Remove ${name}`,
  full: (most: number) => `An NPC can have at most ${most} of these.`,
};

export const IMPORT = {
  title: "Import NPCs",
  drop: "Drop Fultimator files here",
  formats: "A sheet or a list of sheets as .json, or a whole .zip",
  choose: "Choose files",
  reading: "Reading…",
  unreadable: (name: string) => `${name} cannot be read. If it is a folder, drop the files in it.`,
  tooMany: `Import at most ${IMPORT_LIMITS.sheets} NPCs at a time.`,
  refused: "Not imported:",
  skipped: (count: number) => `${counted(count, "thing")} left out`,
  found: (count: number) => `${counted(count, "NPC")} to look over`,
  include: (name: string) => `Import ${name}`,
  remarks: (count: number) => (count > 0 ? `${count} to review` : "Nothing to review"),
  kept: "Kept as notes",
  allPlayed: "The game plays everything on this sheet.",
  edited: "You have edited this NPC. The list is of the sheet as it came.",
  edit: "Edit in the designer",
  confirm: (count: number) => `Import ${counted(count, "NPC")}`,
  noneChosen: "Tick at least one NPC.",
  discard: "Discard",
};
