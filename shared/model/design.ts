import * as z from "zod";
import { BEASTS, ENCOUNTERS } from "../content/encounters.ts";
import { CREATURES } from "../content/fabula/creatures.ts";
import { DUNGEONS } from "../content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../content/fabula/encounters.ts";
import { GEAR } from "../content/fabula/gear.ts";
import { VILLAIN_STAGES, VILLAINS } from "../content/fabula/villains.ts";
import { ORDEAL_KINDS, ORDEALS, type OrdealKind, scriptsOf } from "../content/ordeals.ts";
import { RACES } from "../content/races.ts";
import { UNIT_IDS } from "../content/units.ts";
import { keysOf, sum, totalOf } from "../kernel/counts.ts";
import { ATTRIBUTES, DAMAGE_TYPES, STATUSES } from "../vocabulary/fabula/basics.ts";
import { GOODS } from "../vocabulary/goods.ts";
import { DUEL_SHAPE } from "./duel-design.ts";
import { npcSchema } from "./npc.ts";
import { keySchema, lineSchema, proseSchema } from "./schemas.ts";
import { TRIAL_SHAPE } from "./trial-design.ts";

/** An encounter of the GM's own. It names no place, god or turn, so that it can be kept from game to game. */

/** `whole` is the length of a design as JSON. `foes` and `clocks` are for each scene. */
export const DESIGN_LIMITS = {
  name: 120,
  text: 2000,
  note: 8000,
  foes: 8,
  clocks: 4,
  clockSize: 20,
  rooms: 6,
  fighters: 40,
  whole: 200_000,
};
export const REWARD_LIMITS = { goods: 999, units: 20, power: 20, technologies: 16, reveals: 12, coins: 99_999 };

const upTo = (most: number) => z.int().min(0).max(most);
const name = (what: string) => lineSchema(what, DESIGN_LIMITS.name);
const text = proseSchema("A description", DESIGN_LIMITS.text);
const clockSize = z.int().min(2).max(DESIGN_LIMITS.clockSize);

export const attributePairSchema = z.tuple([z.enum(ATTRIBUTES), z.enum(ATTRIBUTES)]).readonly();

const foe = {
  count: z.int().min(1).max(DESIGN_LIMITS.foes),
  /** Null keeps its own. */
  rank: z.enum(["soldier", "elite", "champion"]).nullable(),
  /** Makes it a Villain of this stage. Null keeps what it is, and the game's own Villains are then minor. */
  stage: z.enum(VILLAIN_STAGES).nullable(),
};

const foeSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("creature"), id: keySchema(CREATURES), ...foe }),
  z.strictObject({ kind: z.literal("villain"), id: keySchema(VILLAINS), ...foe }),
  z.strictObject({ kind: z.literal("npc"), npc: npcSchema, ...foe }),
]);

const foes = z
  .array(foeSchema)
  .min(1, "A fight needs at least one foe")
  .refine(
    (all) => sum(all, ({ count }) => count) <= DESIGN_LIMITS.foes,
    `A fight can have at most ${DESIGN_LIMITS.foes} foes`,
  );

const hindrance = z.strictObject({
  name: name("An effect's name"),
  lasts: z.enum(["scene", "round", "check"]),
  perks: z.partialRecord(z.enum(["hindered", "defense", "magicDefense"]), z.int().min(-9).max(9)),
});

const payoff = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("damage"), amount: upTo(999), type: z.enum(DAMAGE_TYPES) }),
  z.strictObject({ kind: z.literal("status"), status: z.enum(STATUSES) }),
  z.strictObject({ kind: z.literal("boon"), boon: hindrance }),
]);

/** An `Objective`. The gods see all of it once the fight begins. */
export const clockSchema = z.strictObject({
  name: name("A clock's name"),
  text,
  owner: z.enum(["heroes", "foes"]),
  size: clockSize,
  difficulty: z.union([z.int().min(1).max(30), z.literal("opposed")]),
  approaches: z
    .array(z.strictObject({ name: name("An approach's name"), attributes: attributePairSchema }))
    .min(1, "A clock needs at least one approach")
    .max(4),
  tick: upTo(DESIGN_LIMITS.clockSize),
  payoff: z.union([z.literal("victory"), z.array(payoff).max(4)]),
});

const reward = z.strictObject({
  goods: z.partialRecord(z.enum(GOODS), upTo(REWARD_LIMITS.goods)).optional(),
  units: z.partialRecord(z.enum(UNIT_IDS), upTo(REWARD_LIMITS.units)).optional(),
  power: upTo(REWARD_LIMITS.power).optional(),
  technologies: upTo(REWARD_LIMITS.technologies).optional(),
  reveals: upTo(REWARD_LIMITS.reveals).optional(),
});

/** Only a conflict has a hero to carry off coins and gear. */
const conflictReward = reward.extend({
  coins: upTo(REWARD_LIMITS.coins).optional(),
  gear: keySchema(GEAR).optional(),
});

/** One conflict. Its foes stay secret until they are met, and their numbers until they are Studied. */
const scene = {
  name: name("An encounter's name"),
  text,
  foes,
  clocks: z.array(clockSchema).max(DESIGN_LIMITS.clocks),
  /** Who has a surprise round, where that rule is on. */
  ambusher: z.enum(["heroes", "foes"]).nullable(),
  reward: conflictReward,
};

const roomSchema = z.strictObject(scene);

const common = {
  name: scene.name,
  text,
  /** What the gods are told of its strength, and what goals count. */
  level: z.literal([1, 2, 3]),
  /** For the GM's eyes only. */
  note: proseSchema("A note", DESIGN_LIMITS.note),
};

const fighters = <Kind extends string>(kinds: readonly Kind[]) =>
  z
    .partialRecord(z.enum(kinds), upTo(DESIGN_LIMITS.fighters))
    .refine(
      (counts) => totalOf<Kind>(counts) >= 1 && totalOf<Kind>(counts) <= DESIGN_LIMITS.fighters,
      `A battle needs from 1 to ${DESIGN_LIMITS.fighters} fighters`,
    );

/** An ordeal's design is its script, with a note and with no terrains. */
const ordeal = { ...common, icon: z.string().regex(/^[a-z0-9-]{1,40}$/), reward: conflictReward };

export const encounterDesignSchema = z
  .discriminatedUnion("kind", [
    /** Settled by one conflict. */
    z.strictObject({ kind: z.literal("peril"), ...common, ...scene }),
    /** Conflicts in a row. When the danger clock fills, its foes find the party. `reward` is for the last room. */
    z.strictObject({
      kind: z.literal("dungeon"),
      ...common,
      rooms: z.array(roomSchema).min(1, "A dungeon needs at least one room").max(DESIGN_LIMITS.rooms),
      danger: z.strictObject({ name: name("A danger's name"), size: clockSize, foes }),
      reward: conflictReward,
    }),
    /** Settled by a battle with beasts, whom anyone can count. */
    z.strictObject({ kind: z.literal("lair"), ...common, beasts: fighters(keysOf(BEASTS)), reward }),
    /** There for the taking. */
    z.strictObject({ kind: z.literal("find"), ...common, reward }),
    /** A people with no god, who raid whoever ends a turn beside them. Settled by a battle. */
    z.strictObject({ kind: z.literal("army"), ...common, race: keySchema(RACES), units: fighters(UNIT_IDS), reward }),
    z.strictObject({ kind: z.literal("trial"), ...ordeal, ...TRIAL_SHAPE }),
    z.strictObject({ kind: z.literal("duel"), ...ordeal, ...DUEL_SHAPE }),
  ])
  .refine(
    (design) => JSON.stringify(design).length <= DESIGN_LIMITS.whole,
    `An encounter can have at most ${DESIGN_LIMITS.whole} characters in all`,
  );

/** All that the GM can put on a hex. */
export const spawnableSchema = z.discriminatedUnion("kind", [
  /** A ready conflict, or one of the game's Villains at a stage, such as "orrach-minor". */
  z.strictObject({ kind: z.literal("conflict"), id: keySchema(CONFLICT_ENCOUNTERS) }),
  z.strictObject({ kind: z.literal("dungeon"), id: keySchema(DUNGEONS) }),
  /** A ready lair or find. */
  z.strictObject({ kind: z.literal("site"), id: keySchema(ENCOUNTERS) }),
  /** A ready ordeal. */
  z
    .strictObject({ kind: z.literal("ordeal"), of: z.enum(ORDEAL_KINDS), id: z.string().max(DESIGN_LIMITS.name) })
    .refine(({ of, id }) => Object.hasOwn(scriptsOf(of), id), "There is no ready ordeal with that id"),
  z.strictObject({ kind: z.literal("design"), design: encounterDesignSchema }),
]);

export type EncounterDesign = z.output<typeof encounterDesignSchema>;
export type DesignOf<Kind extends EncounterDesign["kind"]> = Extract<EncounterDesign, { kind: Kind }>;
export type FoeDesign = z.output<typeof foeSchema>;
export type ClockDesign = z.output<typeof clockSchema>;
export type RoomDesign = z.output<typeof roomSchema>;
export type Spawnable = z.output<typeof spawnableSchema>;
export type OrdealDesign = DesignOf<OrdealKind>;

export const isOrdealDesign = (design: EncounterDesign): design is OrdealDesign => design.kind in ORDEALS;
