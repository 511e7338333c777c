import type { Skill } from "../../vocabulary/fabula/heroes.ts";
import { LEARNED_SKILLS } from "./learned-skills.ts";
import { MAGIC_SKILLS } from "./magic-skills.ts";
import { MARTIAL_SKILLS } from "./martial-skills.ts";

const TABLE = { ...MARTIAL_SKILLS, ...LEARNED_SKILLS, ...MAGIC_SKILLS };

export type SkillId = keyof typeof TABLE;

export const SKILLS: Record<SkillId, Skill> = TABLE;
