import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Reach } from "../../shared/model/hall.ts";
import { notify } from "../store/toasts.ts";
import { SHARE } from "../text/lobby.ts";
import { Tick } from "../widgets/icon.tsx";
import { QrCode } from "./qr-code.tsx";
import { ReachNote } from "./reach-note.tsx";
import "./sharing.css";

interface LinkBoxProps {
  label: string;
  path: string;
  reach: Reach;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to this server, with the ways to pass it on. */
export function LinkBox({ label, path, reach, children }: LinkBoxProps) {
  const box = useRef<HTMLInputElement>(null);
  const boxId = useId();
  const [picked, setPicked] = useState("");
  const [copied, setCopied] = useState("");
  const { origins } = reach;
  const origin = origins.includes(picked) ? picked : (origins[0] ?? location.origin);
  const url = origin + path;

  function copy() {
    box.current?.select();
    // `navigator.clipboard` is missing on plain HTTP.
    if (document.execCommand("copy")) setCopied(url);
    else notify(SHARE.copyByHand, "plain");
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
          {children}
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
      <ReachNote reach={reach} />
    </div>
  );
}
