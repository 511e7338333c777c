import type { ClassId, HeroClass, Training } from "../../vocabulary/fabula/heroes.ts";

const fighter = (name: string, training: Training[], text: string): HeroClass => ({
  name,
  text,
  perks: { maxHp: 5 },
  training,
});
const thinker = (name: string, text: string): HeroClass => ({ name, text, perks: { maxMp: 5 }, training: [] });
const mage = (name: string, text: string): HeroClass => ({ ...thinker(name, text), ritualism: true });
const packer = (name: string, text: string): HeroClass => ({ name, text, perks: { maxIp: 2 }, training: [] });

export const CLASSES: Record<ClassId, HeroClass> = {
  arcanist: thinker("Arcanist", "Wears a forgotten god like a cloak, then lets it go with a thunderclap."),
  artificer: { ...packer("Artificer", "Fights out of a satchel, and invents between fights."), projects: true },
  chimerist: mage("Chimerist", "Borrows the magic of beasts, and whatever else is cast in plain sight."),
  darkblade: fighter("Darkblade", ["melee", "armour"], "Pays for every great blow in blood."),
  elementalist: mage("Elementalist", "Finds the element that a foe cannot bear, and brings plenty."),
  entropist: mage("Entropist", "Deals in luck, decay and other people's strength."),
  fury: fighter("Fury", ["melee", "armour"], "Asks to be hit, and is worse for having been."),
  guardian: fighter("Guardian", ["armour", "shield"], "Stands where the blow was going to land."),
  loremaster: thinker("Loremaster", "Has read about this monster, and remembers the page."),
  orator: thinker("Orator", "Lifts friends, withers foes and ends fights with a word."),
  rogue: packer("Rogue", "Strikes first, strikes the helpless and is not there for the answer."),
  sharpshooter: fighter("Sharpshooter", ["ranged", "shield"], "Owns the air between the two sides."),
  spiritist: mage("Spiritist", "Keeps the living alive, and sends the dead back to bed."),
  wayfarer: packer("Wayfarer", "Knows the road, and never walks it alone."),
  weaponmaster: fighter("Weaponmaster", ["melee", "shield"], "Has an answer in bronze for everything."),
};
