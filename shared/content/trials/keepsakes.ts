import type { Described } from "../../vocabulary/effects.ts";
import type { Tag } from "../../vocabulary/trials.ts";

/** It Awakens once in a trial. An artifact also adds its power level to every check that it applies to. */
export interface Keepsake extends Described {
  tags: readonly Tag[];
  size: number;
  durability: number;
  /** 0 for a mere keepsake. */
  power: number;
}

const item = (name: string, tags: Tag[], [size = 1, durability = 1, power = 0]: number[], text: string): Keepsake => ({
  name,
  tags,
  size,
  durability,
  power,
  text,
});

const TABLE = {
  ferryRope: item("The Ferry Rope", ["water", "brawn"], [3, 2], "Spliced in eleven places, once for each it saved."),
  reedWhistle: item("Reed Whistle", ["song", "beasts"], [1, 1], "A child cut it. It has one good note."),
  tallyStick: item("Split Tally", ["truth", "speech"], [1, 2], "Somebody honest holds the other half."),
  foxBrush: item("Fox's Brush", ["guile", "wilds"], [1, 2], "She says that she has eight more."),
  emberPot: item("Ember Pot", ["hearth", "kin"], [2, 2], "Lit from the first fire, and never yet out."),
  healersRoll: item("Healer's Roll", ["healing", "mercy"], [2, 2], "Thirty pockets, and a use for twenty-nine."),
  masonsLine: item("Mason's Line", ["craft", "caution"], [2, 3], "It has never once agreed with the eye."),
  greyFeather: item("Heron's Feather", ["water", "caution"], [1, 2, 1], "It points to the shallows."),
  graveLamp: item("Grave Lamp", ["spirits", "duty"], [2, 3, 2], "The dead see it as a window, with supper inside."),
  starShard: item("Star Shard", ["lore", "wilds"], [1, 4, 2], "It leans a little towards the gap it left."),
  giantsThimble: item("Giant's Thimble", ["brawn", "craft"], [5, 4, 2], "A helmet, a cauldron or a small boat."),
  stormHorn: item("Storm Horn", ["glory", "song", "arms"], [3, 3, 3], "Blow it outdoors."),
  hollowCrown: item("The Hollow Crown", ["speech", "duty", "kin"], [2, 4, 4], "It fits whoever least wants it."),
} satisfies Record<string, Keepsake>;

export type KeepsakeId = keyof typeof TABLE;
export const KEEPSAKES: Record<KeepsakeId, Keepsake> = TABLE;

const COINS_PER_VALUE = 20;

/** Half its Value, which is its size and durability, times any power level. */
export const mendingCost = ({ size, durability, power }: Keepsake): number =>
  ((size + durability) * Math.max(1, power) * COINS_PER_VALUE) / 2;
