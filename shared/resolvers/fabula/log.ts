import type { Affinity, DamageType, Side, Status } from "../../vocabulary/fabula/basics.ts";
import type { ActionKind } from "../../vocabulary/fabula/moves.ts";
import type { Pair } from "./checks.ts";
import type { Ending, Fate } from "./types.ts";

export interface ShownRoll {
  who: string;
  /** Null for a foe whose attributes are not known. */
  sizes: Pair | null;
  faces: Pair;
  total: number;
  twist: "critical" | "fumble" | null;
}

export type Feat =
  | "counters"
  | "protects"
  | "endures"
  | "mimics"
  | "bonds"
  | "helps"
  | "joins"
  | "posts"
  | "unmoved"
  | "reorders"
  | "rises"
  | "improvises";

/** One thing that happened. `who` is a combatant's id. An entry never holds what the heroes may not know. */
export type LogEntry =
  | { kind: "round"; round: number }
  | { kind: "initiative"; first: Side }
  | { kind: "act"; who: string; action: ActionKind; name: string; targets: string[] }
  | ({ kind: "roll"; needed: number[] } & ShownRoll)
  | ({ kind: "invoke"; how: "trait" | "bond" | "power" | "cost" | "luck" } & ShownRoll)
  | { kind: "miss"; who: string; target: string }
  | { kind: "damage"; who: string; amount: number; type: DamageType; affinity: Affinity }
  | { kind: "recover" | "lose"; who: string; pool: "hp" | "mp" | "ip"; amount: number }
  | { kind: "status"; who: string; status: Status; change: "gained" | "cured" | "shrugged" }
  | { kind: "boon"; who: string; name: string; gained: boolean }
  | { kind: "crisis"; who: string }
  | { kind: "learn"; who: string; tier: number }
  | { kind: "scan"; who: string; type: DamageType | null }
  | { kind: "clock"; clock: number; change: number; filled: number }
  | { kind: "fabula"; who: string; amount: number }
  | { kind: "superiority"; side: Side }
  | { kind: "feat"; who: string; feat: Feat }
  | { kind: "ascend"; who: string; was: string }
  /** A GM has stepped in. */
  | { kind: "ruling"; text: string }
  | { kind: "out"; who: string; fate: Fate }
  | ({ kind: "end" } & Ending);
