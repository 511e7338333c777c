import { expect, test } from "vitest";
import { draftOf, suggestedAct, withAction, withTarget } from "../../../client/conflict/drafting.ts";
import { shortName } from "../../../client/conflict/short-name.ts";
import { isOpening, openingOf, type Tableau, tableauAfter, tableauOf } from "../../../client/conflict/tableau.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { streamFor } from "../../../shared/kernel/random.ts";
import { automaticChoice, playAutomatically } from "../../../shared/resolvers/fabula/automatic.ts";
import { checkChoice } from "../../../shared/resolvers/fabula/choices.ts";
import { applyChoice } from "../../../shared/resolvers/fabula/conflict.ts";
import { readyIn } from "../../../shared/resolvers/fabula/legality.ts";
import { type ConflictView, conflictView } from "../../../shared/resolvers/fabula/view.ts";
import { presetSheet } from "../../../shared/rules/hero/build.ts";
import { FOUR_TRIBESMEN } from "../../../shared/rules/hero/odds.ts";
import { STANDARD_SETTINGS } from "../../../shared/vocabulary/fabula/scene.ts";
import { openConflict } from "../../support/open-conflict.ts";

const heroes = keysOf(PRESETS);

/** For each encounter, every view that the screen would be given. */
const CONFLICTS = Object.values(CONFLICT_ENCOUNTERS).map((encounter, index) => {
  const dice = (step: number) => streamFor("screen", index, step);
  const hero = presetSheet(heroes[index % heroes.length] ?? "ysolde");
  const settings = { ...STANDARD_SETTINGS, tactical: index % 3 === 0 };
  const conflict = openConflict({ encounter, hero, warband: FOUR_TRIBESMEN, settings }, dice);
  const views: ConflictView[] = [];
  for (;;) {
    const view = structuredClone(conflictView(conflict));
    views.push(view);
    const choice = automaticChoice(view);
    if (!choice) return views;
    applyChoice(conflict, choice, dice);
    playAutomatically(conflict, ["foes"], dice);
  }
});

const essentials = ({ round, clocks, seen }: Tableau) => ({
  round,
  clocks,
  seen: seen.map(({ id, out, statuses, vitals }) => ({ id, out, statuses, hp: vitals?.hp })),
});

test("playing the new lines of the log leads to the new view", () => {
  for (const views of CONFLICTS) {
    for (const [index, view] of views.entries()) {
      const before = views[index - 1];
      // Studying one foe shows all of its kind, and an ascension swaps the foe: the log tells neither in full.
      const lines = view.log.slice(before?.log.length);
      if (lines.some(({ kind }) => kind === "learn" || kind === "ascend")) continue;
      const start = before ? tableauOf(before) : openingOf(view);
      const played = lines.reduce((tableau, entry) => tableauAfter(tableau, entry, view), start);
      expect(essentials(played)).toEqual(essentials(view));
    }
  }
});

test("every choice adds to the log, and a conflict under way is not replayed", () => {
  for (const views of CONFLICTS) {
    expect(new Set(views.map(({ log }) => log.length)).size).toBe(views.length);
    expect(views.slice(1).filter(isOpening)).toEqual([]);
  }
});

test("whatever is preselected can be confirmed at once", () => {
  for (const view of CONFLICTS.flatMap((views) => views.slice(0, 4))) {
    for (const actor of readyIn(view)) {
      const act = suggestedAct(view, actor);
      const draft = act && draftOf(view, act);
      if (!draft) throw new Error(`Nothing is suggested for ${actor}`);
      const usable = draft.menu.groups.flatMap(({ actions }) => actions).filter(({ reason }) => reason === null);
      const acts = [draft.act, ...usable.map((action) => withAction(view, draft, action))];
      expect(acts.map((each) => checkChoice(view, each)).filter(({ ok }) => !ok)).toEqual([]);
    }
  }
});

test("a click aims a single blow afresh, and adds to or takes from a blow at several", () => {
  const view = CONFLICTS.flat().find((each) => each.prompt?.kind === "turn");
  const act = view && suggestedAct(view);
  const draft = act && draftOf(view, act);
  if (!draft) throw new Error("No conflict has a turn");
  const clicked = (targets: string[], mostTargets: number, id: string) =>
    withTarget({ ...draft, act: { ...draft.act, targets }, action: { ...draft.action, mostTargets } }, id).targets;
  expect(clicked(["a"], 1, "b")).toEqual(["b"]);
  expect(clicked(["a"], 2, "b")).toEqual(["a", "b"]);
  expect(clicked(["a", "b"], 2, "a")).toEqual(["b"]);
  expect(clicked(["a"], 2, "a")).toEqual(["a"]);
});

test("short names keep what tells people apart", () => {
  expect(shortName({ name: "Orrach, Barrow King", role: "villain" })).toBe("Orrach");
  expect(shortName({ name: "Old Ennu", role: "hero" })).toBe("Old Ennu");
  expect(shortName({ name: "Barrow Hound B", role: "creature" })).toBe("Barrow Hound B");
});
