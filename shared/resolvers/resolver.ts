import type * as z from "zod";
import type { KeyPart, Random } from "../kernel/random.ts";
import type { Ruling } from "../vocabulary/fabula/ruling.ts";

/** The same key always gives the same stream. */
export type Dice = (...key: KeyPart[]) => Random;

export interface Verdict {
  hasWon: boolean;
}

/** Something that a GM can decide while it is under way. */
export interface GmRuling<State> {
  name: string;
  /** A sentence for the god and the log. */
  told: string;
  /** Why not just now, or null. */
  fault?(state: State): string | null;
  apply(state: State, dice: Dice): void;
}

/** A way to settle an encounter that knows nothing of the map. `State` and `Seen` are plain JSON. */
export interface Resolver<Setup, State, Seen, Choice, Outcome extends Verdict> {
  choiceSchema: z.ZodType<Choice>;
  /** Plays up to the first choice. */
  start(setup: Setup, dice: Dice): State;
  /** All that the player may know. */
  view(state: State): Seen;
  /** Legal choices: at least one until it is over. */
  choices(seen: Seen): Choice[];
  check(seen: Seen, choice: Choice): Ruling<unknown>;
  /** Plays a legal choice in place, and then up to the next. */
  apply(state: State, choice: Choice, dice: Dice): void;
  /** It never spends Power. */
  automatic(seen: Seen): Choice;
  /** What is left of the god's Power. */
  powerIn(state: State): number;
  /** Null until it is over. */
  outcome(state: State): Outcome | null;
  /** The chance that automatic play wins. The same setup gets the same answer. Sampled odds take `runs` games. */
  odds(setup: Setup, runs?: number): number;
  /** By id. With none, a GM can only watch. */
  rulings?: Record<string, GmRuling<State>>;
}

export function playOut<Setup, State, Seen, Choice, Outcome extends Verdict>(
  resolver: Resolver<Setup, State, Seen, Choice, Outcome>,
  state: State,
  dice: Dice,
): Outcome {
  for (;;) {
    const outcome = resolver.outcome(state);
    if (outcome) return outcome;
    resolver.apply(state, resolver.automatic(resolver.view(state)), dice);
  }
}
