import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { LinkKind, Reach } from "../../shared/model/hall.ts";
import { findReach, makeLink } from "../net/api.ts";
import { Confirm } from "../pages/confirm.tsx";
import { messageOf } from "../pages/start-game.ts";
import { currentGameId, status } from "../store/connection.ts";
import { amHost, currentHall } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { notify } from "../store/toasts.ts";
import { SHARE } from "../text/lobby.ts";
import { Tick } from "../widgets/icon.tsx";
import { QrCode } from "./qr-code.tsx";
import { ReachNote } from "./reach-note.tsx";
import "./sharing.css";

interface ShareLinkProps {
  kind: LinkKind;
  /** Whose seat link. Showing somebody else's reissues it, and everyone is told. */
  member?: number;
  label: string;
}

/** A link to this game that other people can open, with the ways to pass it on. */
export function ShareLink({ kind, member = currentHall().me ?? undefined, label }: ShareLinkProps) {
  const box = useRef<HTMLInputElement>(null);
  const boxId = useId();
  const [path, setPath] = useState("");
  const [reach, setReach] = useState<Reach>();
  const [picked, setPicked] = useState("");
  const [copied, setCopied] = useState("");
  const [problem, setProblem] = useState("");
  const [isAsking, setAsking] = useState(false);
  const isOnline = status.value.kind === "online";
  const complain = (error: unknown) => setProblem(messageOf(error));
  const make = () => makeLink(currentGameId(), kind, kind === "seat" ? member : undefined).then(setPath, complain);
  useEffect(() => void make(), [kind, member]);
  // A server that comes back may have been started with another address.
  useEffect(() => void (isOnline && findReach().then(setReach, complain)), [isOnline]);

  const origins = reach?.origins ?? [];
  const origin = origins.includes(picked) ? picked : (origins[0] ?? location.origin);
  const url = path && reach ? origin + path : "";
  const mayRenew = kind === "seat" ? member === currentHall().me : amHost();

  function copy() {
    box.current?.select();
    // `navigator.clipboard` is missing on plain HTTP.
    if (document.execCommand("copy")) setCopied(url);
    else notify(SHARE.copyByHand, "plain");
  }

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

  if (!url) {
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
    <div class="share-link">
      <div class="share-main">
        <h3>
          <label for={boxId}>{label}</label>
        </h3>
        <input id={boxId} ref={box} readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
        <div class="options">
          <button type="button" class="button gold" aria-live="polite" onClick={copy}>
            {copied === url && <Tick />}
            {copied === url ? SHARE.copied : SHARE.copy}
          </button>
          {"share" in navigator && (
            // It rejects when the player closes the sheet, which is no fault.
            <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {})}>
              {SHARE.share}
            </button>
          )}
          {mayRenew && (
            <button type="button" class="button" onClick={() => setAsking(true)}>
              {SHARE.renew}
            </button>
          )}
          {origins.length > 1 && (
            <select
              aria-label={SHARE.otherAddress}
              value={origin}
              onChange={(event) => setPicked(event.currentTarget.value)}
            >
              {origins.map((other) => (
                <option key={other}>{other}</option>
              ))}
            </select>
          )}
        </div>
      </div>
      {origins.length > 0 && <QrCode text={url} />}
      {reach && <ReachNote reach={reach} />}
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
    </div>
  );
}
