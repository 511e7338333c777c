/** Fultimator sheets, written for these tests. */

/** HP 75, MP 45, initiative 9, Defense 10, Magic Defense 8. */
export const legacySheet = (more = {}) => ({
  name: "Ferry Ghoul",
  lvl: 15,
  species: "Undead",
  traits: "damp, patient",
  attributes: { dexterity: 10, insight: 8, might: 8, will: 6 },
  extra: { hp: "05" },
  affinities: { wind: "rs", light: "vu", fire: "no" },
  attacks: [
    { name: "Oar", attr1: "might", attr2: "will", range: "distance", type: "ice", special: ["The target is slow."] },
  ],
  spells: [
    {
      name: "Undertow",
      type: "offensive",
      attr1: "insight",
      attr2: "will",
      mp: "10 × T",
      maxTargets: 3,
      effect: "Deals 【**HR + 15**】 ice damage.",
    },
  ],
  special: [{ name: "Toll", effect: "A coin sends it away." }],
  dataType: "npc",
  ...more,
});

/** HP 300, MP 140, initiative 13, Defense 9, Magic Defense 13. */
export const versionedSheet = (more = {}) => ({
  name: "Bell Warden",
  lvl: 20,
  species: "Variant Humanoid",
  rank: "champion3",
  villain: "major",
  schemaVersion: 15,
  attributes: { dexterity: { base: 8 }, insight: { base: 10 }, might: { base: 10 }, willpower: { base: 10 } },
  resources: { hp: { current: 7, bonus: 10 }, mp: { current: 7, bonus: 0 } },
  derived: { def: { bonus: 0 }, mdef: { bonus: 1 }, init: { bonus: "2" } },
  armor: { name: "Robe", def: 1, defbonus: 1, mdef: 2, mdefbonus: 2, init: -1 },
  attacks: [
    {
      name: "Clapper",
      range: "ranged",
      accuracy: { attr1: "might", attr2: "willpower", value: 1, defense: "mdef" },
      damage: { value: 6, type: "air", hrZero: true },
    },
  ],
  spells: [
    {
      name: "Knell",
      isOffensive: true,
      accuracy: { attr1: "insight", attr2: "willpower", value: 0, defense: "mdef" },
      damage: { value: 20, type: "dark", hrZero: false },
      cost: { resource: "mp", amount: 15, perTarget: false },
    },
  ],
  ...more,
});
