import { expect, test } from "vitest";
import { withHall, withMember } from "../../server/hall/hall.ts";
import { guestFor } from "../../server/identity/guest.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { MAX_FILE_BYTES } from "../../shared/saves/game-file.ts";
import { newGuest, seatAround } from "../support/server.ts";
import { newGame, SECRET } from "./games.ts";
import { sitDown, useServer } from "./setup.ts";
import { openTab } from "./tab.ts";

const server = useServer({ flags: ["--rate-scale", "100"] });

const post = (guest, id, what, body?) => server.api(guest, "POST", `/games/${id}/${what}`, body);
const upload = (guest, body) =>
  fetch(`${server.url}/api/imports`, { method: "POST", headers: { Cookie: guest.cookie }, body });
const imported = async (guest, text) => (await (await upload(guest, text)).json()).id;
const tokenOf = async (response) => (await (await response).json()).path.split("#")[1];

async function expectRefusal(response, status, words) {
  const answer = await response;
  expect([answer.status, await answer.json()]).toEqual([status, { message: expect.stringContaining(words) }]);
}

function finished(game) {
  const board = { ...game.world.board, outcome: { winner: 0, turn: 1, reason: "xp" } };
  return { ...game, world: { ...game.world, board } };
}

test("a solo game goes out and comes back, and each import meets the same dice", async () => {
  const { id, guest, tab } = await sitDown(server);
  await tab.send({ type: "endTurn" });
  const text = await (await post(guest, id, "export")).text();
  expect(text).not.toContain(guestFor(guest.token));
  const stranger = newGuest();
  const copies = [await imported(stranger, text), await imported(stranger, text)];
  for (const copy of copies) await (await openTab(server, stranger, copy)).send({ type: "endTurn" });
  await tab.send({ type: "endTurn" });
  expect(server.saved(id).world.board.turn).toBe(3);
  expect(copies.map((copy) => stateHash(server.saved(copy)))).toEqual(Array(2).fill(stateHash(server.saved(id))));
  await expectRefusal(post(stranger, copies[0], "links", { kind: "join" }), 409, "solo game");
  await expectRefusal(post(stranger, id, "export"), 404, "no such game");
});

test("a running game with another person, even on the same browser, is not exported, nor is a lobby", async () => {
  const { id, guests, tabs } = await sitDown(server, newGame({ humans: 2 }));
  await tabs[1].send({ type: "resign" });
  for (const guest of guests) await expectRefusal(post(guest, id, "export"), 409, "once it is over");
  const [one] = guests;
  const hotseat = server.plant(newGame({ humans: 2 }), one, one);
  await expectRefusal(post(one, hotseat, "export"), 409, "once it is over");
  const lobby = await (await server.api(one, "POST", "/lobbies")).json();
  await expectRefusal(post(one, lobby.id, "export"), 409, "has not started");
});

test("a host who clears the table and exports can never fill it again", async () => {
  const { id, guest, tab } = await sitDown(server, newGame({ humans: 2 }));
  const token = await tokenOf(post(guest, id, "links", { kind: "join" }));
  await tab.tell({ type: "remove", member: 1 });
  expect(await (await post(guest, id, "export")).text()).toContain(SECRET);
  await tab.tell({ type: "admit", takesLatecomers: true });
  expect((await tab.tell({ type: "admit", isListed: true })).ok).toBe(false);
  await expectRefusal(post(newGuest(), id, "members", { token }), 404, "revoked");
  await expectRefusal(post(guest, id, "links", { kind: "join" }), 409, "solo game");
  expect(server.savedTable(id).hall.members).toHaveLength(1);
});

test("a finished game is played on or exported, never both", async () => {
  const played = await sitDown(server, finished(newGame({ humans: 2 })));
  expect((await played.tab.send({ type: "playOn" })).ok).toBe(true);
  await expectRefusal(post(played.guest, played.id, "export"), 409, "once it is over");

  const { id, guest, tabs } = await sitDown(server, finished(newGame({ humans: 2 })));
  expect((await post(guest, id, "export")).status).toBe(200);
  for (const tab of tabs) expect((await tab.send({ type: "playOn" })).message).toContain("has been exported");
});

test("a player's file holds nothing private of the others, and its importer plays that god alone", async () => {
  const { id, guests, tabs } = await sitDown(server, finished(newGame({ humans: 3 })));
  await post(guests[0], id, "links", { kind: "seat" });
  await tabs[0].tell({ type: "say", to: null, text: "said to all" });
  await tabs[0].tell({ type: "say", to: 2, text: "whispered" });
  await tabs[0].tell({ type: "pin", hex: 1, text: "noted by another", isShared: false });
  await tabs[1].tell({ type: "pin", hex: 2, text: "my own note", isShared: false });
  const { keys } = server.savedTable(id).hall;
  const text = await (await post(guests[1], id, "export")).text();
  expect(text).toContain("said to all");
  for (const secret of ["whispered", "noted by another", keys[0].hash, ...guests.map(({ token }) => guestFor(token))])
    expect(text).not.toContain(secret);

  const tab = await openTab(server, guests[1], await imported(guests[1], text));
  expect(tab.view().seat).toBe(1);
  expect(tab.view().board.standings.map(({ ai }) => ai)).toEqual(["normal", null, "normal", "normal"]);
  expect(tab.hall()).toMatchObject({ kind: "solo", pins: [{ text: "my own note" }] });
  expect((await tab.send({ type: "playOn" })).ok).toBe(true);
});

test("a GM who is alone exports, and runs the game again after importing it", async () => {
  const guest = newGuest();
  const game = withGm(newGame());
  const standings = game.world.board.standings.map((standing) => ({ ...standing, ai: "normal" }));
  const table = withHall(withMember(seatAround(game, guest), 0, { role: "gm", seat: null }), { kind: "hosted" });
  const id = server.plantTable({
    ...table,
    game: { ...game, world: { ...game.world, board: { ...game.world.board, standings } } },
  });
  const tab = await openTab(server, guest, await imported(guest, await (await post(guest, id, "export")).text()));
  expect(tab.hall().members).toMatchObject([{ role: "gm", isAwaited: true }]);
  await tab.tell({ type: "endGmTurn" }, { turn: 1 });
  await tab.reachTurn(2);
});

test("a bad upload is refused with its cause, and makes no game", async () => {
  const guest = newGuest();
  await expectRefusal(upload(guest, undefined), 400, "This file is empty.");
  await expectRefusal(upload(guest, '{"type":"worlds-fable-game","format":99}'), 400, "newer version");
  await expectRefusal(upload(guest, '{"type":"worlds-fable-game","format":2}'), 400, "hall: is missing");
  await expectRefusal(upload(guest, " ".repeat(MAX_FILE_BYTES + 1)), 413, "limit of 8 MB");
  expect(await (await server.api(guest, "GET", "/games")).json()).toEqual([]);
});
