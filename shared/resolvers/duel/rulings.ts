import { type DuelTactic, MOST_FORTUNE } from "../../vocabulary/duels.ts";
import type { GmRuling } from "../resolver.ts";
import { end } from "./log.ts";
import type { Duel, Side } from "./types.ts";

const favouring = (side: Side, name: string, whom: string): GmRuling<Duel> => ({
  name,
  told: `The GM grants ${whom} a point of Fortune.`,
  fault: ({ fighters }) =>
    fighters[side].fortune < MOST_FORTUNE ? null : `Nobody holds more than ${MOST_FORTUNE} Fortune.`,
  apply({ fighters }) {
    fighters[side].fortune++;
  },
});

const fighting = (tactic: DuelTactic, name: string, manner: string): GmRuling<Duel> => ({
  name,
  told: `The GM has the foe fight ${manner}.`,
  fault: ({ fighters }) => (fighters[1].tactic === tactic ? `The foe already fights ${manner}.` : null),
  apply({ fighters }) {
    fighters[1].tactic = tactic;
  },
});

const ending = (loser: Side, name: string, word: string): GmRuling<Duel> => ({
  name,
  told: `The GM rules that the duel is ${word}.`,
  apply: (duel) => end(duel, loser, "judged"),
});

export const DUEL_RULINGS: Record<string, GmRuling<Duel>> = {
  favour: favouring(0, "Fortune", "the champion"),
  thwart: favouring(1, "Foe's Fortune", "the foe"),
  bold: fighting("bold", "Bold foe", "boldly"),
  wary: fighting("wary", "Wary foe", "warily"),
  win: ending(1, "Rule it won", "won"),
  lose: ending(0, "Rule it lost", "lost"),
};
