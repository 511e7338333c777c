import { useEffect, useRef } from "preact/hooks";
import { EVERYONE, type HallView, type Notice } from "../../../shared/model/hall.ts";
import { currentHall, myself, serverNow } from "../../store/hall.ts";
import { notify } from "../../store/toasts.ts";
import { CHAT, PINS } from "../../text/chat.ts";
import { noticeText } from "../../text/notices.ts";
import { talkingTo, threadWith } from "../chat.tsx";
import { memberWithId } from "../members.ts";
import { bookmarkIn, entriesAfter, isLasting, lastNumberIn, markRead, NOTICES_TOLD } from "../unread.ts";
import { drawerPage } from "../windows.ts";
import { isPageHidden } from "./visibility.ts";

const FRESH_MS = 10_000;
const LASTING_SHOWN_MS = 9000;
const LONGEST_QUOTE = 90;

/** These concern only those who were there, or are shown in another way. */
const QUIET: readonly Notice["kind"][] = ["nudged", "timedOut", "gm"];

function tell(notice: Notice): void {
  const me = myself();
  const isByMe = "who" in notice && notice.who === me?.choices.name;
  const isFresh = serverNow() - notice.at < FRESH_MS && !QUIET.includes(notice.kind);
  if (isLasting(notice)) notify(noticeText(notice, me), "great", LASTING_SHOWN_MS);
  else if (isFresh && (!isByMe || notice.kind === "returned")) notify(noticeText(notice, me), "plain");
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : text;
}

function tellTalk({ chat, pins, me }: HallView, before: HallView): void {
  const inSight = drawerPage.peek() === "chat" && threadWith(talkingTo.peek());
  for (const [thread, lines] of Object.entries(chat)) {
    const line = entriesAfter(lastNumberIn(before.chat[thread]), lines).at(-1);
    if (line && line.from !== me && thread !== inSight)
      notify(CHAT.heard(line.name, shortened(line.text), thread !== EVERYONE), "plain");
  }
  for (const { by, hex, text } of pins) {
    const maker = by !== me && memberWithId(by);
    if (maker && !before.pins.some((old) => old.by === by && old.hex === hex))
      notify(PINS.placed(maker.choices.name, text), "plain");
  }
}

/** Shows as toasts what the other people do. News that matters waits until the page is looked at. */
export function Tidings() {
  const hall = currentHall();
  const isHidden = isPageHidden.value;
  const last = useRef(hall);
  useEffect(() => {
    if (last.current.me === hall.me) tellTalk(hall, last.current);
    last.current = hall;
  }, [hall]);
  useEffect(() => {
    if (isHidden) return;
    entriesAfter(bookmarkIn(NOTICES_TOLD), hall.notices).forEach(tell);
    markRead(NOTICES_TOLD, hall.notices);
  }, [hall.notices, hall.me, isHidden]);
  return null;
}
