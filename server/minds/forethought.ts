import { isDeepStrictEqual } from "node:util";
import { viewFor } from "../../shared/engine/view.ts";
import type { Game } from "../../shared/model/game.ts";
import { log } from "../log.ts";
import type { Minds } from "./minds.ts";
import type { Thought } from "./tasks.ts";

interface Guess {
  game: Game;
  seats: number[];
  thought: Promise<Thought>;
  isDone: boolean;
}

/**
 * Plays a game's AI seats while the people play theirs. Nothing is saved until the turn closes, and the result
 * is used only if those seats still see what they saw, so it is always what playing them last would give.
 */
export class Forethought {
  #guess: Guess | null = null;

  constructor(
    private readonly minds: Minds,
    private readonly gameId: string,
  ) {}

  /** One guess runs at a time, so that a player who keeps changing an offer cannot fill the threads. */
  begin(game: Game, seats: number[]): void {
    if (seats.length > 0 && (this.#guess?.isDone ?? true) && !this.#fitting(game, seats)) this.#start(game, seats);
  }

  async play(game: Game, seats: number[]): Promise<Game> {
    if (seats.length === 0) return game;
    const { thought } = this.#fitting(game, seats) ?? this.#start(game, seats);
    this.#guess = null;
    const { sections, faults } = await thought;
    for (const fault of faults) log.error({ game: this.gameId, ...fault }, "An AI went wrong");
    return { ...game, sections: game.sections.map((section, seat) => sections[seats.indexOf(seat)] ?? section) };
  }

  #start(game: Game, seats: number[]): Guess {
    const guess = { game, seats, thought: this.minds.think(game, seats), isDone: false };
    const finish = () => {
      guess.isDone = true;
    };
    guess.thought.then(finish, finish);
    this.#guess = guess;
    return guess;
  }

  #fitting(game: Game, seats: number[]): Guess | undefined {
    const guess = this.#guess;
    if (guess?.game.world !== game.world || !isDeepStrictEqual(guess.seats, seats)) return undefined;
    // What the others are busy with is no part of an AI's judgement.
    const sight = (state: Game, seat: number) => ({ ...viewFor(state, seat), doing: null });
    const isSame = (seat: number) =>
      guess.game.sections[seat] === game.sections[seat] &&
      isDeepStrictEqual(sight(guess.game, seat), sight(game, seat));
    return seats.every(isSame) ? guess : undefined;
  }
}
