export const STANCES = ["stand", "fallBack", "flee"] as const;

/** How a side fights with no god watching: to the end, until half have fallen, or not at all. */
export type Stance = (typeof STANCES)[number];
