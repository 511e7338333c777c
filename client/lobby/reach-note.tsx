import type { Reach } from "../../shared/model/hall.ts";
import { SHARE } from "../text/lobby.ts";

/** Says who cannot open a link, and how to let them. */
export function ReachNote({ reach: { origins, isLocalNetwork } }: { reach: Reach }) {
  const isShut = origins.length === 0;
  if (!isShut && !isLocalNetwork) return null;
  return (
    <details class="reach" open={isShut}>
      <summary>
        {isShut ? <b class="gilt">{SHARE.onlyHere}</b> : SHARE.homeNetwork} {!isShut && <u>{SHARE.beyond}</u>}
      </summary>
      {isShut && (
        <p>
          {SHARE.forHome} <code>{SHARE.homeCommand}</code>
        </p>
      )}
      <p>
        {SHARE.forInternet} <code>{SHARE.internetCommand}</code>
      </p>
      <p>{SHARE.kept}</p>
    </details>
  );
}
