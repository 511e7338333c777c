import { AGES } from "../../../shared/content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../../shared/content/buildings.ts";
import { TECHNOLOGIES, type TechnologyId } from "../../../shared/content/technologies.ts";
import { WONDERS, type WonderId } from "../../../shared/content/wonders.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { EpisodeKind } from "../../../shared/model/fable.ts";

/** What is said the first time that a thing comes into the tale. */

const DISCOVERIES: Partial<Record<TechnologyId, string>> = {
  foodPreservation: "{folk} learned what salt and smoke can do, and began to eat last summer in the winter.",
  medicine: "{folk} found out which leaves close a wound. It took a good many leaves.",
  mineralogy: "{folk} learned to read the rocks, and the hills gave up what they had been hiding.",
  machinery: "{folk} set one wheel to turn another, and stood about watching it work.",
  writtenLanguage: "{folk} taught marks to speak, and from here on the tale is surer of its dates.",
  architecture: "{folk} discovered why roofs stay up, having long known why they fall.",
  organizedReligion: "{god} acquired priests, and was surprised to learn what had been commanded.",
  festivities: "{folk} set aside days for doing nothing, loudly.",
  saddles: "{folk} put a seat on a horse, and the world shrank.",
  ships: "{folk} built ships, and the sea turned from a wall into a road.",
  armour: "{folk} took to wearing metal, and came home from more of their battles.",
  aqueducts: "{folk} persuaded a river to come to them.",
  conscription: "{folk} made a list of everyone who could hold a spear.",
  slavery: "{folk} learned to own other people. The tellers lower their voices here.",
  currency: "{folk} agreed that a small bright disc was worth a cow, and so it was.",
  taxation: "{folk} invented taxes, and soon afterwards the hiding place.",
};

const MARVELS: Record<WonderId, string> = {
  greatLibrary: "{folk} gathered all that was known under one roof, and called it the {name}.",
  colosseum: "{folk} raised the {name}, whose roar put up the birds three valleys away.",
  towerToHeaven: "{folk} built the {name} so high that {god} could hear them without leaning.",
  pyramid: "{folk} made a mountain with straight edges. The {name} will be there when this tale is not.",
  hangingGardens: "{folk} planted the {name}, where it rains upward and the figs ripen among swallows.",
  titan: "{folk} stood the {name} on its feet, and its shadow told the time for a whole country.",
  stoneArmy: "{folk} carved the {name} rank on rank, and one night it was heard to shift its feet.",
};

const WORKS: Partial<Record<BuildingId, string>> = {
  farm: "{folk} buried good grain on purpose, and were proved right by autumn.",
  blacksmith: "The first anvil rang in {town}, and nobody there slept late again.",
  docks: "{folk} built docks, and began to lie about fish.",
  quarry: "{folk} opened a quarry, and took a hill home piece by piece.",
  copperMine: "{folk} followed a green stain into the ground, and came up with copper.",
  tinMine: "{folk} dug for tin, which is dull stuff until it meets copper.",
  ironMine: "{folk} struck iron, and their old blades became keepsakes.",
  goldMine: "{folk} found gold, which cannot be eaten, and were never so easy in their minds again.",
  temple: "{folk} built a temple, and {god} came in out of the rain.",
  market: "A market opened in {town}, and everything turned out to have a price.",
  woodenWalls: "{folk} put up a palisade, and the world was divided into inside and outside.",
  stoneWalls: "{folk} girded themselves in stone.",
  road: "{folk} laid a road, so that nobody need be the first to go that way again.",
  bridge: "{folk} threw a bridge over the water, and crossed it several times for pleasure.",
};

const DAWNS = [
  "{folk} drew a bright, hard thing out of the fire, and the {name} began.",
  "{folk} began to build in columns and argue in paragraphs. It was the {name}.",
];

const byName = <Id extends string>(lines: Partial<Record<Id, string>>, table: Record<Id, { name: string }>) =>
  new Map(keysOf(lines).map((id) => [table[id].name, lines[id]]));

export const LORE: Partial<Record<EpisodeKind, Map<string, string | undefined>>> = {
  discovered: byName(DISCOVERIES, TECHNOLOGIES),
  wonder: byName(MARVELS, WONDERS),
  built: byName(WORKS, BUILDINGS),
  age: new Map(AGES.slice(1).map(({ name }, index) => [name, DAWNS[index]])),
  tamed: new Map([
    ["dogs", "Something with yellow eyes crept up to the fire of {folk}, and stayed. It was the first dog."],
    ["horses", "{folk} caught horses, and fell off them until they did not."],
    ["cattle", "{folk} tamed cattle, and their dinner followed them about."],
  ]),
};
