import { computed, effect, signal } from "@preact/signals";
import { forecast } from "../store/forecast.ts";
import { chosenHex, sheetOpen, tab } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { guideOn, isPhone, remembered } from "../store/settings.ts";
import type { LessonId } from "../text/guide.ts";
import { STEPS } from "./course.ts";
import { BEGINNER, type Situation } from "./lesson.ts";
import { having, lessonFor, progressAfter } from "./teaching.ts";

const progress = remembered("lessons", BEGINNER);

/** It changes together with `progress`, so that no lesson is shown for an instant and then taken as learnt. */
const situation = signal<Situation | null>(null);

export const lesson = computed(() =>
  guideOn.value && situation.value ? lessonFor(situation.value, progress.value) : undefined,
);

/** Counted from 1 in the course, and 0 for a hint. */
export const stepOf = (id: LessonId): number => STEPS.findIndex((step) => step.id === id) + 1;

/** Until it has introduced its advice, the advisor speaks only in lessons. */
export const isAdviceHeldBack = computed(() => {
  const step = lesson.value ? stepOf(lesson.value.id) : 0;
  return step > 0 && step < stepOf("advice");
});

export function putLessonAway(): void {
  const shown = lesson.value;
  if (!shown) return;
  progress.value = having(progress.value, shown);
  // On a phone the open panel would cover what comes next.
  if (stepOf(shown.id) > 0) sheetOpen.value = false;
}

export function putHintAway(): void {
  if (lesson.value && stepOf(lesson.value.id) === 0) putLessonAway();
}

export function noteAdviceTaken(): void {
  if (lesson.value?.id === "advice") putLessonAway();
}

export function followPlayer(): () => void {
  return effect(() => {
    // Switched on again, it teaches from the start.
    if (!guideOn.value) {
      progress.value = BEGINNER;
      situation.value = null;
      return;
    }
    const view = currentView();
    const now: Situation = {
      view,
      tab: isPhone.value && !sheetOpen.value ? null : tab.value,
      site: view.atlas.sites.find(({ hex }) => hex === chosenHex.value),
      risk: forecast.value.risk,
    };
    const before = situation.peek();
    if (before) progress.value = progressAfter(progress.peek(), before, now);
    situation.value = now;
  });
}
