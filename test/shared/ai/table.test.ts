import { describe, expect, test } from "vitest";
import { type AiMove, playSeat, settleTurn } from "../../../shared/ai/table.ts";
import { AI_LEVELS } from "../../../shared/content/basics.ts";
import { seatsToPlay } from "../../../shared/engine/close-turn.ts";
import { stateHash } from "../../../shared/engine/state-hash.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import type { Game } from "../../../shared/model/game.ts";
import { scenario } from "../../support/scenario.ts";
import { failOnFault, newGame, playOut, seats } from "./games.ts";

const totalXp = ({ sections }: Game) => sum(sections, ({ god }) => god.xp);

describe("whole games", () => {
  test("every tribe settles and grows, someone wins on xp, and tribes raid and trade", () => {
    const seen = new Set<string>();
    for (const seed of ["oak", "ash", "elm", "pine", "lime"]) {
      const { world, sections } = playOut(newGame(seed), (game) => {
        for (const { kind } of game.world.briefings.flatMap(({ report }) => report)) seen.add(kind);
      });
      expect(world.board.outcome?.reason).toBe("xp");
      for (const { god } of sections) expect(god.settlements[0]?.buildings.length).toBeGreaterThan(1);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["raid", "traded", "tamed", "encounter", "wonder", "expanded"]));
  });

  test.each([
    ["the original rules", { rules: "original", gods: seats("hard", "normal", "easy") }],
    ["a quick duel on a small map", { quick: true, size: "small", gods: seats("easy", "hard") }],
    ["eight gods on a huge map", { size: "huge", gods: seats(...Array(8).fill("hard")) }],
    ["the least and most life", { gods: [3, 7].map((life) => ({ ai: "normal", life })) }],
  ])("%s ends with nothing refused", (_, options) => {
    expect(playOut(newGame("birch", options)).world.board.outcome).not.toBeNull();
  });

  test("one seed gives one game", () => {
    expect(stateHash(playOut(newGame("twice")))).toBe(stateHash(playOut(newGame("twice"))));
  });

  test("hard outscores normal, and normal outscores easy", () => {
    const [easy, normal, hard] = AI_LEVELS.map((level) =>
      sum(["one", "two", "three"], (seed) => {
        let game = newGame(seed, { gods: seats(level, level, level, level) });
        while (game.world.board.turn < 24 && !game.world.board.outcome) game = settleTurn(game);
        return totalXp(game);
      }),
    );
    expect(hard).toBeGreaterThan(normal);
    expect(normal).toBeGreaterThan(easy);
  });

  test("tribes go on reaching for goals once the gods play on", () => {
    const ended = playOut(newGame("encore", { gods: seats("normal", "hard") }));
    let game: Game = { ...ended, world: { ...ended.world, board: { ...ended.world.board, lastTurn: null } } };
    for (let turn = 0; turn < 25; turn++) game = settleTurn(game, failOnFault);
    expect(totalXp(game)).toBeGreaterThan(totalXp(ended) + 10);
  });
});

describe("a live table", () => {
  test("the AI waits for a human who has not ended", () => {
    const game = newGame("waiting", { gods: seats(null, "normal") });
    expect(settleTurn(game)).toBe(game);
  });

  test("a seat whose judgement throws still ends its turn, and the fault is told", () => {
    const { state } = scenario({ rules: "standard", red: { ai: "normal" } });
    const damaged = { ...state, world: { ...state.world, briefings: [{ report: [], contacts: null }] } };
    const moves: AiMove[] = [];
    const game = playSeat(damaged, 0, (move) => moves.push(move));
    expect(seatsToPlay(game)).toEqual([1]);
    expect(game.sections[0].god.out).toBe(false);
    expect(moves.at(-1)).toMatchObject({ command: { type: "endTurn" }, error: expect.any(TypeError) });
  });

  test("it plays the same whether or not a rival is human", () => {
    const commandsOf = (game: Game) => {
      const moves: AiMove[] = [];
      playSeat(game, 0, (move) => moves.push(move));
      return moves;
    };
    playOut(newGame("fair", { size: "small" }), (game) => {
      const { board } = game.world;
      const standings = board.standings.map((standing, seat) => (seat === 0 ? standing : { ...standing, ai: null }));
      const amongHumans = { ...game, world: { ...game.world, board: { ...board, standings } } };
      expect(commandsOf(amongHumans)).toEqual(commandsOf(game));
    });
  });
});
