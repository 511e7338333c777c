import { DUEL_ABILITIES } from "../../content/duels/abilities.ts";
import { ARCHETYPES, type ArchetypeId, CLASS_ARCHETYPES } from "../../content/duels/archetypes.ts";
import { duellistOf } from "../../content/duels/duellists.ts";
import type { RaceId } from "../../content/races.ts";
import { best, entriesOf } from "../../kernel/counts.ts";
import type { Hero } from "../../model/hero.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { Prowess } from "../../model/prowess.ts";
import { hasTrait, healed, UNHURT } from "../../resolvers/duel/figures.ts";
import type { Survivor } from "../../resolvers/duel/types.ts";
import type { Duellist, Wounds } from "../../vocabulary/duels.ts";
import { classLevels, levelOf } from "../hero/abilities.ts";
import { STARTING_LEVEL } from "../hero/build.ts";

/** A hero as duels know them. */

export type Swordhand = Pick<Hero, "sheet" | "prowess">;

export const HIGHEST_RANK = 3;
const FAST_HEALING = 5;
/** A caster's skill is Magery, which the archetypes give only as an Action Value. */
const MAGERY_LEVEL = 5;
const ROLLS_PER_CHECK = 2;
const MOST_CHECKS = 2;
export const FORTUNE_REGAINED = { won: 2, lost: 1 };

export function prowessAs(archetype: ArchetypeId): Prowess {
  const { fortune } = ARCHETYPES[archetype];
  return { archetype, patterns: null, rank: 0, checks: 0, fortune, wounds: { ...UNHURT }, lastDuel: 0 };
}

export function prowessFor(sheet: HeroSheet): Prowess {
  const [calling] = best(entriesOf(classLevels(sheet)), ([, levels]) => levels) ?? [];
  return prowessAs(calling ? CLASS_ARCHETYPES[calling] : "soldier");
}

export function heroDuellist({ sheet, prowess }: Swordhand, race: RaceId): Duellist {
  const { archetype, rank, fortune, patterns } = prowess;
  const design = { base: archetype, name: sheet.name, race, rank, fortune, ...(patterns && { patterns }) };
  return { ...duellistOf(design), icon: sheet.icon };
}

/** A turn is the book's week. */
export const healingOf = (duellist: Duellist): number =>
  2 * duellist.constitution * (hasTrait({ duellist }, "fastHealer") ? FAST_HEALING : 1);

export const woundsOn = (turn: number, { wounds, lastDuel }: Prowess, duellist: Duellist): Wounds =>
  healed(wounds, healingOf(duellist) * (turn - lastDuel));

/** Each rank takes as many checks as the skill's level, and each level of the hero's is one check of training. */
export function progressOf({ sheet, prowess }: Swordhand): { checks: number; needed: number } | null {
  const { archetype, rank } = prowess;
  if (rank >= HIGHEST_RANK) return null;
  const first = ARCHETYPES[archetype].skill || MAGERY_LEVEL;
  const spent = rank * first + (rank * (rank - 1)) / 2;
  return { checks: prowess.checks + levelOf(sheet) - STARTING_LEVEL - spent, needed: first + rank };
}

/** The win that raises a skill must come after its checks are full. */
function advance(hero: Swordhand, rolls: number, hasWon: boolean): string[] {
  const { prowess, sheet } = hero;
  const before = progressOf(hero);
  if (!before) return [];
  if (hasWon && before.checks >= before.needed) {
    const ability = ARCHETYPES[prowess.archetype].later[prowess.rank++];
    const learnt = ability ? `, and learns ${DUEL_ABILITIES[ability].name}` : "";
    return [`${sheet.name} rises to rank ${prowess.rank} as a duellist${learnt}.`];
  }
  const earned = Math.min(MOST_CHECKS, Math.floor(rolls / ROLLS_PER_CHECK));
  prowess.checks += earned;
  const held = Math.min(before.needed, before.checks + earned);
  return earned > 0 ? [`${sheet.name} has ${held} of ${before.needed} checks towards the next rank.`] : [];
}

/** Wounds, Fortune and checks outlast the duel. */
export function markHero(hero: Swordhand, { wounds, fortune, rolls, fall }: Survivor, turn: number): string[] {
  const { prowess } = hero;
  const regained = fall === null ? FORTUNE_REGAINED.won : fall === "yielded" ? 0 : FORTUNE_REGAINED.lost;
  prowess.fortune = Math.min(ARCHETYPES[prowess.archetype].fortune, fortune + regained);
  prowess.wounds = { ...wounds };
  prowess.lastDuel = turn;
  if (fall !== "dead") return advance(hero, rolls, fall === null);
  prowess.fortune = Math.min(0, fortune);
  return [`${hero.sheet.name} is called back from death, and has no Fortune left.`];
}
