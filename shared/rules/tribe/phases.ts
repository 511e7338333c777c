import { type God, PHASES, type Phase, type TurnRecord } from "../../model/god.ts";

export const isPast = (god: God, phase: Phase): boolean => PHASES.indexOf(god.phase) > PHASES.indexOf(phase);

/** Moves on to a phase. The last phase's rolls can no longer be bent. */
export function enterPhase(god: God, phase: Phase): void {
  if (god.phase === phase) return;
  god.phase = phase;
  god.tray = [];
}

export const freshTurn = (): TurnRecord => ({
  marketTrades: 0,
  hasHiredOrBuilt: false,
  hasRaisedLife: false,
  hasResearched: false,
  hasLetDie: false,
  swept: 0,
  sitesTried: [],
  sitesCleared: [],
  rally: null,
  hunts: [],
  herdsTamed: [],
  claims: [],
  replies: [],
  words: [],
  homecomers: [],
  hasPitchedTent: false,
  hasWorkedRitual: false,
  workings: [],
  journey: null,
  omen: null,
});
