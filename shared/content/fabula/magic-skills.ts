import { keysOf } from "../../kernel/counts.ts";
import type { Discipline } from "../../vocabulary/fabula/basics.ts";
import type { ClassId, Skill } from "../../vocabulary/fabula/heroes.ts";
import { against, boon } from "./phrases.ts";
import { ELEMENTAL_SPELLS, ENTROPIC_SPELLS, FERAL_SPELLS, SPIRIT_SPELLS, type SpellId, spell } from "./spells.ts";

function spellSkills<Id extends SpellId>(heroClass: ClassId, spells: Record<Id, unknown>): Record<Id, Skill> {
  const skillFor = (id: Id): Skill => {
    const { name, text } = spell(id);
    return { heroClass, name, text, ranks: 1, moves: () => [spell(id)] };
  };
  return Object.fromEntries(keysOf(spells).map((id) => [id, skillFor(id)])) as Record<Id, Skill>;
}

const rites = (heroClass: ClassId, name: string, discipline: Discipline): Skill => ({
  heroClass,
  name,
  text: `Perform rituals of ${discipline}.`,
  ranks: 1,
  discipline,
});

export const MAGIC_SKILLS = {
  binding: {
    heroClass: "arcanist",
    name: "Binding",
    ranks: 3,
    text: "Bind one Arcanum for each rank. Summoning one takes an action and 40 MP.",
  },
  borrowedLife: {
    heroClass: "arcanist",
    name: "Borrowed Life",
    ranks: 2,
    text: "When you summon an Arcanum, regain 5 HP for each rank.",
    perks: { summonHeal: 5 },
  },
  direCall: {
    heroClass: "arcanist",
    name: "Dire Call",
    ranks: 6,
    text: "In Crisis, summoning costs 5 MP less for each rank.",
    perks: { crisisSummon: 5 },
  },
  partingGift: {
    heroClass: "arcanist",
    name: "Parting Gift",
    ranks: 4,
    text: "When you dismiss an Arcanum, regain 5 MP for each rank.",
    perks: { dismissMind: 5 },
  },
  elderRites: rites("arcanist", "Elder Rites", "arcanism"),

  mimicry: {
    heroClass: "chimerist",
    name: "Mimicry",
    ranks: 4,
    perks: { mimic: 1 },
    text: "Keep, for the conflict, any spell that a foe casts. Each rank also teaches a beast's spell for good: Venom Spit, Lick Wounds, Blood Howl, then Snare.",
    moves: (rank) => keysOf(FERAL_SPELLS).slice(0, rank).map(spell),
  },
  wildTongue: {
    heroClass: "chimerist",
    name: "Wild Tongue",
    ranks: 1,
    text: "Snarl in a speech that everything understands, to cow a foe.",
    moves: () => [
      {
        id: "wildTongue",
        kind: "skill",
        name: "Wild Tongue",
        text: "A foe takes 2 from its checks and 3 from its attacks' damage through the next round.",
        target: "rival",
        cost: { mp: 5 },
        check: against("magicDefense", ["might", "willpower"], 2),
        effects: [boon("Cowed", { checks: -2, damage: -3 }, { lasts: "round" })],
      },
    ],
  },
  hunger: {
    heroClass: "chimerist",
    name: "Hunger",
    ranks: 5,
    text: "When your attack hits, regain 3 MP for each rank.",
    perks: { mindOnHit: 3 },
  },
  beastRites: rites("chimerist", "Beast Rites", "chimerism"),

  ...spellSkills("elementalist", ELEMENTAL_SPELLS),
  runeblade: {
    heroClass: "elementalist",
    name: "Runeblade",
    ranks: 4,
    text: "Pour an element through your weapon, for 3 more damage for each rank.",
    techniques: (rank) => [
      {
        id: "runeblade",
        name: "Runeblade",
        text: `A melee attack of fire, ice or bolt, for ${3 * rank} more damage.`,
        weapon: "melee",
        cost: { mp: 5 },
        damage: 3 * rank,
        type: "chosen",
        options: ["fire", "ice", "bolt"],
      },
    ],
  },
  stormHeart: {
    heroClass: "elementalist",
    name: "Storm Heart",
    ranks: 3,
    text: "For each rank, your spells add 1 to their checks and deal 1 more damage.",
    perks: { magic: 1, spellDamage: 1 },
  },
  weatherRites: rites("elementalist", "Weather Rites", "elementalism"),

  ...spellSkills("entropist", ENTROPIC_SPELLS),
  seventhStar: {
    heroClass: "entropist",
    name: "Seventh Star",
    ranks: 1,
    text: "Once a conflict, the lower die of a miss becomes a 7, if that makes it a hit.",
    perks: { luckySeven: 1 },
  },
  painIntoPower: {
    heroClass: "entropist",
    name: "Pain into Power",
    ranks: 5,
    text: "When you take damage, regain 3 MP for each rank.",
    perks: { mindOnHurt: 3 },
  },
  voidRites: rites("entropist", "Void Rites", "entropism"),

  ...spellSkills("spiritist", SPIRIT_SPELLS),
  warmHands: {
    heroClass: "spiritist",
    name: "Warm Hands",
    ranks: 3,
    text: "Your healing spells restore 5 more HP for each rank.",
    perks: { healing: 5 },
  },
  soulRites: rites("spiritist", "Soul Rites", "spiritism"),
} satisfies Record<string, Skill>;
