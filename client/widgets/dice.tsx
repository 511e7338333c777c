import { FACE, isStar, starsIn } from "../../shared/kernel/dice.ts";
import type { Pool } from "../../shared/rules/tribe/pools.ts";
import { ICONS } from "../art/icons.ts";
import { FRAME } from "../text/frame.ts";
import { TRAY } from "../text/phases.ts";
import { signed } from "../text/words.ts";
import { Icon, Star } from "./icon.tsx";
import { tip } from "./tooltip.tsx";

/** More than this many dice are drawn small. */
const ROOMY = 6;

interface DiceProps {
  faces: string;
  free?: number;
  power?: number;
  small?: boolean;
}

const Face = ({ face }: { face: string }) => {
  if (face === FACE.moon) return <Icon path={ICONS.moon} />;
  if (face === FACE.skull) return <Icon path={ICONS.death} />;
  return face === FACE.star ? <Star /> : null;
};

const given = (count: number, look: string, hint: string) =>
  Array.from({ length: count }, (_, index) => (
    <span key={`${look}${index}`} class={`boon ${look}`} {...tip(hint)}>
      <Star />
    </span>
  ));

/** Dice that tumble in and land, followed by the stars that no die had to show. */
export const Dice = ({ faces, free = 0, power = 0, small }: DiceProps) => (
  <span
    class={`dice ${small || faces.length + free + power > ROOMY ? "small" : ""}`}
    role="img"
    aria-label={`${FRAME.dice(faces.length)}: ${TRAY.stars(starsIn(faces) + free + power)}`}
  >
    {[...faces].map((face, index) => (
      <span key={index} class={`die ${isStar(face) ? "lit" : ""}`} style={{ "--nth": Math.min(index, ROOMY) }}>
        <Face face={face} />
      </span>
    ))}
    {given(free, "free", TRAY.free)}
    {given(power, "bought", TRAY.bought)}
  </span>
);

const PoolParts = ({ pool }: { pool: Pool }) => (
  <>
    {pool.parts.map(({ source, dice, free }) => (
      <div key={source} class="line">
        <span>{source}</span>
        <b>{free > 0 ? FRAME.freeStars(free) : signed(dice)}</b>
      </div>
    ))}
    <p class="muted">{FRAME.starOdds}</p>
  </>
);

/** The dice that will be rolled, and where each comes from. */
export const PoolSize = ({ pool }: { pool: Pool }) => (
  <button type="button" class="explains pool" {...tip(<PoolParts pool={pool} />)}>
    <i class="pip" />
    {FRAME.dice(pool.dice)}
    {pool.free > 0 && (
      <>
        {" "}
        +{pool.free}
        <Star />
      </>
    )}
  </button>
);
