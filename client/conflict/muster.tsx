import type { ComponentChildren } from "preact";
import type { Board } from "../../shared/model/game.ts";
import type { JointView } from "../../shared/model/joint.ts";
import { SCROLLS } from "../access/focus.ts";
import { heraldryOf } from "../art/heraldry.ts";
import { JOINT } from "../text/joint.ts";
import { Icon, Medallion } from "../widgets/icon.tsx";
import type { Patron } from "./patrons.ts";
import { GM_SHADES, SYMBOLS } from "./symbols.ts";

export const patronsOn = ({ standings }: Board): Patron[] =>
  standings.map((standing) => ({ ...heraldryOf(standing), name: standing.name }));

interface MusterProps extends Pick<JointView, "members" | "awaited"> {
  board: Board;
  /** The viewer's seat, if they have one. */
  own?: number;
  /** Given while the GM plays the foes. */
  gm?: { isAwaited: boolean } | undefined;
  children: ComponentChildren;
}

const Choosing = () => (
  <span>
    <Icon path={SYMBOLS.waiting} /> <span class="choosing-word">{JOINT.choosing}</span>
  </span>
);

/** Who is at the table, and whose choice is awaited. */
export function Muster({ members, awaited, board, own, gm, children }: MusterProps) {
  const patrons = patronsOn(board);
  return (
    <div class="muster">
      <ul aria-label={JOINT.allies} {...SCROLLS}>
        {members.map(({ seat, isAuto }) => {
          const patron = patrons[seat];
          return (
            patron && (
              <li key={seat} class={awaited.includes(seat) ? "awaited" : ""}>
                <Medallion icon={patron.emblem} shades={patron.shades} />
                <b>{seat === own ? JOINT.you : patron.name}</b>
                {awaited.includes(seat) && <Choosing />}
                {(isAuto || board.standings[seat]?.ai) && <span class="note">{JOINT.automatic}</span>}
              </li>
            )
          );
        })}
        {gm && (
          <li class={gm.isAwaited ? "awaited" : ""}>
            <Medallion icon={SYMBOLS.chronicle} shades={GM_SHADES} />
            <b>{JOINT.gm}</b>
            {gm.isAwaited && <Choosing />}
          </li>
        )}
      </ul>
      {children}
    </div>
  );
}
