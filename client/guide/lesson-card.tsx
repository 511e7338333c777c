import "./guide.css";
import { best } from "../../shared/kernel/counts.ts";
import { distance } from "../../shared/kernel/hex.ts";
import { useSpoken } from "../access/speech.ts";
import { SPOKEN } from "../access/text.ts";
import { SHADES } from "../art/heraldry.ts";
import { ICONS } from "../art/icons.ts";
import { Prose } from "../codex/prose.tsx";
import { showHex } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { guideOn } from "../store/settings.ts";
import { notify } from "../store/toasts.ts";
import { GUIDE, LESSON_WORDS } from "../text/guide.ts";
import { Button } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { STEPS } from "./course.ts";
import { SCENE_HINTS } from "./hints.ts";
import type { Lesson } from "./lesson.ts";
import { lesson, putLessonAway, stepOf } from "./store.ts";

function skip(): void {
  guideOn.value = false;
  notify(GUIDE.skipped, "plain");
}

function showNearestSite(): void {
  const { me, atlas } = currentView();
  const home = me.parties[0]?.hex;
  const site = best(atlas.sites, ({ hex, kind }) => Number(kind === "encounter") * 2 - distance(hex, home ?? hex));
  if (site) showHex(site.hex);
}

function Card({ lesson: shown }: { lesson: Lesson }) {
  const [title, text] = LESSON_WORDS[shown.id];
  const step = stepOf(shown.id);
  const spoken = useSpoken<HTMLElement>();
  const hotkey = SCENE_HINTS.includes(shown) ? undefined : "G";
  return (
    <section
      ref={spoken}
      data-key={shown.isTask && shown.id !== "map" ? hotkey : undefined}
      class={step > 0 ? "lesson" : "lesson hint"}
      aria-label={GUIDE.label}
      data-lesson={shown.id}
    >
      <Medallion icon={ICONS.advisor} shades={SHADES.gold} size="large" />
      <h3>
        {title} {step > 0 && <small>{GUIDE.step(step, STEPS.length)}</small>}
      </h3>
      <p>
        <Prose>{text}</Prose>
      </p>
      {hotkey && <span class="unseen">{SPOKEN.lessonKey}</span>}
      <div class="lesson-buttons">
        {shown.id === "map" && (
          <Button hotkey={hotkey} onClick={showNearestSite}>
            {GUIDE.showMe}
          </Button>
        )}
        {!shown.isTask && (
          <Button hotkey={hotkey} onClick={putLessonAway}>
            {step > 0 && step < STEPS.length ? GUIDE.next : GUIDE.gotIt}
          </Button>
        )}
        <button type="button" class="skip" onClick={skip}>
          {step > 0 ? GUIDE.skip : GUIDE.stopHints}
        </button>
      </div>
    </section>
  );
}

/** The lesson of the moment: over the map, or with `inScene` inside a battle or a conflict. */
export function LessonCard({ inScene = false }: { inScene?: boolean }) {
  const shown = lesson.value;
  return (
    <div class="lesson-place">
      {shown && SCENE_HINTS.includes(shown) === inScene && <Card key={shown.id} lesson={shown} />}
    </div>
  );
}

/** The style sheet ties it to whatever the lesson is about. */
export const LessonPointer = () =>
  lesson.value && <i key={lesson.value.id} class="lesson-pointer" aria-hidden="true" />;
