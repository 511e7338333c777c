import type { Counts } from "../kernel/counts.ts";

export const RESOURCES = ["food", "wood", "stone", "metal", "gold"] as const;
export const ANIMALS = ["dogs", "horses", "cattle"] as const;
export const GOODS = [...RESOURCES, ...ANIMALS] as const;

export type Resource = (typeof RESOURCES)[number];
export type Animal = (typeof ANIMALS)[number];
export type Good = Resource | Animal;
export type Goods = Counts<Good>;

/** What two gods may trade. */
export const WARES = [...GOODS, "slaves"] as const;
export type Ware = (typeof WARES)[number];
export type Wares = Counts<Ware>;
