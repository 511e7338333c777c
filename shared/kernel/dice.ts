import type { Random } from "./random.ts";

export const STAR_CHANCE = 1 / 3;

/** The Moon counts as a star and the Skull as a blank; only the first die shows them. */
export const FACE = { star: "*", blank: ".", moon: "M", skull: "S" } as const;

/** One character a die. More dice from the same stream only add to the end. */
export function rollFaces(random: Random, dice: number): string {
  let faces = "";
  for (let die = 0; die < dice; die++) {
    const draw = random();
    if (draw < STAR_CHANCE) faces += die === 0 && draw < STAR_CHANCE / 6 ? FACE.moon : FACE.star;
    else faces += die === 0 && draw >= 1 - (1 - STAR_CHANCE) / 12 ? FACE.skull : FACE.blank;
  }
  return faces;
}

export const isStar = (face: string): boolean => face === FACE.star || face === FACE.moon;

export function starsIn(faces: string): number {
  let stars = 0;
  for (const face of faces) if (isStar(face)) stars++;
  return stars;
}
