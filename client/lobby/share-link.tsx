import { useEffect, useState } from "preact/hooks";
import type { LinkKind, Reach } from "../../shared/model/hall.ts";
import { findReach, makeLink } from "../net/api.ts";
import { Confirm } from "../pages/confirm.tsx";
import { messageOf } from "../pages/start-game.ts";
import { currentGameId, status } from "../store/connection.ts";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { notify } from "../store/toasts.ts";
import { SHARE } from "../text/lobby.ts";
import { LinkBox } from "./link-box.tsx";

interface ShareLinkProps {
  kind: LinkKind;
  /** Whose seat link. Showing somebody else's reissues it, and everyone is told. */
  member?: number;
  label: string;
}

/** A link to this game that other people can open. */
export function ShareLink({ kind, member = currentHall().me ?? undefined, label }: ShareLinkProps) {
  const [path, setPath] = useState("");
  const [reach, setReach] = useState<Reach>();
  const [problem, setProblem] = useState("");
  const [isAsking, setAsking] = useState(false);
  const isOnline = status.value.kind === "online";
  const complain = (error: unknown) => setProblem(messageOf(error));
  const make = () => makeLink(currentGameId(), kind, kind === "seat" ? member : undefined).then(setPath, complain);
  useEffect(() => void make(), [kind, member]);
  // A server that comes back may have been started with another address.
  useEffect(() => void (isOnline && findReach().then(setReach, complain)), [isOnline]);

  const mayRenew = kind === "seat" ? member === currentHall().me : amHost();

  async function renew() {
    if (!(await tellHall({ type: "revoke", link: kind }))) return;
    setPath("");
    await make();
    notify(SHARE.renewed, "good");
  }

  function retry() {
    setProblem("");
    findReach().then(setReach, complain);
    if (!path) make();
  }

  if (!path || !reach) {
    return (
      <p class="share-link muted" role="status">
        {problem || SHARE.making}
        {problem && (
          <button type="button" class="button" onClick={retry}>
            {SHARE.retry}
          </button>
        )}
      </p>
    );
  }
  return (
    <>
      <LinkBox label={label} path={path} reach={reach}>
        {mayRenew && (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            {SHARE.renew}
          </button>
        )}
      </LinkBox>
      {isAsking && (
        <Confirm
          title={SHARE.renewTitle}
          yes={SHARE.renew}
          no={SHARE.keep}
          onYes={renew}
          onClose={() => setAsking(false)}
        >
          {SHARE.renewHints[kind]}
        </Confirm>
      )}
    </>
  );
}
