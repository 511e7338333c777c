import type { Described } from "../../vocabulary/effects.ts";
import type { ArtEffect, Source } from "../../vocabulary/trials.ts";
import type { AspectId } from "./aspects.ts";
import type { KeepsakeId } from "./keepsakes.ts";

export type Prerequisite =
  { aspect: AspectId; tier: number } | { keepsake: KeepsakeId } | { source: Source; die: number };

/** `text` is its effect in the rules. It sleeps while its prerequisite does not hold. */
export interface SpecialArt extends Described {
  /** One sentence of at most twelve words. */
  concept: string;
  needs: Prerequisite;
  effect: ArtEffect;
}

const TABLE = {
  riverTongue: {
    name: "River Tongue",
    concept: "Running water tells me where it is going, and sometimes waits.",
    text: "+3 to approaches by water.",
    needs: { aspect: "watercraft", tier: 2 },
    effect: { kind: "knack", tag: "water", add: 3 },
  },
  lampbearer: {
    name: "Lampbearer",
    concept: "While my lamp burns, the dead take me for a friend.",
    text: "+3 to approaches that deal with spirits.",
    needs: { keepsake: "graveLamp" },
    effect: { kind: "knack", tag: "spirits", add: 3 },
  },
  longLever: {
    name: "The Long Lever",
    concept: "I find the one place where a small push moves everything.",
    text: "Roll Mental in place of Physical, where it is the larger die.",
    needs: { aspect: "handicraft", tier: 2 },
    effect: { kind: "standIn", source: "mental", for: "physical" },
  },
  oakHeart: {
    name: "Oak Heart",
    concept: "The first blow of any misfortune only shakes my leaves.",
    text: "The first Hit of each trial is shrugged off.",
    needs: { source: "physical", die: 8 },
    effect: { kind: "shrug" },
  },
  borrowedHour: {
    name: "The Borrowed Hour",
    concept: "When time runs out, I know who will lend me more.",
    text: "A trial forgives one more failure.",
    needs: { aspect: "oldTales", tier: 2 },
    effect: { kind: "patience" },
  },
  stillWater: {
    name: "Still Water",
    concept: "Panic spreads through a crowd until it reaches me, and stops.",
    text: "A failure does not raise Challenge Values.",
    needs: { aspect: "thePeople", tier: 3 },
    effect: { kind: "steady" },
  },
  risingSong: {
    name: "Rising Song",
    concept: "Each small victory becomes a verse, and everybody learns the chorus.",
    text: "A pass by 2, not 5, lowers Challenge Values.",
    needs: { aspect: "singing", tier: 2 },
    effect: { kind: "momentum" },
  },
  secondFace: {
    name: "Second Face",
    concept: "I put on someone else, who does what I could not.",
    text: "Acting against a Trigger needs no check.",
    needs: { aspect: "trickery", tier: 2 },
    effect: { kind: "resolve" },
  },
  hawksMoment: {
    name: "The Hawk's Moment",
    concept: "Between two heartbeats the world holds still for me to aim.",
    text: "A Hone rolls two d20 and keeps the better.",
    needs: { aspect: "weaponcraft", tier: 3 },
    effect: { kind: "keenHone" },
  },
  halfALoaf: {
    name: "Half a Loaf",
    concept: "Whatever I give looks twice as large to whoever receives it.",
    text: "Approaches cost half as much.",
    needs: { aspect: "fairSpeech", tier: 2 },
    effect: { kind: "haggle" },
  },
} satisfies Record<string, SpecialArt>;

export type ArtId = keyof typeof TABLE;
export const SPECIAL_ARTS: Record<ArtId, SpecialArt> = TABLE;
