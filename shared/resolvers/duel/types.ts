import * as z from "zod";
import type { Duellist, DuelTactic, Light, Poison, Vow, Wounds } from "../../vocabulary/duels.ts";
import type { Throw } from "./rolls.ts";

export type Side = 0 | 1;
export type Pair<T> = [T, T];

export const other = (side: Side): Side => (side === 0 ? 1 : 0);
export const SIDES = [0, 1] as const;

export interface Corner {
  duellist: Duellist;
  /** What they bring from earlier duels. */
  wounds: Wounds;
  tactic: DuelTactic;
  power: number;
  /** Whether someone makes this side's choices. If not it follows its tactic, and spends its Power. */
  isAsked: boolean;
}

export interface DuelSetup {
  corners: Pair<Corner>;
  light: Light;
}

export type Mark = "parrying" | "whirling" | "disarmed" | "dodged" | "berserk" | "warded" | "edged" | "claimed";

/** All that changes about a fighter. Its parts are replaced and never changed, so that the log can share them. */
export interface Bearing {
  phase: number;
  wounds: Wounds;
  /** Transforming damage, which is counted apart. */
  stone: Wounds;
  fortune: number;
  marks: readonly Mark[];
  poison: Poison | null;
}

export interface Fighter extends Omit<Corner, "wounds">, Bearing {
  /** Patterns that have been used up. */
  spent: string[];
  /** Rolls made with their skill, which earn checks. */
  rolls: number;
}

export interface Blow {
  by: Side;
  name: string;
  kind: "melee" | "missile" | "bolt" | "storm" | "gaze";
  actionValue: number;
  /** Before the Outcome and the target's Toughness. */
  damage: number;
  /** What it must reach, where that is not the target's Dodge. */
  difficulty?: number;
  poison?: Poison | undefined;
  rider?: "knockdown" | "disarm" | "torrent" | "lastOfTorrent" | "leap" | "answer" | "whirlwind";
  fortune?: boolean;
  /** It is the blow of a move, and not one that an ability adds. */
  isChosen?: boolean;
}

export type Prompt =
  | { kind: "act"; side: Side }
  | { kind: "defend"; side: Side; blow: Blow }
  /** A roll that fell short by `short`: a blow's, or with none the roll to stay standing. */
  | { kind: "power"; side: Side; cost: number; short: number; blow: Blow | null };

/** What is still to happen before anyone's next action. */
export type Step =
  | { kind: "blow"; blow: Blow }
  | { kind: "torrent"; side: Side; isLast: boolean }
  | { kind: "grit" | "poison"; side: Side }
  | { kind: "round" };

export type Fall = "yielded" | "incapacitated" | "unconscious" | "dead" | "petrified" | "outpointed" | "judged";

export type Feat =
  "knockedDown" | "disarmed" | "poisoned" | "claimed" | "berserk" | "calmed" | "patternsDropped" | "dodges" | "debt";

export type Happening =
  | { kind: "round"; round: number }
  | { kind: "act"; side: Side; move: string; name: string; phases: number }
  | {
      kind: "blow";
      side: Side;
      name: string;
      roll: Throw | null;
      actionValue: number;
      needed: number;
      isUnbidden: boolean;
    }
  | { kind: "grit"; side: Side; roll: Throw; actionValue: number; needed: number }
  | { kind: "power"; side: Side; spent: number }
  | { kind: "wound"; side: Side; damage: number; majors: number; cause: "blow" | "poison" | "stone" }
  | { kind: "mend"; side: Side; healed: number }
  | { kind: "feat"; side: Side; feat: Feat }
  | { kind: "vow"; side: Side; vow: Vow; lost: number }
  | { kind: "end"; side: Side; fall: Fall };

/** A happening, and how things stood just after it. */
export type DuelLine = Happening & { gap: number; bearings: Pair<Bearing> };

/** Nothing in it is secret. */
export interface Duel {
  fighters: Pair<Fighter>;
  light: Light;
  round: number;
  /** 0 is blade to blade, 1 a dash apart, and 2 too far to reach in one action. */
  gap: number;
  isBlooded: boolean;
  agenda: Step[];
  prompt: Prompt | null;
  /** Choices made so far, which keys the dice. */
  choices: number;
  ending: { loser: Side; fall: Fall } | null;
  /** Null in a duel that is played only for its odds. */
  log: DuelLine[] | null;
}

export const duelChoiceSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("act"), move: z.string().max(30), fortune: z.boolean() }),
  z.strictObject({ kind: z.literal("defend"), dodge: z.boolean(), fortune: z.boolean() }),
  z.strictObject({ kind: z.literal("power"), spend: z.boolean() }),
]);

export type DuelChoice = z.infer<typeof duelChoiceSchema>;

export interface Survivor extends Pick<Fighter, "wounds" | "fortune" | "rolls"> {
  /** Null for the winner. */
  fall: Fall | null;
}

export interface DuelOutcome {
  hasWon: boolean;
  after: Pair<Survivor>;
}
