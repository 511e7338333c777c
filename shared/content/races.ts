import type { Described, Stat } from "../vocabulary/effects.ts";

export type Race = Described & Record<Stat, number> & { plural: string };

const race = (name: string, plural: string, might: number, agility: number, wisdom: number, text: string): Race => ({
  name,
  plural,
  might,
  agility,
  wisdom,
  text,
});

export const RACES = {
  human: race("Human", "Humans", 2, 2, 3, "They ask why of everything, and are passable at all of it."),
  dwarf: race("Dwarf", "Dwarves", 3, 2, 2, "Short of leg and long of memory, they finish what they start."),
  halfling: race("Halfling", "Halflings", 2, 3, 2, "The deer never hear them coming. Nor do the neighbours."),
  elf: race("Elf", "Elves", 1, 3, 3, "Light as birch bark, and nothing in the wood escapes their eye."),
  elemental: race("Elemental", "Elementals", 3, 1, 3, "Born of boulder and brook: strong, wise and in no hurry."),
  orc: race("Orc", "Orcs", 3, 3, 1, "Good with any weapon, and bored by anything else."),
  troll: race("Troll", "Trolls", 4, 2, 1, "What a troll cannot understand, a troll can usually lift."),
  giant: race("Giant", "Giants", 4, 1, 2, "They stride over hills and raise a roof in an afternoon."),
  drow: race("Drow", "Drow", 1, 4, 2, "Hunters of the dusk, gone before the twig has snapped."),
  goblin: race("Goblin", "Goblins", 2, 4, 1, "All elbows and arrows, and always somewhere else."),
  gnome: race("Gnome", "Gnomes", 1, 2, 4, "They would rather invent a way round a fight than win one."),
  demon: race("Demon", "Demons", 2, 1, 4, "Old minds that know too much to be rushed."),
} satisfies Record<string, Race>;

export type RaceId = keyof typeof RACES;
