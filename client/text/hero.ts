import { GEAR, type GearId } from "../../shared/content/fabula/gear.ts";
import type { SchemeHarm } from "../../shared/content/fabula/villains.ts";
import type { HeroSheet, Slot } from "../../shared/model/hero-sheet.ts";
import type { Attribute, AttributePair } from "../../shared/vocabulary/fabula/basics.ts";
import type { ConflictSettings } from "../../shared/vocabulary/fabula/scene.ts";
import { counted, signed } from "./words.ts";

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  dexterity: "Dexterity",
  insight: "Insight",
  might: "Might",
  willpower: "Willpower",
};

export const pairText = (pair: AttributePair): string =>
  pair.map((attribute) => ATTRIBUTE_NAMES[attribute]).join(" + ");

export function gearText(id: GearId): string {
  const gear = GEAR[id];
  const parts =
    gear.slot === "weapon"
      ? [
          `${pairText(gear.attributes)}${gear.accuracy ? ` ${signed(gear.accuracy)}` : ""}`,
          `High Roll + ${gear.damage} ${gear.type}`,
          gear.reach !== "melee" && "ranged",
          gear.hands === 2 && "two hands",
        ]
      : [
          gear.text,
          gear.defense && `Defense ${gear.defense}`,
          !gear.text && gear.perks.defense && `Defense ${signed(gear.perks.defense)}`,
          !gear.text && gear.perks.magicDefense && `Magic Defense ${signed(gear.perks.magicDefense)}`,
          !gear.text && gear.perks.initiative && `initiative ${signed(gear.perks.initiative)}`,
        ];
  return [...parts, gear.martial && "martial"].filter(Boolean).join(" · ");
}

const midSentence = (name: string): string => name.replace(/^The /, "the ");

export const HERO = {
  open: "Your hero",
  level: (level: number) => `Level ${level}`,
  none: "No hero",
  successor: (turn: number) => `A successor arises on turn ${turn}.`,
  chapters: "The hero's pages",
  pages: {
    sheet: "Hero",
    gear: "Gear",
    nature: "Nature",
    quests: "Quests",
    duels: "Duels",
    bonds: "Bonds",
    rites: "Rites",
    projects: "Projects",
  },
  traits: (identity: string, origin: string, theme: string) => `${identity}. From: ${origin}. Theme: ${theme}.`,
  hp: "HP",
  mp: "MP",
  ip: "Inventory",
  fabula: "Fabula Points",
  coins: (coins: number) => counted(coins, "coin"),
  purse: "Coins",
  defense: "Defense",
  magicDefense: "Magic Defense",
  initiative: "Initiative",
  suffers: (statuses: string) => `Until the next rest: ${statuses}.`,
  skills: "Skills",
  rank: (rank: number, most: number) => (most > 1 ? `${rank} of ${most}` : ""),
  with: (party: string) => `Travels with ${midSentence(party)}.`,
  alone: "Travels alone.",
  rests: "At home, the hero rests every night.",
  join: (party: string) => `Join ${midSentence(party)}`,
  ledBy: (name: string) => `${name} is with them.`,
  fetch: (name: string) => `Take ${name}`,
  goAlone: "Go alone",
  tent: (points: number) => `Pitch a tent (${points} Inventory)`,
  tentTip: "Restores HP and MP, clears statuses, and opens the shop for this turn.",
  takeAlong: (name: string) => `${name} goes with them`,
  slots: { main: "Main hand", off: "Off hand", armour: "Armour", accessory: "Accessory" } satisfies Record<
    Slot,
    string
  >,
  worn: "In use",
  pack: "In the pack",
  shop: "Shop",
  equip: (slot: string) => `To ${slot.toLowerCase()}`,
  unequip: "Put away",
  untrained: "(not trained for it)",
  sell: (coins: number) => `Sell for ${coins}`,
  buy: (gear: string) => `Buy ${gear}`,
  restock: (coins: number) => `Refill, ${coins} coins a point`,
  bondsHint: "After a roll, 1 Fabula Point adds a Bond's strength to it. A Bond's strength is its number of feelings.",
  bondReady: "The hero has had time to think. Choose one new feeling.",
  bondWaits: "A new feeling comes with the first rest after each conflict.",
  thePeople: "The people",
  strength: (strength: number) => `Strength ${strength}`,
  feel: (feeling: string, other: string) => `Feel ${feeling} for ${other}`,
  letGo: "Let go",
  projectsHint: "An Artificer pays in coins, and works one day for each turn ended at home.",
  project: (coins: number, days: number) => `${counted(coins, "coin")} · ${counted(days, "turn")}`,
  begin: (name: string) => `Begin ${name}`,
  invented: "Built",
  progress: (done: number, needed: number) => `${done} of ${needed}`,
  levelUp: (name: string, level: number) => `${name} reaches level ${level}`,
  chooseSkill: "Choose what the hero learns.",
  allSkills: "All other skills",
  heir: "A successor steps forward",
  chooseHeir: "The songs of the last hero have found ears. Who takes up the road?",
};

export const RITES_TEXT = {
  hint: (turns: number) =>
    `A hero who knows its discipline works a rite as a ritual, for MP and a check. Each rite then rests for ${turns} turns.`,
  miracles: "You can also work any of them as a miracle, for Power, and it cannot fail.",
  open: "Rituals and miracles",
  ritual: (mp: number, chance: string) => `Ritual: ${mp} MP${chance && `, ${chance}`}`,
  ritualOf: (rite: string) => `Ritual of ${rite}`,
  ritualTip: (discipline: string, difficulty: number, backlash: string) =>
    `A ritual of ${discipline}, against Difficulty ${difficulty}. If it fails: ${backlash}`,
  miracle: (power: number) => `Miracle: ${power} Power`,
  miracleOf: (rite: string) => `Miracle of ${rite}`,
  insist: "Spend Power on a ritual if that would save it (+3 a point)",
  aim: (rite: string) => `Choose a glowing hex for ${rite}.`,
  nowhere: "There is nowhere in reach to aim it.",
  holds: (turns: number) => `Holds for ${counted(turns, "turn")}`,
};

export const PERIL = {
  kinds: {
    conflict: (level: number) => `Level ${level} conflict`,
    dungeon: (level: number) => `Level ${level} dungeon`,
    villain: (level: number) => `Level ${level} Villain`,
  },
  enter: "Enter",
  chance: (chance: string, who: string, hasRooms: boolean) =>
    `About ${chance} to win${hasRooms ? " each room" : ""}, for ${who}.`,
  noHero: "Without the hero they are weaker, and earn no coins, gear or levels.",
  rooms: (done: number, rooms: number) => `${done} of ${counted(rooms, "room")} cleared.`,
  danger: (name: string, filled: number, size: number) => `${name}: danger\u00a0${Math.min(filled, size)}/${size}.`,
  ambush: (danger: string, story: string) => `${danger}: an ambush! ${story}`,
  dangerHint: "Danger grows with every two rounds fought, and brings an ambush when it is full.",
  scheme: (name: string, filled: number, size: number) => `${name}: ${filled} of ${size}`,
  harms: {
    blightFood: "a quarter of the food rots",
    stealGold: "a quarter of the gold is taken",
    burnWood: "a quarter of the wood burns",
    takeStone: "a quarter of the stone is carried off",
    spoilHex: "a hex turns to desert",
    sapPower: "1 Power drains away",
  } satisfies Record<SchemeHarm, string>,
  threat: (harm: string, god: string) => `It fills by one each turn. When it is full, for ${god}, ${harm}.`,
  levels: (levels: number) => counted(levels, "level"),
  travel: (die: number) => `· travel d${die}`,
  travelTip: "Once a turn, by the worst land crossed. A 1 turns up a find nearby, and 6 or more a danger.",
};

export const RESULT = {
  won: "Victory",
  lost: "Defeat",
  fled: "You got away",
  drawn: "A draw",
  gained: (what: string) => `Gained: ${what}.`,
  prize: (what: string) => `And for clearing the place: ${what}.`,
  fell: (who: string) => `${who} fell.`,
  nobodyFell: "Everyone came through.",
  surrendered: (name: string, coins: number) =>
    `${name} surrendered, and comes home ${counted(coins, "coin")} the poorer.`,
  sacrificed: (name: string) => `${name} gave everything. A successor will arise.`,
  villain: { escaped: "The Villain has escaped, and will be back.", destroyed: "The Villain is no more." },
  answers: { done: "Take the reward", onward: "Go deeper", tent: "Rest in a tent, then go deeper", auto: "" },
  leave: "Leave",
  tentTerms: (points: number, danger: number) => `A tent heals the hero, for ${points} Inventory and ${danger} danger.`,
  left: ({ name, hp, mp, ip }: HeroSheet, most: { maxHp: number; maxMp: number }) =>
    `${name} has ${hp}/${most.maxHp} HP, ${mp}/${most.maxMp} MP and ${ip} Inventory.`,
};

export const BUILDER = {
  adventure: "Adventure",
  hero: "Hero",
  byChance: "Left to fate, unless you choose.",
  choose: "Choose a hero",
  build: "Build your own",
  title: "Build a hero",
  fields: { name: "Hero's name", identity: "Identity", theme: "Theme", origin: "Origin" },
  traitsHint: "Identity, theme and origin are the Traits that a Fabula Point invokes to reroll.",
  portrait: "Portrait",
  attributes: "Attribute dice",
  attributesHint: "Four d8; or d10, d8, d8, d6; or two d10 and two d6.",
  skills: (chosen: number, levels: number) => `Skills: ${chosen} of ${levels} levels`,
  skillsHint: "From two or three classes.",
  classes: "Classes",
  arcana: "Arcana",
  gear: (spent: number, budget: number) => `Gear: ${spent} of ${budget} coins`,
  use: "Take this hero",
  conflicts: "Conflicts",
  settings: {
    tactical: ["Tactical", "Ranges, movement and posted actions; ties miss."],
    surprise: ["Surprise", "Ambushers have a round to themselves."],
    superiority: ["Superiority", "Striking a weakness earns a point that buys another action."],
    successAtCost: ["Success at a cost", "A failed check can be made good, for a price."],
  } satisfies Record<keyof ConflictSettings, [string, string]>,
};
