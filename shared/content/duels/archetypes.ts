import { keysOf } from "../../kernel/counts.ts";
import type { CombatAbility, Duellist } from "../../vocabulary/duels.ts";
import type { ClassId } from "../../vocabulary/fabula/heroes.ts";
import { type PatternId, prepared, WEAPONS } from "./arms.ts";

export interface Archetype extends Duellist {
  text: string;
  /** One is learnt with each rank. */
  later: readonly CombatAbility[];
  /** The patterns that a caster can prepare. */
  lore?: readonly PatternId[];
}

/** In the order Strength, Toughness, Constitution, Will, Move, Agility, Speed. */
export const physique = (...values: [number, number, number, number, number, number, number]) => {
  const [strength, toughness, constitution, will, move, agility, speed] = values;
  return { strength, toughness, constitution, will, move, agility, speed };
};

const HUMAN = { traits: [], size: 0, fortune: 3, shield: "none" } as const;
const UNARMOURED = { ...HUMAN, prefers: "none", wears: "none" } as const;
const LIGHT = { ...HUMAN, prefers: "light", wears: "light" } as const;
const HEAVY = { ...HUMAN, prefers: "heavy", wears: "heavy", shield: "large" } as const;

const SORCERY = ["emberDart", "thunderclap", "firestorm", "adderMist", "stoneGaze", "ward"] as const;
const WORSHIP = ["sunLance", "thunderclap", "ward", "hallowedEdge", "mending"] as const;

const TABLE = {
  barbarian: {
    ...UNARMOURED,
    ...physique(8, 9, 8, 5, 7, 9, 7),
    name: "Barbarian",
    icon: "barbarian",
    text: "Arrives at a run, and expects one blow to settle it.",
    kin: "warrior",
    skill: 5,
    weapon: WEAPONS.greatAxe,
    abilities: ["charge", "mightyBlow", "stalwart"],
    later: ["mightyCharge", "signatureWeapon", "counterattack"],
    vow: "firstBlood",
  },
  duellist: {
    ...UNARMOURED,
    ...physique(7, 8, 7, 8, 6, 10, 8),
    name: "Duellist",
    icon: "fencer",
    text: "Quick as gossip, with an answer to every stroke.",
    kin: "warrior",
    skill: 5,
    weapon: WEAPONS.rapier,
    shield: "small",
    abilities: ["fencing", "counterattack", "riposte", "lightningDraw", "disarm"],
    later: ["signatureWeapon", "whirlwind", "greatParry"],
    frailty: 1,
  },
  knight: {
    ...HEAVY,
    ...physique(5, 8, 8, 5, 6, 9, 5),
    name: "Knight",
    icon: "visored-helm",
    text: "A wall with a sword in it, sworn never to step back.",
    kin: "warrior",
    skill: 5,
    weapon: WEAPONS.longsword,
    abilities: ["charge", "mightyCharge", "claimTheBlow", "signatureWeapon"],
    later: ["magicWeapon", "mightyBlow", "stalwart"],
    vow: "neverYield",
  },
  pirate: {
    ...UNARMOURED,
    ...physique(7, 9, 7, 6, 7, 9, 8),
    name: "Pirate",
    icon: "pirate-captain",
    text: "Two blades, no manners, and no pause for breath.",
    kin: "outlaw",
    skill: 5,
    weapon: WEAPONS.shortSword,
    abilities: ["torrentOfSteel", "twoWeapons"],
    later: ["waveOfSteel", "whirlwind", "holdout"],
  },
  rake: {
    ...UNARMOURED,
    ...physique(6, 9, 5, 8, 7, 9, 9),
    name: "Rake",
    icon: "domino-mask",
    text: "Fights as if it were a dance, and lives on luck.",
    kin: "outlaw",
    skill: 4,
    weapon: WEAPONS.rapier,
    shield: "small",
    abilities: ["fencing", "signatureWeapon"],
    later: ["disarm", "prodigiousLeap", "magicWeapon"],
  },
  ranger: {
    ...LIGHT,
    ...physique(6, 8, 8, 6, 8, 9, 9),
    name: "Ranger",
    icon: "archer",
    text: "Opens with an arrow, and knows where every beast is soft.",
    kin: "warrior",
    skill: 5,
    weapon: WEAPONS.shortSword,
    missile: WEAPONS.heavyBow,
    abilities: ["traditionalFoe", "prodigiousLeap"],
    hates: "beast",
    later: ["astoundingLeap", "lightningDraw", "signatureWeapon"],
  },
  soldier: {
    ...LIGHT,
    ...physique(5, 8, 8, 5, 6, 9, 6),
    name: "Soldier",
    icon: "spartan",
    text: "Spear, shield and ten thousand mornings of drill.",
    kin: "warrior",
    skill: 5,
    weapon: WEAPONS.spear,
    missile: WEAPONS.javelin,
    shield: "large",
    abilities: ["charge", "greatParry", "counterattack", "claimTheBlow"],
    later: ["mightyBlow", "stalwart", "torrentOfSteel"],
  },
  thief: {
    ...UNARMOURED,
    ...physique(7, 9, 5, 8, 8, 9, 9),
    name: "Thief",
    icon: "hooded-assassin",
    text: "A small knife, and something on it.",
    kin: "outlaw",
    skill: 4,
    weapon: WEAPONS.dagger,
    missile: WEAPONS.throwingKnife,
    poison: { potency: 11, doses: 2 },
    abilities: ["holdout", "lightningDraw", "prodigiousLeap", "signatureWeapon"],
    later: ["astoundingLeap", "counterattack", "disarm"],
  },
  battlemage: {
    ...LIGHT,
    ...physique(6, 8, 6, 6, 6, 8, 8),
    name: "Battlemage",
    icon: "warlock-hood",
    text: "Wears mail, and sets the field alight.",
    kin: "caster",
    skill: 4,
    weapon: WEAPONS.longsword,
    shield: "small",
    abilities: [],
    later: ["charge", "signatureWeapon", "counterattack"],
    lore: SORCERY,
    magic: { magery: 15, power: 7, capacity: 6, patterns: prepared("emberDart", "thunderclap", "firestorm") },
  },
  paladin: {
    ...HEAVY,
    ...physique(6, 8, 7, 5, 5, 9, 5),
    name: "Paladin",
    icon: "templar-shield",
    text: "Heaven's favourite, for as long as the fight is fair.",
    kin: "caster",
    skill: 5,
    weapon: WEAPONS.longsword,
    fortune: 5,
    abilities: ["traditionalFoe"],
    hates: "outlaw",
    later: ["claimTheBlow", "independentMagic", "charge"],
    vow: "fairPlay",
    lore: WORSHIP,
    magic: { magery: 12, power: 5, capacity: 3, patterns: prepared("hallowedEdge", "mending") },
  },
  priest: {
    ...UNARMOURED,
    ...physique(4, 9, 5, 8, 5, 5, 5),
    name: "Priest",
    icon: "sun-priest",
    text: "Lifts no weapon, and lets the god do the striking.",
    kin: "caster",
    skill: 0,
    weapon: WEAPONS.staff,
    fortune: 5,
    abilities: ["independentMagic"],
    later: [],
    vow: "noSteel",
    lore: WORSHIP,
    magic: { magery: 15, power: 7, capacity: 6, patterns: prepared("sunLance", "ward", "mending") },
  },
  sorcerer: {
    ...UNARMOURED,
    ...physique(4, 9, 5, 7, 5, 5, 5),
    name: "Sorcerer-Scholar",
    icon: "wizard-face",
    text: "Has read of forty ways to end you, and brought five.",
    kin: "caster",
    skill: 0,
    weapon: WEAPONS.dagger,
    abilities: [],
    later: ["independentMagic"],
    lore: SORCERY,
    magic: {
      magery: 16,
      power: 7,
      capacity: 9,
      patterns: prepared("emberDart", "firestorm", "stoneGaze", "adderMist", "ward"),
    },
  },
} satisfies Record<string, Archetype>;

export type ArchetypeId = keyof typeof TABLE;
export const ARCHETYPES: Record<ArchetypeId, Archetype> = TABLE;
export const ARCHETYPE_IDS = keysOf(ARCHETYPES);

/** How a hero duels until their god says otherwise, by the class in which they have most levels. */
export const CLASS_ARCHETYPES: Record<ClassId, ArchetypeId> = {
  arcanist: "sorcerer",
  artificer: "thief",
  chimerist: "battlemage",
  darkblade: "knight",
  elementalist: "battlemage",
  entropist: "sorcerer",
  fury: "barbarian",
  guardian: "paladin",
  loremaster: "soldier",
  orator: "rake",
  rogue: "thief",
  sharpshooter: "ranger",
  spiritist: "priest",
  wayfarer: "pirate",
  weaponmaster: "duellist",
};
