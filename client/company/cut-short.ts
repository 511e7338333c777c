import { currentHall, myself, serverNow } from "../store/hall.ts";

const STRAY_KEY_MS = 2000;

/** The timer or the GM has only just closed the turn, so a key pressed now was meant for what was open before. */
export function wasJustCutShort(): boolean {
  const name = myself()?.choices.name;
  return Object.values(currentHall().notices).some(
    (news) =>
      serverNow() - news.at < STRAY_KEY_MS &&
      (news.kind === "closed" || ((news.kind === "timedOut" || news.kind === "held") && news.who === name)),
  );
}
