import { isOver, type View } from "../../shared/model/game.ts";
import { COURSE } from "./course.ts";
import { NEWS_HINTS, PROMPT_HINTS, SCENE_HINTS } from "./hints.ts";
import type { Lesson, Progress, Situation } from "./lesson.ts";

const hasEnded = ({ me }: View): boolean => me.phase === "wonders";

/** The one thing to teach now. */
export function lessonFor(situation: Situation, { days, learnt, hintedOn }: Progress): Lesson | undefined {
  const { me, board } = situation.view;
  if (me.out || hasEnded(situation.view) || isOver(board)) return undefined;
  const news = hintedOn < days ? NEWS_HINTS : [];
  const lessons = me.question ? SCENE_HINTS : [...PROMPT_HINTS, ...(COURSE[days] ?? news)];
  return lessons.find(({ id, isDue }) => !learnt.includes(id) && isDue(situation));
}

export const having = (progress: Progress, lesson: Lesson): Progress => ({
  ...progress,
  learnt: [...progress.learnt, lesson.id],
  hintedOn: NEWS_HINTS.includes(lesson) ? progress.days : progress.hintedOn,
});

/** What the player has learnt by going from one situation to the next. */
export function progressAfter(progress: Progress, before: Situation, now: Situation): Progress {
  // Gods who share a screen take turns at it.
  if (before.view.seat !== now.view.seat) return progress;
  const shown = lessonFor(before, progress);
  // Among friends the next turn may open days later, so the player's own End turn is what counts.
  const isNewDay = !hasEnded(before.view) && (hasEnded(now.view) || now.view.board.turn > before.view.board.turn);
  const after = shown && (isNewDay || !shown.isDue(now)) ? having(progress, shown) : progress;
  return isNewDay ? { ...after, days: after.days + 1 } : after;
}
