import { expect, test } from "vitest";
import { fabulaIcon, hasFabulaIcon } from "../../../client/art/fabula-icons.ts";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { STAND_INS } from "../../../shared/content/fabula/stand-ins.ts";
import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { FOUR_TRIBESMEN } from "../../../shared/rules/hero/odds.ts";
import { warbandParticipant } from "../../../shared/rules/hero/warband.ts";

test("everyone who can enter a conflict has a picture", () => {
  const everyone = [
    ...Object.values(CREATURES),
    ...Object.values(PRESETS),
    ...Object.values(VILLAINS),
    ...Object.values(STAND_INS).flat(),
    warbandParticipant(FOUR_TRIBESMEN),
  ];
  expect(everyone.map(({ icon }) => icon).filter((icon) => !hasFabulaIcon(icon))).toEqual([]);
});

test("a hero with an unknown icon is drawn as a stranger", () => {
  expect(fabulaIcon("constructor")).toBe(fabulaIcon("hooded-figure"));
});
