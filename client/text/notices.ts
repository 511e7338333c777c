import type { MemberView, Notice } from "../../shared/model/hall.ts";

/** A line of the hall's news, as `reader` would be told it. */
export function noticeText(news: Notice, reader?: MemberView): string {
  if (news.kind === "slept") return "Nobody has played for two turns, so the timer sleeps until somebody returns.";
  const name = reader?.choices.name;
  const isMe = news.who === name;
  const who = isMe ? "You" : news.who;
  const whose = (owner: string) => (owner === name ? "your" : `${owner}'s`);
  const is = isMe ? "are" : "is";
  switch (news.kind) {
    case "joined":
      return `${who} joined.`;
    case "left":
      return `${news.who} left the game.`;
    case "removed":
      return `The host removed ${news.who}.`;
    case "host":
      return `${who} ${is} now the host.`;
    case "gm":
      return `${who} ${is} now the GM.`;
    case "held":
      return `The AI took ${whose(news.who)} seat for a while.`;
    case "returned":
      return `${who} took ${isMe ? "your" : "their"} seat back from the AI.`;
    case "timedOut":
      return `${who} ran out of time in turn ${news.turn}, and standing orders played it.`;
    case "paused":
      return `${who} paused the timer.`;
    case "resumed":
      return `${who} started the timer again.`;
    case "pace":
      return `${who} changed the pace.`;
    case "extended":
      return `${who} gave this turn more time.`;
    case "closed":
      return `${who} closed the turn.`;
    case "rematch":
      return `${who} called for a rematch.`;
    case "reclaimed":
      return `The reissued link to ${whose(news.who)} seat was used.`;
    case "tookOver":
      return `${who} took over ${news.whom === news.who ? "a seat" : `${news.whom}'s seat`} from the AI.`;
    case "reissued":
      return `${who} made a new link to ${whose(news.whom)} seat.`;
    case "handedOver":
      return `${who} handed ${whose(news.whom)} seat to the AI for a while.`;
    case "nudged":
      return news.member === reader?.id ? `${who} nudged you to play.` : `${who} nudged ${news.whom}.`;
  }
}
