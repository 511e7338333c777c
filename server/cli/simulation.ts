import { type AiMove, settleTurn } from "../../shared/ai/table.ts";
import type { AiLevel } from "../../shared/content/basics.ts";
import type { MapSizeId } from "../../shared/content/map-sizes.ts";
import type { RuleSetId } from "../../shared/content/rule-sets.ts";
import { createGame } from "../../shared/engine/create.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { digest } from "../../shared/kernel/random.ts";
import type { Game } from "../../shared/model/game.ts";
import { Chronicle } from "./report/chronicle.ts";

export interface SimulationOptions {
  gods: number;
  size: MapSizeId;
  rules: RuleSetId;
  ai: AiLevel[];
}

export type SimulatedGame = ReturnType<typeof playAiGame>;

/** The first game takes the seed itself, so that any game can be played again from its own. */
export const seedOfGame = (seed: string, index: number): string =>
  index === 0 ? seed : digest(JSON.stringify([seed, index])).slice(0, 12);

/** Plays one game between AIs to its end. The seed decides the dice as well as the map. */
export function playAiGame(
  { gods, size, rules, ai, seed }: SimulationOptions & { seed: string },
  playTurn: (game: Game, onMove: (move: AiMove) => void) => Game = settleTurn,
) {
  const cpuBefore = process.cpuUsage();
  const levels = Array.from({ length: gods }, (_, seat) => ai[seat % ai.length] ?? "normal");
  let game = createGame(
    { rules, size, quick: false, gods: levels.map((level) => ({ ai: level })) },
    seed,
    digest(seed),
  );
  const chronicle = new Chronicle(game);
  while (!game.world.board.outcome) {
    const { turn } = game.world.board;
    try {
      game = playTurn(game, failIfRefused);
      if (game.world.board.turn === turn) throw new Error("the turn did not close");
    } catch (cause) {
      throw new Error(`seed ${seed}, turn ${turn}: ${cause instanceof Error ? cause.message : cause}`, { cause });
    }
    chronicle.note(game);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const { turn, winner, reason } = game.world.board.outcome;
  const line = {
    seed,
    turns: turn,
    winner,
    reason,
    stateHash: stateHash(game),
    cpuMs: Math.round((user + system) / 1000),
    gods: game.sections.map(({ god: { race, xp, age, timesWipedOut } }, seat) => ({
      race,
      ai: levels[seat],
      xp,
      age,
      wipedOut: timesWipedOut > 0,
    })),
  };
  return { line, histories: chronicle.histories };
}

function failIfRefused({ seat, command, refusal, error }: AiMove): void {
  if (error) throw new Error(`the AI in seat ${seat} failed: ${error}`);
  if (refusal) throw new Error(`the AI in seat ${seat} was refused ${JSON.stringify(command)}: ${refusal.message}`);
}
