import { SPECIES_TRAITS } from "../../content/fabula/creature.ts";
import { BALANCED, WILFUL } from "../../content/fabula/phrases.ts";
import type { Npc, NpcAttack, NpcSpell } from "../../model/npc.ts";
import { DAMAGE_TYPES, type Species } from "../../vocabulary/fabula/basics.ts";

/** What an attack with no weapon adds to the High Roll. */
export const NATURAL_DAMAGE = 5;

export const SPECIES_ICONS: Record<Npc["species"], string> = {
  beast: "wolf-head",
  construct: "robot-golem",
  demon: "daemon-skull",
  elemental: "spark-spirit",
  humanoid: "hooded-figure",
  variantHumanoid: "cowled",
  monster: "hydra",
  plant: "carnivorous-plant",
  undead: "skeleton",
};

export const speciesOf = ({ species }: Pick<Npc, "species">): Species =>
  species === "variantHumanoid" ? "humanoid" : species;

export const blankAttack = (name: string): NpcAttack => ({
  name,
  attributes: BALANCED,
  against: "defense",
  reach: "melee",
  accuracy: 0,
  damage: { amount: NATURAL_DAMAGE, type: "physical", highRoll: true },
  mighty: false,
  weapon: false,
  status: null,
  targets: 1,
  note: "",
});

export const blankSpell = (name: string): NpcSpell => ({
  name,
  offensive: true,
  attributes: WILFUL,
  against: "magicDefense",
  mp: 10,
  perTarget: false,
  damage: { amount: 15, type: "fire", highRoll: true },
  status: null,
  targets: 1,
  note: "",
});

export const blankNpc = (name = "Stranger"): Npc => ({
  name,
  icon: SPECIES_ICONS.humanoid,
  description: "",
  traits: "",
  level: 5,
  species: "humanoid",
  rank: "soldier",
  turns: 2,
  owner: { skillLevel: 1, level: 5 },
  villain: null,
  attributes: { dexterity: 8, insight: 8, might: 8, willpower: 8 },
  affinities: {},
  immunities: [],
  bonuses: { hp: 0, mp: 0, initiative: 0, defense: 0, magicDefense: 0 },
  fixed: { defense: null, magicDefense: null },
  skills: { swift: false, precise: false, potent: false, flying: false },
  armour: null,
  shield: null,
  attacks: [blankAttack("Strike")],
  knownSpells: [],
  spells: [],
  notes: [],
  temper: "bold",
  far: false,
});

/** Trades the old species' traits for the new one's, and keeps what the designer chose besides. */
export function withSpecies(npc: Npc, species: Npc["species"]): Npc {
  const [lost, gained] = [SPECIES_TRAITS[speciesOf(npc)], SPECIES_TRAITS[speciesOf({ species })]];
  const affinities = { ...npc.affinities };
  for (const type of DAMAGE_TYPES) if (affinities[type] === lost?.affinities[type]) delete affinities[type];
  const kept = npc.immunities.filter((status) => !lost?.immunities.includes(status));
  return {
    ...npc,
    species,
    icon: npc.icon === SPECIES_ICONS[npc.species] ? SPECIES_ICONS[species] : npc.icon,
    affinities: { ...affinities, ...gained?.affinities },
    immunities: [...new Set([...kept, ...(gained?.immunities ?? [])])],
  };
}
