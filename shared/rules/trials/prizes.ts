import { SPECIAL_ARTS } from "../../content/trials/arts.ts";
import { ASPECTS } from "../../content/trials/aspects.ts";
import { KEEPSAKES } from "../../content/trials/keepsakes.ts";
import type { Prize } from "../../content/trials/script.ts";
import { addTo } from "../../kernel/counts.ts";
import { HIGHEST_TIER } from "../../vocabulary/trials.ts";
import { carryingFault, meetsPrerequisite, type Person } from "./character.ts";

/** Gives a hero whatever of a prize they lack, and says so. A keepsake that they have already is made whole. */
export function award(person: Person, { aspect, keepsake, art }: Prize): string[] {
  const { character, sheet } = person;
  const notes: string[] = [];
  character.isSettled = true;
  if (aspect && (character.aspects[aspect] ?? 0) < HIGHEST_TIER) {
    addTo(character.aspects, aspect, 1);
    notes.push(`${sheet.name} now has ${ASPECTS[aspect].name} at tier ${character.aspects[aspect]}.`);
  }
  if (keepsake) {
    const { name, durability } = KEEPSAKES[keepsake];
    character.keepsakes = character.keepsakes.filter(({ id }) => id !== keepsake);
    const held = { id: keepsake, durability, isCarried: false };
    held.isCarried = carryingFault(person, held) === null;
    character.keepsakes.push(held);
    notes.push(
      `${sheet.name} gains a keepsake: ${name}.${held.isCarried ? "" : " It is too much to carry, and goes home."}`,
    );
  }
  if (art && !character.arts.includes(art)) {
    character.arts.push(art);
    const sleeps = meetsPrerequisite(person, art) ? "" : " It sleeps until its prerequisite is met.";
    notes.push(`${sheet.name} learns a Special Art: ${SPECIAL_ARTS[art].name}.${sleeps}`);
  }
  return notes;
}
