import { beforeAll, expect, test } from "vitest";
import { viewFor } from "../../../shared/engine/view.ts";
import { chronicleFor } from "../../../shared/fable/history.ts";
import { sceneOf, scenesIn } from "../../../shared/fable/scenes.ts";
import { newGame } from "../../server/games.ts";
import { endingAt, playOut } from "../../support/history.ts";

let played: ReturnType<typeof playOut>;
beforeAll(() => {
  played = playOut(endingAt(newGame({ ais: 2 }), 14));
});

test("the leaves give back the scene of every turn, and hold the map only when it changes", () => {
  const { games, leaves } = played;
  expect(scenesIn(leaves)).toEqual(games.map((game, turn) => ({ ...sceneOf(game), turn })));
  expect(leaves.filter(({ scene }) => scene.ground.terrain).length).toBeLessThan(leaves.length / 2);
});

test("a god's chronicle names no hex and no figure that their own view did not", () => {
  const { games, leaves } = played;
  for (const seat of [0, 1, 2]) {
    const turns = chronicleFor(seat, leaves);
    expect(turns.flatMap(({ episodes }) => episodes).some(({ hex }) => hex !== undefined)).toBe(true);
    for (const { turn, episodes, xp } of turns) {
      const { briefing, board, me } = viewFor(games[turn], seat);
      const known = [undefined, ...briefing.report.map((event) => event.hex), ...me.settlements.map(({ hex }) => hex)];
      for (const { hex } of episodes) expect(known).toContain(hex);
      expect(xp).toEqual(board.standings.map((standing) => standing.xp));
    }
  }
});

test("each reader is told only their part", () => {
  const episodes = [
    { kind: "founded", seat: 0, name: "Emberhold" },
    { kind: "met", seat: 0, other: 1 },
    { kind: "raidWon", seat: 0, other: 1 },
    { kind: "betrayal", seat: 0, other: 1 },
  ] as const;
  const toldTo = (reader) =>
    chronicleFor(reader, [{ turn: 1, episodes, scene: null }])[0].episodes.map(({ kind }) => kind);
  expect([0, "all", 1, 2, "spectator"].map(toldTo)).toEqual([
    ["founded", "met", "raidWon", "betrayal"],
    ["founded", "met", "raidWon", "betrayal"],
    ["raidWon", "betrayal"],
    ["betrayal"],
    ["betrayal"],
  ]);
});
