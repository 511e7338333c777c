import { ELEMENTS } from "../../vocabulary/fabula/basics.ts";
import type { Move, MoveEffect } from "../../vocabulary/fabula/moves.ts";
import { afflict, against, blow, boon, damage, heal } from "./phrases.ts";

type Spell = Omit<Move, "id">;

const charm = (name: string, mp: number, text: string, effects: MoveEffect[], more: Partial<Spell> = {}): Spell => ({
  kind: "spell",
  name,
  text,
  target: "ally",
  cost: { mp },
  effects,
  ...more,
});

const curse = (name: string, mp: number, text: string, effects: MoveEffect[], more: Partial<Spell> = {}): Spell =>
  charm(name, mp, text, effects, {
    target: "rival",
    reach: "ranged",
    check: against("magicDefense", ["insight", "willpower"]),
    ...more,
  });

const UP_TO_THREE = { most: 3, perTarget: true } as const;
const FERAL = { check: against("magicDefense", ["might", "willpower"]) };

export const ELEMENTAL_SPELLS = {
  emberRain: curse("Ember Rain", 10, "High Roll + 15 fire to up to three foes.", [blow(15, "fire")], UP_TO_THREE),
  hailstorm: curse("Hailstorm", 10, "High Roll + 15 ice to up to three foes.", [blow(15, "ice")], UP_TO_THREE),
  forkedSky: curse("Forked Sky", 10, "High Roll + 15 bolt to up to three foes.", [blow(15, "bolt")], UP_TO_THREE),
  upheaval: curse("Upheaval", 10, "High Roll + 15 earth to up to three foes.", [blow(15, "earth")], UP_TO_THREE),
  sunlance: curse("Sunlance", 20, "High Roll + 25 fire, even at Long range.", [blow(25, "fire")], { reach: "long" }),
  glacierFang: curse("Glacier Fang", 20, "High Roll + 22 ice, and the foe is slow.", [
    blow(22, "ice"),
    afflict("slow"),
  ]),
  stoopingHawk: curse(
    "Stooping Hawk",
    10,
    "Leap on the wind: High Roll + 15 air against Defense, and a flyer is dragged down.",
    [blow(15, "air"), boon("Dragged Down", { hindered: 1 }, { lasts: "round" })],
    { check: against("defense", ["dexterity", "might"], 1), reach: "long" },
  ),
  kindledEdge: charm(
    "Kindled Edge",
    10,
    "An ally's attacks deal 4 more damage, of an element you choose.",
    [boon("Kindled Edge", { damage: 4 }, { imbues: "chosen" })],
    { options: ELEMENTS },
  ),
  weatherCloak: charm(
    "Weather Cloak",
    5,
    "Up to three allies resist an element you choose.",
    [boon("Weather Cloak", {}, { resists: ["chosen"] })],
    { ...UP_TO_THREE, options: ELEMENTS },
  ),
  windWall: charm(
    "Wind Wall",
    10,
    "You gain 2 Defense, and foes take 2 from their ranged attacks.",
    [boon("Wind Wall", { defense: 2, deflect: 2 })],
    { target: "self" },
  ),
} satisfies Record<string, Spell>;

export const ENTROPIC_SPELLS = {
  leech: curse("Leech", 10, "High Roll + 15 dark, and you regain half as HP.", [{ ...blow(15, "dark"), drains: true }]),
  nightfall: curse("Nightfall", 10, "High Roll + 15 dark to up to three foes.", [blow(15, "dark")], UP_TO_THREE),
  knucklebones: charm(
    "Knucklebones",
    10,
    "Never misses. By the throw: 35 dark, 25 bolt, 25 fire, 15 earth, poison, or a gift of 10 HP.",
    [
      {
        kind: "gamble",
        outcomes: [
          damage(35, "dark"),
          damage(25, "bolt"),
          damage(25, "fire"),
          damage(15, "earth"),
          afflict("poisoned"),
          heal(10),
        ],
      },
    ],
    { target: "rival", reach: "ranged" },
  ),
  unravel: curse("Unravel", 10, "A foe loses 20 MP and every blessing from its own side.", [
    { kind: "sap", amount: 20 },
    { kind: "dispel" },
  ]),
} satisfies Record<string, Spell>;

export const SPIRIT_SPELLS = {
  mend: charm("Mend", 10, "Up to three allies regain 40 HP.", [heal(40)], UP_TO_THREE),
  daybreak: curse("Daybreak", 10, "High Roll + 15 light to up to three foes.", [blow(15, "light")], UP_TO_THREE),
  clearWater: charm(
    "Clear Water",
    5,
    "Up to three allies are rid of every status.",
    [{ kind: "cure", status: "all" }],
    UP_TO_THREE,
  ),
  bulwark: charm(
    "Bulwark",
    5,
    "Up to three allies have a Defense of at least 12.",
    [boon("Bulwark", { defenseFloor: 12 })],
    UP_TO_THREE,
  ),
  halo: charm(
    "Halo",
    5,
    "Up to three allies have a Magic Defense of at least 13.",
    [boon("Halo", { magicDefenseFloor: 13 })],
    UP_TO_THREE,
  ),
  reprieve: charm("Reprieve", 15, "An ally regains 20 HP, and once stays at 1 HP instead of falling.", [
    heal(20),
    boon("Reprieve", { endure: 1 }),
  ]),
  rouse: charm("Rouse", 15, "An ally's Dexterity and Might grow one size, and their attacks deal 4 more damage.", [
    boon("Roused", { dexterity: 1, might: 1, damage: 4 }),
  ]),
  redMist: curse("Red Mist", 10, "High Roll + 10 fire, and the foe is enraged.", [
    blow(10, "fire"),
    afflict("enraged"),
  ]),
  leadenLimbs: curse(
    "Leaden Limbs",
    5,
    "Up to three foes are slow and weak.",
    [afflict("slow"), afflict("weak")],
    UP_TO_THREE,
  ),
  ghostlight: charm("Ghostlight", 10, "An ally's attacks deal light damage, 3 more of it, and gain 1 to hit.", [
    boon("Ghostlight", { accuracy: 1, damage: 3 }, { imbues: "light" }),
  ]),
} satisfies Record<string, Spell>;

/** What beasts and monsters cast, and a Chimerist learns from them. */
export const FERAL_SPELLS = {
  venomSpit: curse(
    "Venom Spit",
    10,
    "High Roll + 12 poison, and the foe is poisoned.",
    [blow(12, "poison"), afflict("poisoned")],
    FERAL,
  ),
  lickWounds: charm("Lick Wounds", 15, "You regain 25 HP, once a conflict.", [heal(25)], {
    target: "self",
    limit: "conflict",
  }),
  bloodHowl: curse(
    "Blood Howl",
    10,
    "High Roll + 8 air to up to three foes, who are shaken.",
    [blow(8, "air"), afflict("shaken")],
    { ...FERAL, ...UP_TO_THREE },
  ),
  snare: curse(
    "Snare",
    10,
    "High Roll + 10 earth, and the foe is hindered through the next round.",
    [blow(10, "earth"), boon("Snared", { hindered: 1, defense: -1 }, { lasts: "round" })],
    FERAL,
  ),
} satisfies Record<string, Spell>;

export const SPELLS = { ...ELEMENTAL_SPELLS, ...ENTROPIC_SPELLS, ...SPIRIT_SPELLS, ...FERAL_SPELLS };

export type SpellId = keyof typeof SPELLS;

export const spell = (id: SpellId): Move => ({ id, ...SPELLS[id] });
