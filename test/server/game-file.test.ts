import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameFileSchema, SCHEMA_PATH } from "../../scripts/game-file-schema.ts";
import { fileOf } from "../../server/archive/file.ts";
import { readGameFile } from "../../server/archive/read.ts";
import { newLobby, tableAround } from "../../server/hall/create.ts";
import { playSeat, settleTurn } from "../../shared/ai/table.ts";
import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { openSave } from "../../shared/saves/open.ts";
import { forAnyLuck, midGame, randomSteps } from "../support/random-play.ts";
import { conflictAt, east, scenario } from "../support/scenario.ts";
import { after, keepCattle, newGame } from "./games.ts";

const fileAround = (game) => fileOf(tableAround(game, () => []));
const read = (file) => readGameFile(Buffer.from(typeof file === "string" ? file : JSON.stringify(file)));

const sound = fileAround(after(newGame(), 0, keepCattle(9)));

function spoiled(change, start = sound) {
  const file = structuredClone(start);
  change(file, file.game.sections[0]);
  return file;
}

test("the schema is that of today's types: if not, run `npm run schema`", () => {
  expect(JSON.parse(readFileSync(SCHEMA_PATH, "utf8"))).toEqual(gameFileSchema());
});

test("a game that the AI has played comes back the same, at any stage", () => {
  let game = newGame({ ais: 2 });
  while (game.world.board.turn <= 30) {
    if (game.world.board.turn % 3 === 0) expect(stateHash(read(fileAround(game)).game)).toBe(stateHash(game));
    game = settleTurn(playSeat(game, 0));
  }
});

test("no position that random play reaches is refused", () => {
  forAnyLuck(4, (random) => {
    let step = 0;
    for (const { after: game } of randomSteps(random, midGame(random), 200))
      if (step++ % 20 === 0) expect(read(fileAround(game)).game).toEqual(game);
  });
});

test("a lobby comes back, with no browser in it", () => {
  const { hall, game } = read({ ...fileOf(newLobby("", "gm")), hall: newLobby("a-guest", "gm").hall });
  expect([game, hall.members.map(({ role, guests }) => [role, guests])]).toEqual([null, [["gm", []]]]);
});

test("a file of format 1 passes through the migrations", () => {
  const frozen = JSON.parse(readFileSync(new URL("../shared/saves/fixtures/format-1.json", import.meta.url), "utf8"));
  const part = (name) => JSON.parse(frozen.parts[name]);
  const sections = [0, 1, 2, 3].map((seat) => ({ ...part(`god:${seat}`), atlas: part(`atlas:${seat}`) }));
  const opened = openSave(frozen);
  expect(read({ ...fileAround(opened), format: 1, game: { world: part("world"), sections } }).game).toEqual(opened);
});

test("a file as an editor saves it gives the same game", () => {
  const text = `\ufeff${JSON.stringify(sound, null, 2).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"] as const)
    expect(readGameFile(Buffer.from(text, encoding)).game).toEqual(sound.game);
});

test.each(
  [
    ["", "is empty"],
    [JSON.stringify(sound).slice(0, -50), "is not valid JSON"],
    ['{"name":"Wolf"}', "is not a World's Fable game"],
    [JSON.stringify({ ...sound, format: SAVE_FORMAT + 1, game: 7 }), "newer version"],
    [JSON.stringify({ ...sound, format: 1, game: {} }), "game: is not a whole game of format 1"],
    ["[".repeat(100_000), "nested deeper than the limit of 32"],
    [`[${"0,".repeat(1_000_001)}0]`, "more than the limit of 1000000 values"],
    [JSON.stringify(sound).replace('"lore":{', '"lore":{"__proto__":{}'), "lore.__proto__: is a reserved word"],
  ].map(([text, message]) => ({ text, message })),
)("a file is refused with: $message", ({ text, message }) => {
  expect(() => read(text)).toThrow(message);
});

const undoing = (operation) => (_, section) => section.undo.push([operation]);

test.each([
  ["god.stock: is missing", (_, { god }) => delete god.stock],
  ["god.race: Invalid option", (_, { god }) => Object.assign(god, { race: "robot" })],
  ["god.question.project: is missing", (_, { god }) => Object.assign(god, { question: { kind: "wonder" } })],
  ["god.question.kind: is not one", (_, { god }) => Object.assign(god, { question: { kind: "riddle" } })],
  ['god: Unrecognized key: "luck"', (_, { god }) => Object.assign(god, { luck: 1 })],
  [
    "units.warrior: must be a whole number from 0",
    (_, { god }) => Object.assign(god.parties[0].units, { warrior: 1e6 }),
  ],
  ["stock.food: must be a whole number", (_, { god }) => Object.assign(god.stock, { food: 0.5 })],
  ["parties[0].hex: 127 is off the map", (_, { god }) => Object.assign(god.parties[0], { hex: 127 })],
  ["limit of 2000 people", (_, { god }) => Object.assign(god.parties[0].units, { warrior: 2000 })],
  ["god.parties: holds an id twice", (_, { god }) => god.parties.push(god.parties[0])],
  ["god.aim: lies behind", (_, { god }) => Object.assign(god, { aim: "workRolled", phase: "research" })],
  ["god.fight: is missing", (_, { god }) => Object.assign(god, { question: { kind: "fight" } })],
  ["atlas.terrain: must have 20 rows", (_, { atlas }) => atlas.terrain.pop()],
  ["world.starts: must hold one for each", ({ game }) => game.world.starts.pop()],
  ["hall.host: is not a member", ({ hall }) => Object.assign(hall, { host: 5 })],
  ["members[0].seat: is not a seat of theirs", ({ hall }) => Object.assign(hall.members[0], { seat: 1 })],
  ["name: A name cannot hold control", ({ hall }) => Object.assign(hall.members[0].choices, { name: "\u001b[2J" })],
  ["undo[1]: does what no undo does", undoing({ op: "add", path: "/__proto__/isPolluted", value: true })],
  ["undo[1]: does what no undo does", undoing({ op: "add", path: "/constructor/prototype/isPolluted", value: true })],
  ["undo[1]: does what no undo does", undoing({ op: "copy", from: "/constructor", path: "/lore/x" })],
  ["undo[1]: does not fit the god", undoing({ op: "replace", path: "/parties/length", value: 1e9 })],
  ["undo[1].god.power: must be a whole number", undoing({ op: "replace", path: "/power", value: 1e6 })],
  ["undo[1].god.parties: Invalid input", undoing({ op: "replace", path: "/parties", value: null })],
])("a damaged file is refused with: %s", (message, change) => {
  expect(() => read(spoiled(change))).toThrow(message);
  expect({}).not.toHaveProperty("isPolluted");
});

test("a conflict cannot bring in a reserved id, or a move that never ends the turn", () => {
  const table = scenario({ sites: [conflictAt(east(1))], red: { hero: "pell" } });
  table.red.do("enter", { party: 1, site: 0 });
  const file = fileAround(table.state);
  const withFoe = (change) => spoiled((_, { secrets }) => change(secrets.conflict.combatants.at(-1)), file);
  expect(read(withFoe((foe) => Object.assign(foe, { name: "constructor" }))).game).toBeTruthy();
  expect(() => read(withFoe((foe) => Object.assign(foe, { kind: "__proto__" })))).toThrow("kind: is a reserved word");
  const endless = { id: "again", name: "Again", text: "", kind: "skill", target: "self", effects: [], free: true };
  expect(() => read(withFoe((foe) => foe.moves.push(endless)))).toThrow("is a free move with no limit");
  const parting = (perks) => (foe) => {
    foe.boons.push({ name: "Ward", source: foe.id, until: "scene", perks, resists: [], imbues: null });
    foe.moves.push({ ...endless, requires: "Ward", after: [{ kind: "dismiss" }] });
  };
  expect(() => read(withFoe(parting({})))).toThrow("is a free move with no limit");
  expect(read(withFoe(parting({ merged: 1 }))).game).toBeTruthy();
});

test.each(Object.keys(PRESETS))("a conflict of the hero %s comes back the same", (hero) => {
  const table = scenario({ sites: [conflictAt(east(1))], red: { hero } });
  table.red.do("enter", { party: 1, site: 0 });
  expect(read(fileAround(table.state)).game).toEqual(table.state);
});
