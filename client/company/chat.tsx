import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ChatLine, EVERYONE, type MemberView, type Notice, threadBetween } from "../../shared/model/hall.ts";
import { MAX_CHAT_LENGTH } from "../../shared/rules/hall-commands.ts";
import { SCROLLS } from "../access/focus.ts";
import { armsOf } from "../art/heraldry.ts";
import { currentHall, myself } from "../store/hall.ts";
import { tellHall } from "../store/tell-hall.ts";
import { CHAT } from "../text/chat.ts";
import { noticeText } from "../text/notices.ts";
import { Button } from "../widgets/button.tsx";
import { Choice } from "../widgets/controls.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { isPageHidden } from "./alerts/visibility.ts";
import { memberWithId, otherMembers } from "./members.ts";
import { markRead, NOTICES_READ, numbered, unreadIn } from "./unread.ts";
import "./styles/chat.css";

/** A reader within this many pixels of the end is following the talk. */
const NEAR_THE_END = 40;

/** The member whose private thread is open, or null for everyone's. */
export const talkingTo = signal<number | null>(null);

export const threadWith = (other: number | null): string => threadBetween(currentHall().me ?? 0, other);

export const Unread = ({ count }: { count: number }) =>
  count > 0 ? (
    <span class="unread" role="img" aria-label={CHAT.unread(count)}>
      {count}
    </span>
  ) : null;

/** It fills the height that it is given. */
export function Chat() {
  const me = myself();
  const others = otherMembers();
  const partner = others.find(({ id }) => id === talkingTo.value);
  const thread = threadWith(partner?.id ?? null);
  const optionFor = (member?: MemberView) => {
    const id = threadWith(member?.id ?? null);
    const label = (
      <>
        {member?.choices.name ?? CHAT.everyone} <Unread count={unreadIn(id)} />
      </>
    );
    return [id, label] as const;
  };
  return (
    <section class="chat" aria-label={CHAT.title}>
      {me && others.length > 0 && (
        <Choice
          label={CHAT.threads}
          options={[optionFor(), ...others.map(optionFor)]}
          value={thread}
          onChange={(chosen) => {
            talkingTo.value = others.find(({ id }) => threadWith(id) === chosen)?.id ?? null;
          }}
        />
      )}
      <Log key={thread} thread={thread} partner={partner} />
      {/* Words begun in private must not be carried into another thread. */}
      {me ? <Composer key={`to ${thread}`} partner={partner} /> : <p class="note">{CHAT.spectating}</p>}
    </section>
  );
}

function Log({ thread, partner }: { thread: string; partner: MemberView | undefined }) {
  const { chat, notices, me } = currentHall();
  const [lines, news] = [chat[thread], thread === EVERYONE ? notices : undefined];
  const isHidden = isPageHidden.value;
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const entries = [
    ...numbered(news).map(([number, notice]) => ({ at: notice.at, row: <News key={-number} notice={notice} /> })),
    ...numbered(lines).map(([number, line]) => ({ at: line.at, row: <Line key={number} line={line} /> })),
  ].sort((one, other) => one.at - other.at);

  useEffect(() => {
    if (isHidden) return;
    markRead(thread, lines);
    markRead(NOTICES_READ, news);
  }, [thread, lines, news, isHidden]);
  useLayoutEffect(() => {
    if (numbered(lines).at(-1)?.[1].from === me) isFollowing.current = true;
  }, [lines]);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines, news]);

  return (
    <div
      ref={box}
      class="scroll chat-log"
      role="log"
      {...SCROLLS}
      aria-label={CHAT.log}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
      }}
    >
      {(partner || entries.length === 0) && <p class="chat-news">{CHAT.empty(partner?.choices.name)}</p>}
      {entries.map(({ row }) => row)}
    </div>
  );
}

const News = ({ notice }: { notice: Notice }) => (
  <p class="chat-news">
    {noticeText(notice, myself())} <time>{CHAT.when(notice.at)}</time>
  </p>
);

function Line({ line: { from, name, text, at } }: { line: ChatLine }) {
  const speaker = memberWithId(from);
  const arms = speaker && armsOf(speaker);
  return (
    <div class={`chat-line ${from === currentHall().me ? "mine" : ""}`}>
      {arms && <Medallion icon={arms.emblem} shades={arms.shades} size="small" />}
      <div>
        <b class="gilt">
          <bdi>{name}</bdi>
        </b>{" "}
        <time>{CHAT.when(at)}</time>
        <p dir="auto">{text}</p>
      </div>
    </div>
  );
}

function Composer({ partner }: { partner: MemberView | undefined }) {
  const [draft, setDraft] = useState("");
  const label = CHAT.field(partner?.choices.name);
  const text = draft.replace(/\s+/g, " ").trim();
  async function say(): Promise<void> {
    if (!text) return;
    setDraft("");
    const wasSaid = await tellHall({ type: "say", to: partner?.id ?? null, text });
    if (!wasSaid) setDraft((since) => `${draft} ${since}`.trim());
  }
  return (
    <form
      class="chat-form"
      onSubmit={(event) => {
        event.preventDefault();
        say();
      }}
    >
      <input
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      />
      <Button look="gold" reason={text ? undefined : CHAT.nothingToSend} onClick={say}>
        {CHAT.send}
      </Button>
    </form>
  );
}
