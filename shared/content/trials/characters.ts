import type { Counts } from "../../kernel/counts.ts";
import type { ClassId } from "../../vocabulary/fabula/heroes.ts";
import type { Response } from "../../vocabulary/trials.ts";
import type { PresetId } from "../fabula/presets.ts";
import type { AspectId } from "./aspects.ts";

/** What a hero brings to a trial before any adventure. */
export interface Makings {
  /** They take d10, d8, d6 and d4. */
  responses: readonly Response[];
  aspects: Counts<AspectId>;
}

export const RESPONSE_DICE: readonly number[] = [10, 8, 6, 4];

const [avoid, change, learn, overcome] = ["avoid", "change", "learn", "overcome"] as const;
const of = (responses: Response[], aspects: Counts<AspectId>): Makings => ({ responses, aspects });

export const PRESET_MAKINGS: Record<PresetId, Makings> = {
  pell: of([change, learn, avoid, overcome], {
    herbcraft: 3,
    handicraft: 2,
    trickery: 2,
    woodcraft: 2,
    homeFire: 2,
    grasping: 1,
  }),
  linnet: of([change, learn, avoid, overcome], { singing: 3, fairSpeech: 3, oldTales: 2, thePeople: 2, merciful: 2 }),
  morrow: of([overcome, avoid, change, learn], {
    weaponcraft: 3,
    heavyWork: 2,
    oldGhosts: 2,
    woodcraft: 2,
    dutiful: 2,
    ruthless: 1,
  }),
  oshka: of([learn, change, overcome, avoid], {
    spiritWays: 3,
    oldTales: 2,
    fairSpeech: 2,
    singing: 1,
    thePeople: 2,
    dutiful: 2,
  }),
  tavan: of([change, overcome, learn, avoid], { herbcraft: 2, fairSpeech: 2, homeFire: 3, thePeople: 3, merciful: 2 }),
  brakka: of([overcome, learn, avoid, change], {
    thePack: 3,
    woodcraft: 3,
    heavyWork: 2,
    singing: 1,
    thePeople: 2,
    honest: 1,
  }),
  wick: of([avoid, learn, change, overcome], {
    trickery: 4,
    handicraft: 2,
    fairSpeech: 2,
    woodcraft: 2,
    grasping: 1,
    haunted: 1,
  }),
  serel: of([overcome, change, avoid, learn], {
    weaponcraft: 3,
    woodcraft: 2,
    fairSpeech: 2,
    watercraft: 2,
    thePeople: 1,
    proud: 2,
  }),
  dunmo: of([change, learn, overcome, avoid], { handicraft: 4, oldTales: 3, homeFire: 2, thePeople: 2, drowned: 1 }),
  hush: of([avoid, learn, overcome, change], {
    trickery: 3,
    weaponcraft: 2,
    woodcraft: 2,
    oldGhosts: 2,
    wary: 2,
    ruthless: 1,
  }),
  garrow: of([overcome, change, learn, avoid], {
    watercraft: 3,
    heavyWork: 3,
    weaponcraft: 2,
    singing: 1,
    thePeople: 1,
    proud: 2,
  }),
  ketta: of([change, learn, avoid, overcome], {
    handicraft: 3,
    weaponcraft: 2,
    woodcraft: 2,
    thePeople: 2,
    oldTales: 1,
    honest: 2,
  }),
  ulm: of([overcome, change, learn, avoid], { heavyWork: 4, thePeople: 3, homeFire: 2, beastLore: 2, honest: 1 }),
  ysolde: of([learn, avoid, overcome, change], {
    woodcraft: 4,
    beastLore: 2,
    weaponcraft: 2,
    watercraft: 1,
    dutiful: 2,
    wary: 1,
  }),
  ennu: of([learn, avoid, change, overcome], { oldTales: 4, spiritWays: 2, woodcraft: 2, herbcraft: 2, wary: 2 }),
  kaido: of([overcome, avoid, learn, change], {
    weaponcraft: 3,
    oldGhosts: 2,
    watercraft: 2,
    thePeople: 2,
    dutiful: 2,
    honest: 1,
  }),
  fenn: of([avoid, change, learn, overcome], {
    trickery: 3,
    fairSpeech: 3,
    spiritWays: 2,
    singing: 1,
    proud: 1,
    grasping: 2,
  }),
  hadra: of([overcome, change, learn, avoid], {
    heavyWork: 3,
    weaponcraft: 2,
    handicraft: 2,
    thePeople: 3,
    dutiful: 2,
  }),
  cael: of([learn, change, overcome, avoid], {
    oldTales: 3,
    weaponcraft: 2,
    herbcraft: 2,
    spiritWays: 2,
    handicraft: 2,
    proud: 1,
  }),
  sigrun: of([overcome, learn, change, avoid], {
    weaponcraft: 2,
    woodcraft: 3,
    heavyWork: 2,
    singing: 2,
    thePeople: 1,
    proud: 2,
  }),
};

/** What each class teaches a hero who was built: the Response that it favours, two Expertises and a Trigger. */
export const CLASS_LEANINGS: Record<ClassId, [Response, AspectId, AspectId, AspectId]> = {
  arcanist: [learn, "spiritWays", "oldTales", "dutiful"],
  artificer: [change, "handicraft", "herbcraft", "wary"],
  chimerist: [learn, "beastLore", "woodcraft", "merciful"],
  darkblade: [overcome, "weaponcraft", "spiritWays", "ruthless"],
  elementalist: [change, "watercraft", "oldTales", "proud"],
  entropist: [avoid, "oldTales", "trickery", "grasping"],
  fury: [overcome, "heavyWork", "weaponcraft", "proud"],
  guardian: [overcome, "heavyWork", "handicraft", "dutiful"],
  loremaster: [learn, "oldTales", "herbcraft", "honest"],
  orator: [change, "fairSpeech", "singing", "merciful"],
  rogue: [avoid, "trickery", "fairSpeech", "grasping"],
  sharpshooter: [learn, "weaponcraft", "woodcraft", "wary"],
  spiritist: [change, "herbcraft", "spiritWays", "merciful"],
  wayfarer: [avoid, "woodcraft", "watercraft", "wary"],
  weaponmaster: [overcome, "weaponcraft", "heavyWork", "honest"],
};

/** A party with no hero. */
export const COMMON_FOLK = of([overcome, change, learn, avoid], { thePeople: 3, homeFire: 2, woodcraft: 1 });
