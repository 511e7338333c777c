import { expect, test } from "vitest";
import { RACES } from "../../../shared/content/races.ts";

test("the twelve races have their might, agility and wisdom", () => {
  const spreads = Object.entries(RACES).map(([id, { might, agility, wisdom }]) => [
    id,
    `${might}/${agility}/${wisdom}`,
  ]);
  expect(Object.fromEntries(spreads)).toEqual({
    human: "2/2/3",
    dwarf: "3/2/2",
    halfling: "2/3/2",
    elf: "1/3/3",
    elemental: "3/1/3",
    orc: "3/3/1",
    troll: "4/2/1",
    giant: "4/1/2",
    drow: "1/4/2",
    goblin: "2/4/1",
    gnome: "1/2/4",
    demon: "2/1/4",
  });
});
