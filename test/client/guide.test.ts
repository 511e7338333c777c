import { expect, test } from "vitest";
import { STEPS } from "../../client/guide/course.ts";
import { NEWS_HINTS, PROMPT_HINTS, SCENE_HINTS } from "../../client/guide/hints.ts";
import { BEGINNER } from "../../client/guide/lesson.ts";
import { having, lessonFor, progressAfter } from "../../client/guide/teaching.ts";
import { LESSON_WORDS } from "../../client/text/guide.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { east, scenario } from "../support/scenario.ts";

const GRADUATE = { ...BEGINNER, days: 3 };

const situationIn = ({ state }, looking = {}) => ({ view: viewFor(state, 0), tab: "growth", risk: 0, ...looking });

test("every lesson has words, and all the words have a lesson", () => {
  const ids = [...STEPS, ...PROMPT_HINTS, ...SCENE_HINTS, ...NEWS_HINTS].map(({ id }) => id);
  expect(ids.sort()).toEqual(Object.keys(LESSON_WORDS).sort());
});

test("a lesson that cannot be done is passed over", () => {
  expect(lessonFor(situationIn(scenario()), BEGINNER).id).toBe("recruit");
  expect(lessonFor(situationIn(scenario({ red: { stock: { food: 4 } } })), BEGINNER).id).toBe("roll");
});

test("among friends, a day of lessons passes with one's own End turn, and only once", () => {
  const game = scenario({ red: { policy: { steward: true } } });
  const morning = situationIn(game);
  game.red.do("endTurn");
  const waiting = situationIn(game);
  const progress = progressAfter(BEGINNER, morning, waiting);
  expect([progress.days, lessonFor(waiting, progress)]).toEqual([1, undefined]);

  game.endTurn();
  const next = situationIn(game);
  expect(next.view.board.turn).toBe(2);
  expect(lessonFor(next, progressAfter(progress, waiting, next)).id).toBe("goals");
});

test("unasked hints come one a turn, and never again", () => {
  const now = situationIn(scenario({ rules: "standard", red: { age: 1 } }));
  const taught = [];
  for (let progress = GRADUATE; progress.days < 8; progress = { ...progress, days: progress.days + 1 }) {
    const hint = lessonFor(now, progress);
    if (!hint) continue;
    taught.push(hint.id);
    progress = having(progress, hint);
    expect(lessonFor(now, progress)).toBeUndefined();
  }
  expect(taught).toEqual(["bronze", "research"]);
});

test("looking at a site breaks into a lesson, which comes back afterwards", () => {
  const game = scenario({ sites: [{ hex: east(2), kind: "mammoth" }] });
  const [away, looking] = [situationIn(game), situationIn(game, { site: game.state.world.land.sites[0] })];
  const progress = progressAfter(BEGINNER, away, looking);
  expect(lessonFor(looking, progress).id).toBe("mammoth");

  const after = progressAfter(progress, looking, away);
  expect([after.learnt, lessonFor(away, after).id]).toEqual([["mammoth"], "recruit"]);
});
