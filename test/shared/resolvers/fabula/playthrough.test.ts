import { expect, test } from "vitest";
import { CONFLICT_ENCOUNTERS } from "../../../../shared/content/fabula/encounters.ts";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { keysOf } from "../../../../shared/kernel/counts.ts";
import { pick, streamFor } from "../../../../shared/kernel/random.ts";
import { automaticChoice, playAutomatically } from "../../../../shared/resolvers/fabula/automatic.ts";
import { checkChoice, conflictChoices } from "../../../../shared/resolvers/fabula/choices.ts";
import { chooseInConflict, startConflict } from "../../../../shared/resolvers/fabula/conflict.ts";
import { conflictAnswers, conflictMenus } from "../../../../shared/resolvers/fabula/menus.ts";
import { narrate } from "../../../../shared/resolvers/fabula/narrate.ts";
import { previewChoice } from "../../../../shared/resolvers/fabula/preview.ts";
import { conflictChoiceSchema } from "../../../../shared/resolvers/fabula/schema.ts";
import { conflictView } from "../../../../shared/resolvers/fabula/view.ts";
import { presetSheet } from "../../../../shared/rules/hero/build.ts";
import { setupFor } from "../../../../shared/rules/hero/challenge.ts";
import { FOUR_TRIBESMEN } from "../../../../shared/rules/hero/odds.ts";

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const presets = keysOf(PRESETS);

const GAMES = keysOf(CONFLICT_ENCOUNTERS).map((id, index) => {
  const settings = {
    tactical: index % 2 === 1,
    surprise: index % 3 === 0,
    superiority: index % 4 < 2,
    successAtCost: index % 5 === 0,
  };
  const hero = presetSheet(presets[index % presets.length]);
  const setup = setupFor({
    hero,
    warband: FOUR_TRIBESMEN,
    encounter: CONFLICT_ENCOUNTERS[id],
    settings,
    power: 2,
    villain: { ultima: index % 2, mayAscend: true },
  });
  return { id, setup, dice: (step: number) => streamFor(id, step) };
});

test.each(GAMES)("$id survives a save at every prompt, with every listed choice legal", ({ id, setup, dice }) => {
  const untouched = copy(setup);
  const random = streamFor("choices", id);
  const live = startConflict(setup, dice);
  while (live.prompt) {
    const saved = copy(live);
    const view = copy(conflictView(live, live.prompt.side));
    const choices = conflictChoices(view);
    const automatic = automaticChoice(view);
    expect(
      [automatic, ...choices].filter((choice) => !checkChoice(view, conflictChoiceSchema.parse(choice)).ok),
    ).toEqual([]);
    expect(conflictMenus(view).length + conflictAnswers(view).length).toBeGreaterThan(0);
    const choice =
      random() < 0.5
        ? automatic
        : pick(
            random,
            choices.filter(({ move }) => move !== "flee"),
          );
    expect(previewChoice(view, choice).targets.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
    chooseInConflict(live, view.side, choice, dice);
    chooseInConflict(saved, view.side, choice, dice);
    expect(JSON.stringify(saved)).toBe(JSON.stringify(live));
  }
  expect(copy(live)).toStrictEqual(live);
  expect(live.combatants.filter(({ hp, mp, ip, points }) => Math.min(hp, mp, ip, points) < 0)).toEqual([]);
  expect(setup).toEqual(untouched);
  const view = conflictView(live);
  const sentences = view.log.map((_, index) => narrate(view, index));
  expect(sentences.filter((line) => !/^[A-Z"].*\.$/.test(line) || /undefined|NaN|Someone/.test(line))).toEqual([]);
});

test("the automatic player never spends Power or a life", () => {
  for (const { setup, dice } of GAMES) {
    const conflict = startConflict(setup, dice);
    playAutomatically(conflict, ["heroes", "foes"], dice);
    expect(conflict.power).toEqual(setup.power);
    expect(conflict.ending?.how).toMatch(/defeat|clock|flight/);
  }
});

test("the schema refuses what is not a choice", () => {
  const bad = [
    null,
    { kind: "win" },
    { kind: "act", actor: "hero" },
    { kind: "trait", reroll: 3 },
    { kind: "power", amount: 9 },
  ];
  expect(bad.filter((choice) => conflictChoiceSchema.safeParse(choice).success)).toEqual([]);
});
