import * as z from "zod";
import { ARCANA, type ArcanumId } from "../content/fabula/arcana.ts";
import { GEAR, type GearId } from "../content/fabula/gear.ts";
import type { HeroDesign } from "../content/fabula/presets.ts";
import { SKILLS, type SkillId } from "../content/fabula/skills.ts";
import { keysOf } from "../kernel/counts.ts";
import type { Bond, Status } from "../vocabulary/fabula/basics.ts";

export const SLOTS = ["main", "off", "armour", "accessory"] as const;
export type Slot = (typeof SLOTS)[number];

/** A hero as stored. Everything else about them is worked out from it. */
export interface HeroSheet extends Omit<HeroDesign, "gear"> {
  equipped: Record<Slot, GearId | null>;
  pack: GearId[];
  coins: number;
  hp: number;
  mp: number;
  ip: number;
  fabula: number;
  statuses: Status[];
  bonds: Bond[];
}

const words = z
  .string()
  .max(60)
  .regex(/^\P{Cc}*$/u, "A hero's name and Traits cannot hold control characters");
const die = z.int().min(6).max(12);

export const skillIdSchema: z.ZodType<SkillId> = z.enum(keysOf(SKILLS));
export const gearIdSchema: z.ZodType<GearId> = z.enum(keysOf(GEAR));
export const arcanumIdSchema: z.ZodType<ArcanumId> = z.enum(keysOf(ARCANA));

/** The shape of what the builder sends. `buildHero` says whether the rules allow it. */
export const heroDesignSchema: z.ZodType<HeroDesign> = z.object({
  name: words,
  icon: z.string().regex(/^[a-z0-9-]{1,40}$/),
  identity: words,
  theme: words,
  origin: words,
  attributes: z.object({ dexterity: die, insight: die, might: die, willpower: die }),
  skills: z.array(skillIdSchema).max(50),
  arcana: z.array(arcanumIdSchema).max(10),
  gear: z.array(gearIdSchema).max(10),
});
