export const MAP_SIZES = {
  small: { name: "Small", width: 26, height: 20 },
  standard: { name: "Standard", width: 36, height: 28 },
  huge: { name: "Huge", width: 72, height: 56 },
} as const;

export type MapSizeId = keyof typeof MAP_SIZES;
