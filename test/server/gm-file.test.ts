import { expect, test } from "vitest";
import { asSoloGame } from "../../server/archive/adopt.ts";
import { fileFor } from "../../server/archive/disclose.ts";
import { readGameFile } from "../../server/archive/read.ts";
import { newMember, tableAround } from "../../server/hall/create.ts";
import { withHall } from "../../server/hall/hall.ts";
import { DUNGEONS } from "../../shared/content/fabula/dungeons.ts";
import { applyGmCommand, gmCommandSchema } from "../../shared/gm/commands.ts";
import { designOf, perilOf } from "../../shared/gm/designs.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { blankAttack, blankNpc } from "../../shared/rules/npc/blanks.ts";
import { forAnyLuck, randomSteps } from "../support/random-play.ts";
import { east, scenario } from "../support/scenario.ts";

const npc = {
  ...blankNpc(),
  attacks: [{ ...blankAttack("Bite"), note: "private: attack" }],
  notes: [{ kind: "note", name: "Past", text: "private: sheet", skills: 0.5 }],
};
const peril = { ...perilOf([{ kind: "npc", npc, count: 2, rank: null, stage: null }]), note: "private: design" };
const dungeon = designOf({ kind: "dungeon", id: Object.keys(DUNGEONS)[0] });

const game = [
  { type: "spawn", hex: east(1), what: { kind: "design", design: peril } },
  { type: "spawn", hex: east(2), what: { kind: "design", design: dungeon } },
  { type: "narrate", to: [1], text: "private: whisper" },
  { type: "narrate", to: [0], text: "for red" },
  { type: "give", seat: 0, gift: { power: -1, goods: { food: -1 } } },
  { type: "paint", terrain: { forest: [east(3), east(4)] } },
  {
    type: "askRoll",
    of: [0],
    reason: "Leap",
    test: { kind: "check", attributes: ["might", "might"], needed: 9, bonus: -2 },
  },
].reduce(
  (before, command) => {
    const result = applyGmCommand(before, gmCommandSchema.parse(command));
    if (!result.ok) throw new Error(result.message);
    return result.value;
  },
  withGm(scenario({ red: { hero: "pell", power: 2, stock: { food: 50 } }, blue: {} }).state),
);

function tableWithGm(played) {
  const table = tableAround(played, () => []);
  const gm = newMember(9, "gm", { name: "Teller", banner: 0, colour: 0 }, []);
  return withHall(table, { kind: "hosted", members: [...table.hall.members, gm], nextMemberId: 10 });
}

const textFor = (table, place) => JSON.stringify(fileFor(table, table.hall.members.at(place)));
const read = (text) => readGameFile(Buffer.from(text));

test("the GM's file holds all that they made, however the gods have played with it", () => {
  expect(asSoloGame(read(textFor(tableWithGm(game), -1)), "guest").game.gm).toEqual(game.gm);
  forAnyLuck(2, (random) => {
    let step = 0;
    for (const { after } of randomSteps(random, game, 120)) {
      // No file holds the steps that a GM could undo.
      const joints = after.joints.map((joint) => ({ ...joint, undo: [] }));
      if (step++ % 15 === 0) expect(read(textFor(tableWithGm(after), -1)).game).toEqual({ ...after, joints });
    }
  });
});

test("a god's file holds nothing private to the GM or another god, and imports with no GM", () => {
  expect(new Set(textFor(tableWithGm(game), -1).match(/private: \w+/g)).size).toBe(4);
  const text = textFor(tableWithGm(game), 0);
  expect(text).not.toContain("private:");
  const solo = asSoloGame(read(text), "guest");
  expect([solo.game.gm, solo.game.world.placed.length, solo.hall.members.length]).toEqual([null, 2, 1]);
});

test("what a GM has placed keeps to the designer's limits", () => {
  const text = textFor(tableWithGm(game), -1).replace('"count":2', '"count":900');
  expect(() => read(text)).toThrow("placed[0].what.design.foes[0].count: Too big");
});
