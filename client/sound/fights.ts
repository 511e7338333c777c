import type { BattleStep } from "../../shared/resolvers/battle/types.ts";
import type { DuelLine } from "../../shared/resolvers/duel/types.ts";
import type { LogEntry } from "../../shared/resolvers/fabula/log.ts";
import type { Cue } from "./score.ts";

const CONFLICT_CUES: Partial<Record<LogEntry["kind"], Cue>> = {
  roll: "dice",
  invoke: "power",
  miss: "miss",
  damage: "hit",
  recover: "heal",
  ascend: "alarm",
  out: "fall",
};

const DUEL_CUES: Partial<Record<DuelLine["kind"], Cue>> = {
  blow: "miss",
  grit: "dice",
  power: "power",
  wound: "hit",
  mend: "heal",
  end: "fall",
};

export const conflictCue = (entry: LogEntry): Cue | undefined =>
  entry.kind === "end" ? (entry.winner === "heroes" ? "triumph" : "woe") : CONFLICT_CUES[entry.kind];

export const duelCue = ({ kind }: DuelLine): Cue | undefined => DUEL_CUES[kind];

export const battleCue = ({ needed, stars }: BattleStep): Cue => (needed > 0 ? "dice" : stars > 0 ? "hit" : "miss");
