import { useEffect, useRef } from "preact/hooks";
import { currentGameId } from "../../store/connection.ts";
import { currentHall, myself } from "../../store/hall.ts";
import { notify } from "../../store/toasts.ts";
import { ALERT_TEXTS, ALERTS, GAME_TITLE } from "../../text/alerts.ts";
import { allUnread } from "../unread.ts";
import { playChime } from "./chime.ts";
import { clearNotifications, showNotification } from "./notifications.ts";
import { renewPush } from "./push.ts";
import { isPageHidden } from "./visibility.ts";

function callPlayer(words: string): void {
  playChime();
  if (isPageHidden.peek()) showNotification(currentGameId(), words);
}

/** Runs when the value goes up, starting from `first`. */
function useRise(value: boolean | number, onRise: () => void, first = value): void {
  const last = useRef(first);
  useEffect(() => {
    if (value > last.current) onRise();
    last.current = value;
  }, [value]);
}

/** Calls the player back when the game wants them: by the tab's title, a chime and a notification. */
export function Attention({ isChoosing, isOver }: { isChoosing: boolean; isOver: boolean }) {
  const me = myself();
  const name = me?.choices.name ?? "";
  const isMyTurn = me?.isAwaited ?? false;
  const isHidden = isPageHidden.value;
  const title = ALERTS.tabTitle(isChoosing ? ALERTS.yourChoice : isMyTurn ? ALERTS.yourTurn : null, allUnread());

  useEffect(() => {
    document.title = title;
    return () => {
      document.title = GAME_TITLE;
    };
  }, [title]);
  useEffect(() => {
    renewPush().catch((error: Error) => notify(ALERTS.pushLapsed(error.message), "bad"));
  }, []);
  useEffect(() => {
    if (!isHidden) clearNotifications(currentGameId());
  }, [isHidden]);

  // The lobby may have started the game while its tab was hidden.
  useRise(isMyTurn, () => callPlayer(ALERTS.turnCall(name)), isMyTurn && !isHidden);
  useRise(isOver, () => isHidden && callPlayer(ALERT_TEXTS.over({ name })));
  useRise(me?.nudgedAt ?? 0, () => callPlayer(ALERT_TEXTS.nudge({ name, isGm: me?.role === "gm" })));
  useRise(isChoosing, () => isHidden && callPlayer(ALERTS.choiceCall(name)));
  useRise(me?.isHeld ?? false, () => isHidden && callPlayer(ALERT_TEXTS.held({ name })));
  // The timer may close a turn and open the next in one step, so that it never stops being mine.
  const lastMiss = Object.values(currentHall().notices).findLast(
    (news) => news.kind === "timedOut" && news.who === name,
  );
  useRise(lastMiss?.at ?? 0, () => isMyTurn && callPlayer(ALERTS.turnCall(name)));
  return null;
}
