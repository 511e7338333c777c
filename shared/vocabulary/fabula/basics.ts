export const ATTRIBUTES = ["dexterity", "insight", "might", "willpower"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
/** The die size of each attribute: 6, 8, 10 or 12. */
export type Attributes = Record<Attribute, number>;
/** The two attributes that a check rolls. */
export type AttributePair = readonly [Attribute, Attribute];

export const SMALLEST_DIE = 6;
export const LARGEST_DIE = 12;

export const DAMAGE_TYPES = ["physical", "air", "bolt", "dark", "earth", "fire", "ice", "light", "poison"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const ELEMENTS = ["air", "bolt", "earth", "fire", "ice"] as const;

export type Affinity = "vulnerable" | "normal" | "resistant" | "immune" | "absorbs";
/** A type with no key is normal. */
export type Affinities = Partial<Record<DamageType, Affinity>>;

export const BASIC_STATUSES = ["dazed", "shaken", "slow", "weak"] as const;
export const STATUSES = [...BASIC_STATUSES, "enraged", "poisoned"] as const;
export type Status = (typeof STATUSES)[number];

/** Each status shrinks these dice by one size. */
export const STATUS_ATTRIBUTES: Record<Status, readonly Attribute[]> = {
  dazed: ["insight"],
  shaken: ["willpower"],
  slow: ["dexterity"],
  weak: ["might"],
  enraged: ["dexterity", "insight"],
  poisoned: ["might", "willpower"],
};

export const SPECIES = ["beast", "construct", "demon", "elemental", "humanoid", "monster", "plant", "undead"] as const;
export type Species = (typeof SPECIES)[number];

export type Rank = "soldier" | "elite" | "champion";

export const DISCIPLINES = ["arcanism", "chimerism", "elementalism", "entropism", "ritualism", "spiritism"] as const;
export type Discipline = (typeof DISCIPLINES)[number];

/** A Bond holds at most one feeling from each pair. */
export const FEELING_PAIRS = [
  ["admiration", "inferiority"],
  ["loyalty", "mistrust"],
  ["affection", "hatred"],
] as const;
export type Feeling = (typeof FEELING_PAIRS)[number][number];
export const MAX_BONDS = 6;

/** Its strength is the number of its feelings. */
export interface Bond {
  /** The `kind` of whoever it is with: the people, another hero or a villain. */
  with: string;
  feelings: Feeling[];
}

/** The `kind` of every warband, so that a Bond with the people holds for all of them. */
export const THE_PEOPLE = "people";

export type Side = "heroes" | "foes";
export const rivalOf = (side: Side): Side => (side === "heroes" ? "foes" : "heroes");
