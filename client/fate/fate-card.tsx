import "./fate.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../shared/model/game.ts";
import { currentView } from "../store/session.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { OpenCall } from "./call.tsx";
import { GM_ICON } from "./icon.ts";
import { askGm, markRead, unreadIn } from "./state.ts";
import { ASK, CALL, FATE } from "./text.ts";
import { TidingLine } from "./tiding.tsx";

/** What the GM has just said and asked. It takes no focus, as it may come while the god is typing. */
export function FateCard() {
  const view = currentView();
  const unread = unreadIn(view);
  const calls = isOver(view.board) ? [] : (view.fate?.calls ?? []);
  const list = useRef<HTMLUListElement>(null);
  // The newest is brought into sight from its first line.
  useLayoutEffect(() => {
    const newest = list.current?.lastElementChild;
    if (newest instanceof HTMLElement) list.current?.scrollTo({ top: newest.offsetTop });
  }, [unread.at(-1)?.id, calls.at(-1)?.id]);
  if (unread.length + calls.length === 0) return null;
  return (
    <section class="report fate" aria-label={FATE.fromGm} aria-live="polite">
      <div class="line">
        <h3>{unread.length > 0 ? FATE.fromGm : CALL.title}</h3>
        {unread.length > 0 && <Button onClick={() => markRead(unread)}>{FATE.dismiss}</Button>}
      </div>
      <ul class="tidings" ref={list}>
        {unread.map((tiding) => (
          <TidingLine key={tiding.id} tiding={tiding} place="map" />
        ))}
        {calls.map((call) => (
          <OpenCall key={`call ${call.id}`} call={call} />
        ))}
      </ul>
    </section>
  );
}

export function AskGmButton() {
  const { fate } = currentView();
  return (
    fate && (
      <div class="ask-gm">
        <Button hint={ASK.hint} onClick={askGm}>
          <Icon path={GM_ICON} /> {fate.pleas.length > 0 ? ASK.waiting(fate.pleas.length) : ASK.open}
        </Button>
      </div>
    )
  );
}
