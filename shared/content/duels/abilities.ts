import type { CombatAbility, Vow } from "../../vocabulary/duels.ts";
import type { Described } from "../../vocabulary/effects.ts";

export const DUEL_ABILITIES: Record<CombatAbility, Described & { needs?: CombatAbility }> = {
  charge: { name: "Charge", text: "Closes and strikes in one action, with no penalty." },
  mightyCharge: { name: "Mighty Charge", needs: "charge", text: "A charge adds half your Move to its damage." },
  claimTheBlow: {
    name: "Claim the Blow",
    text: "Once a duel you step into a blow before it has its weight, and take one major wound fewer.",
  },
  disarm: { name: "Disarm", text: "Disarms at −2, where others do at −5." },
  fencing: { name: "Fencing", text: "A quick strike has no penalty, and a snap strike only −3." },
  greatParry: { name: "Great Parry", text: "+2 Dodge while it is held, and each action takes 1 more phase." },
  holdout: { name: "Holdout", text: "When disarmed you still have a dagger." },
  counterattack: { name: "Counterattack", text: "Strikes back at −3, for free, when hit blade to blade." },
  riposte: { name: "Riposte", needs: "counterattack", text: "Strikes back at −3, for free, when missed as well." },
  lightningDraw: { name: "Lightning Draw", text: "Loses no phase in drawing, and takes up a fallen weapon in 1." },
  mightyBlow: { name: "Mighty Blow", text: "−2 to hit and +5 damage. It knocks the foe down and away." },
  prodigiousLeap: { name: "Prodigious Leap", text: "A strike at −3 that cannot be answered, and lands you clear." },
  astoundingLeap: { name: "Astounding Leap", needs: "prodigiousLeap", text: "A leap lands you beyond any charge." },
  signatureWeapon: { name: "Signature Weapon", text: "+1 to hit with your own weapon." },
  magicWeapon: { name: "Magic Weapon", needs: "signatureWeapon", text: "+2 damage with your own weapon." },
  torrentOfSteel: { name: "Torrent of Steel", text: "Strikes until it misses. Each hit takes 1 more phase." },
  waveOfSteel: { name: "Wave of Steel", needs: "torrentOfSteel", text: "A Torrent can begin from a dash away." },
  traditionalFoe: { name: "Traditional Foe", text: "+2 to hit one kind of foe." },
  twoWeapons: { name: "Two Weapons", text: "One more blow after the miss that ends a Torrent." },
  whirlwind: {
    name: "Whirlwind of Blades",
    text: "Until your next action, whoever comes at you is attacked first, with no dice.",
  },
  stalwart: { name: "Stalwart", text: "Need not roll to stay standing until Impairment 5." },
  independentMagic: { name: "Independent Magic", text: "A major wound does not break your held patterns." },
};

export const VOWS: Record<Vow, Described> = {
  firstBlood: {
    name: "Geas: draw first blood",
    text: "Lose 1 Fortune if the foe draws it, and 2 for any move but an attack until it is drawn.",
  },
  neverYield: { name: "Taboo: never step back", text: "Lose 2 Fortune for giving ground or yielding." },
  fairPlay: { name: "Taboo: no unfair blow", text: "Lose 2 Fortune for disarming a foe, or attacking one disarmed." },
  noSteel: { name: "Taboo: lift no weapon", text: "Lose 2 Fortune for each blow struck by hand." },
};
