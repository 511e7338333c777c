import type { AttributePair } from "../../vocabulary/fabula/basics.ts";
import type { Gear, Weapon, Worn } from "../../vocabulary/fabula/heroes.ts";
import type { Perks } from "../../vocabulary/fabula/perks.ts";
import { BALANCED, KEEN, LEARNED, NIMBLE, STRONG } from "./phrases.ts";

const weapon = (
  name: string,
  category: string,
  cost: number,
  attributes: AttributePair,
  damage: number,
  more: Partial<Weapon> = {},
): Weapon => ({
  slot: "weapon",
  name,
  category,
  cost,
  attributes,
  damage,
  accuracy: 0,
  type: "physical",
  hands: 1,
  reach: "melee",
  martial: false,
  ...more,
});

const worn = (slot: Worn["slot"], name: string, cost: number, perks: Perks, more: Partial<Worn> = {}): Worn => ({
  slot,
  name,
  cost,
  perks,
  martial: false,
  ...more,
});

const heavy = (name: string, cost: number, defense: number, perks: Perks): Worn =>
  worn("armour", name, cost, perks, { defense, martial: true });

const SWORD = { accuracy: 1, martial: true } as const;

/** What an empty hand strikes with. */
export const BARE_HAND = weapon("Bare Hand", "brawling", 0, BALANCED, 0);

/** What a new hero may buy. */
export const BASIC_GEAR = {
  staff: weapon("Staff", "arcane", 100, ["willpower", "willpower"], 6, { hands: 2 }),
  tablet: weapon("Clay Tablet", "arcane", 100, LEARNED, 6, { hands: 2 }),
  crossbow: weapon("Crossbow", "bow", 150, KEEN, 8, { hands: 2, reach: "long" }),
  shortbow: weapon("Shortbow", "bow", 200, NIMBLE, 8, { hands: 2, reach: "long" }),
  chainWhip: weapon("Chain Whip", "flail", 150, NIMBLE, 8, { hands: 2 }),
  boltThrower: weapon("Bolt Thrower", "engine", 250, KEEN, 8, { reach: "ranged", martial: true }),
  lightSpear: weapon("Light Spear", "spear", 200, BALANCED, 8, { martial: true }),
  heavySpear: weapon("Heavy Spear", "spear", 200, BALANCED, 12, { hands: 2, martial: true }),
  darts: weapon("Darts", "thrown", 150, KEEN, 4, { reach: "ranged" }),
  hammer: weapon("Hammer", "heavy", 200, STRONG, 6),
  axe: weapon("Axe", "heavy", 250, STRONG, 10, { martial: true }),
  warAxe: weapon("War Axe", "heavy", 250, STRONG, 14, { hands: 2, martial: true }),
  dagger: weapon("Dagger", "dagger", 150, KEEN, 4, { accuracy: 1 }),
  cestus: weapon("Cestus", "brawling", 150, BALANCED, 6),
  longSabre: weapon("Long Sabre", "sword", 200, KEEN, 10, { ...SWORD, hands: 2 }),
  bronzeSword: weapon("Bronze Sword", "sword", 200, BALANCED, 6, SWORD),
  greatsword: weapon("Greatsword", "sword", 200, BALANCED, 10, { ...SWORD, hands: 2 }),
  rapier: weapon("Rapier", "sword", 200, KEEN, 6, SWORD),

  travelGarb: worn("armour", "Travel Garb", 100, { defense: 1, magicDefense: 1, initiative: -1 }),
  silkShirt: worn("armour", "Silk Shirt", 100, { magicDefense: 2, initiative: -1 }),
  fightingTunic: worn("armour", "Fighting Tunic", 150, { defense: 1, magicDefense: 1 }),
  sageRobe: worn("armour", "Sage's Robe", 200, { defense: 1, magicDefense: 2, initiative: -2 }),
  scaleCoat: heavy("Scale Coat", 150, 10, { initiative: -2 }),
  bronzePlate: heavy("Bronze Plate", 200, 11, { initiative: -3 }),
  runicPlate: heavy("Runic Plate", 250, 11, { magicDefense: 1, initiative: -3 }),
  ironPlate: heavy("Iron Plate", 300, 12, { initiative: -4 }),

  bronzeShield: worn("shield", "Bronze Shield", 100, { defense: 2 }),
  runicShield: worn("shield", "Runic Shield", 150, { defense: 2, magicDefense: 2 }, { martial: true }),
} satisfies Record<string, Gear>;

const TABLE = {
  ...BASIC_GEAR,
  dawnSpear: weapon("Dawn Spear", "spear", 900, BALANCED, 12, { type: "light" }),
  stormBow: weapon("Storm Bow", "bow", 900, NIMBLE, 12, { type: "bolt", hands: 2, reach: "long" }),
  emberKnife: weapon("Ember Knife", "dagger", 700, KEEN, 8, { type: "fire", accuracy: 1 }),
  hawkFeather: worn("accessory", "Hawk Feather", 500, { initiative: 4 }, { text: "Add 4 to initiative." }),
  huntersTorc: worn("accessory", "Hunter's Torc", 1000, { accuracy: 1 }, { text: "Add 1 to attacks." }),
  moonstone: worn("accessory", "Moonstone", 1000, { magic: 1 }, { text: "Add 1 to the checks of spells." }),
  amberHeart: worn("accessory", "Amber Heart", 800, { maxHp: 10 }, { text: "10 more maximum HP." }),
  salamanderRing: worn("accessory", "Salamander Ring", 700, {}, { resists: "fire", text: "You resist fire." }),
  graveCoin: worn("accessory", "Grave Coin", 700, {}, { resists: "dark", text: "You resist dark." }),
} satisfies Record<string, Gear>;

export type GearId = keyof typeof TABLE;

export const GEAR: Record<GearId, Gear> = TABLE;
