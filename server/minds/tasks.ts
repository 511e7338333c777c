import { playSeat } from "../../shared/ai/table.ts";
import { createGame } from "../../shared/engine/create.ts";
import type { Game, Section } from "../../shared/model/game.ts";
import type { GameOptions } from "../../shared/rules/options.ts";
import type { ImportRequest } from "../archive/task.ts";
import { MAX_AI_MOVES_PER_TURN } from "../limits.ts";

/** The slow work, which runs in threads of its own. */

export interface Thought {
  /** In the order of the seats asked for. */
  sections: Section[];
  /** Each is a bug in the AI, which played on all the same. */
  faults: { seat: number; command: string; problem: string }[];
}

export function think({ game, seats }: { game: Game; seats: number[] }): Thought {
  const faults: Thought["faults"] = [];
  let moves = 0;
  const played = seats.reduce(
    (state, seat) =>
      playSeat(state, seat, ({ command, refusal, error }) => {
        if (++moves > MAX_AI_MOVES_PER_TURN) throw new Error(`The AI in seat ${seat} does not end its turn`);
        const problem = error instanceof Error ? error.stack : refusal?.message;
        if (problem) faults.push({ seat, command: command.type, problem });
      }),
    game,
  );
  return { sections: seats.flatMap((seat) => played.sections[seat] ?? []), faults };
}

export const create = ({ options, seed, secret }: { options: GameOptions; seed: string; secret: string }): Game =>
  createGame(options, seed, secret);

/** Loaded on demand, so that the threads of the AI never hold the schema. */
export const importGame = async (request: ImportRequest) => (await import("../archive/task.ts")).importGame(request);
