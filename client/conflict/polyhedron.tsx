/** The facets of each die as seen from above, from the best lit to the darkest. The last is the face that counts. */
const FACETS: Record<number, readonly string[]> = {
  4: ["0,-46 -47,37 -34,29 0,-31", "0,-46 47,37 34,29 0,-31", "-47,37 47,37 34,29 -34,29", "0,-31 34,29 -34,29"],
  6: ["-38,-26 -22,-41 41,-41 26,-26", "26,-26 41,-41 41,22 26,38", "-38,-26 26,-26 26,38 -38,38"],
  8: ["0,-46 -40,-23 -40,23", "0,-46 40,-23 40,23", "-40,23 40,23 0,46", "0,-46 40,23 -40,23"],
  10: [
    "0,-46 -45,-6 -45,12 -28,13",
    "0,-46 45,-6 45,12 28,13",
    "-45,12 -28,13 0,29 0,46",
    "45,12 28,13 0,29 0,46",
    "0,-46 28,13 0,29 -28,13",
  ],
  12: [
    "0,-30 0,-46 -27,-37 -44,-14 -29,-9",
    "0,-30 0,-46 27,-37 44,-14 29,-9",
    "-29,-9 -44,-14 -44,14 -27,37 -18,24",
    "29,-9 44,-14 44,14 27,37 18,24",
    "-18,24 -27,37 0,46 27,37 18,24",
    "0,-30 29,-9 18,24 -18,24 -29,-9",
  ],
  20: [
    "0,-47 -41,-23 -31,20 0,-33",
    "0,-47 41,-23 31,20 0,-33",
    "-41,-23 -41,23 0,47 -31,20",
    "41,-23 41,23 0,47 31,20",
    "-31,20 31,20 0,47",
    "0,-33 31,20 -31,20",
  ],
};
/** A foe's die whose size is not known has no telling shape. */
const VEILED = ["0,-44 31,-31 44,0 31,31 0,44 -31,31 -44,0 -31,-31"];

export function Polyhedron({ size, face, look }: { size: number | undefined; face: number; look: string }) {
  const facets = FACETS[size ?? 0] ?? VEILED;
  const isCube = size === 6;
  return (
    <svg class={`polyhedron ${look}`} viewBox="-50 -50 100 100" aria-hidden="true">
      {facets.map((points) => (
        <polygon key={points} points={points} />
      ))}
      <text x={isCube ? -6 : 0} y={isCube || size === 4 ? 17 : 11}>
        {face}
      </text>
    </svg>
  );
}
