import * as z from "zod";
import { ELEMENTAL_SPELLS, ENTROPIC_SPELLS, FERAL_SPELLS, SPIRIT_SPELLS } from "../content/fabula/spells.ts";
import { VILLAIN_STAGES } from "../content/fabula/villains.ts";
import { keysOf } from "../kernel/counts.ts";
import { ATTRIBUTES, DAMAGE_TYPES, SPECIES, STATUSES } from "../vocabulary/fabula/basics.ts";
import { lineSchema, proseSchema } from "./schemas.ts";

/** What a designer chooses for an NPC. Its other numbers follow by formula. */

/** A variant humanoid is a humanoid with one more skill. */
export const NPC_SPECIES = [...SPECIES, "variantHumanoid"] as const;
export const NPC_RANKS = ["soldier", "elite", "champion", "companion", "vehicle"] as const;
export const NPC_SPELL_IDS = keysOf({ ...ELEMENTAL_SPELLS, ...ENTROPIC_SPELLS, ...SPIRIT_SPELLS, ...FERAL_SPELLS });
export const NOTE_KINDS = ["rule", "action", "gear", "note"] as const;
export const AFFINITIES = ["vulnerable", "normal", "resistant", "immune", "absorbs"] as const;
export const TEMPERS = ["bold", "timid", "watchful"] as const;
export const REACHES = ["melee", "ranged", "long"] as const;
export const DEFENCES = ["defense", "magicDefense"] as const;
export const DIE_SIZES = [6, 8, 10, 12] as const;

/** `whole` is the length of the NPC as JSON. The rest are characters or entries. */
export const NPC_LIMITS = { name: 120, traits: 500, text: 8000, attacks: 24, spells: 32, notes: 64, whole: 60_000 };

export type Range = readonly [least: number, most: number];

export const NPC_RANGES = {
  level: [1, 99],
  turns: [1, 6],
  skillLevel: [1, 10],
  pool: [-999, 9999],
  bonus: [-99, 99],
  defense: [0, 99],
  damage: [-99, 999],
  mp: [0, 999],
  targets: [1, 12],
  skills: [-99, 99],
} as const satisfies Record<string, Range>;

/** What prose cannot hold: control characters but the line break, and direction overrides. */
export const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

const whole = ([least, most]: Range) => z.int().min(least).max(most);
const bonus = whole(NPC_RANGES.bonus);
const name = (what: string) => lineSchema(what, NPC_LIMITS.name);
const prose = (longest: number) => proseSchema("Text", longest);

const attribute = z.enum(ATTRIBUTES);
const die = z.literal(DIE_SIZES);

/** Null for a move that deals none. */
const damage = z
  .strictObject({ amount: whole(NPC_RANGES.damage), type: z.enum(DAMAGE_TYPES), highRoll: z.boolean() })
  .nullable();

const move = {
  attributes: z.tuple([attribute, attribute]).readonly(),
  against: z.enum(DEFENCES),
  damage,
  status: z.enum(STATUSES).nullable(),
  targets: whole(NPC_RANGES.targets),
  /** Prose that the GM plays by hand. */
  note: prose(NPC_LIMITS.text),
};

const attack = z.strictObject({
  ...move,
  name: name("An attack's name"),
  reach: z.enum(REACHES),
  accuracy: bonus,
  /** The skill that adds 5 damage. */
  mighty: z.boolean(),
  weapon: z.boolean(),
});

const ownSpell = z.strictObject({
  ...move,
  name: name("A spell's name"),
  /** Only an offensive spell rolls. */
  offensive: z.boolean(),
  mp: whole(NPC_RANGES.mp),
  perTarget: z.boolean(),
});

const gear = { name: name("A piece of gear's name"), defense: bonus, magicDefense: bonus };

const note = z.strictObject({
  kind: z.enum(NOTE_KINDS),
  name: name("A note's name"),
  text: prose(NPC_LIMITS.text),
  /** What it takes from the skill budget. */
  skills: z.number().min(NPC_RANGES.skills[0]).max(NPC_RANGES.skills[1]),
});

export const npcSchema = z
  .strictObject({
    name: name("An NPC's name"),
    icon: z.string().regex(/^[a-z0-9-]{1,40}$/),
    description: prose(NPC_LIMITS.text),
    traits: prose(NPC_LIMITS.traits),
    level: whole(NPC_RANGES.level),
    species: z.enum(NPC_SPECIES),
    rank: z.enum(NPC_RANKS),
    /** Counts only for a champion, whose HP it also multiplies. */
    turns: whole(NPC_RANGES.turns),
    /** Counts only for a companion: its owner's level in the skill, and in all. */
    owner: z.strictObject({ skillLevel: whole(NPC_RANGES.skillLevel), level: whole(NPC_RANGES.level) }),
    villain: z.enum(VILLAIN_STAGES).nullable(),
    attributes: z.strictObject({ dexterity: die, insight: die, might: die, willpower: die }),
    /** These two are complete: the species adds nothing to them. */
    affinities: z.partialRecord(z.enum(DAMAGE_TYPES), z.enum(AFFINITIES)),
    immunities: z.array(z.enum(STATUSES)).max(STATUSES.length),
    /** HP and MP are added before rank multiplies them. */
    bonuses: z.strictObject({
      hp: whole(NPC_RANGES.pool),
      mp: whole(NPC_RANGES.pool),
      initiative: bonus,
      defense: bonus,
      magicDefense: bonus,
    }),
    /** A defence that is given outright, whatever the dice, gear and bonuses. */
    fixed: z.strictObject({
      defense: whole(NPC_RANGES.defense).nullable(),
      magicDefense: whole(NPC_RANGES.defense).nullable(),
    }),
    /** 4 to initiative, 3 to attacks, 3 to spells, and wings. */
    skills: z.strictObject({ swift: z.boolean(), precise: z.boolean(), potent: z.boolean(), flying: z.boolean() }),
    /** Heavy armour's `base` replaces the Dexterity die. */
    armour: z.strictObject({ ...gear, base: whole(NPC_RANGES.defense).nullable(), initiative: bonus }).nullable(),
    shield: z.strictObject(gear).nullable(),
    attacks: z.array(attack).max(NPC_LIMITS.attacks),
    /** The game's own spells, by id. */
    knownSpells: z.array(z.enum(NPC_SPELL_IDS)).max(NPC_SPELL_IDS.length),
    spells: z.array(ownSpell).max(NPC_LIMITS.spells),
    notes: z.array(note).max(NPC_LIMITS.notes),
    temper: z.enum(TEMPERS),
    /** Starts at Long range in tactical play. */
    far: z.boolean(),
  })
  .refine(
    (npc) => JSON.stringify(npc).length <= NPC_LIMITS.whole,
    `An NPC can have at most ${NPC_LIMITS.whole} characters in all`,
  );

export type Npc = z.infer<typeof npcSchema>;
export type NpcAttack = z.infer<typeof attack>;
export type NpcSpell = z.infer<typeof ownSpell>;
export type NpcNote = z.infer<typeof note>;
export type NpcDamage = NonNullable<z.infer<typeof damage>>;
