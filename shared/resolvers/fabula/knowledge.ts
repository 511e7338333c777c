import type { Knowledge, Lore } from "../../vocabulary/fabula/participants.ts";
import { type Check, isCritical, isFumble, resultOf } from "./checks.ts";
import type { ShownRoll } from "./log.ts";
import type { Combatant, Conflict } from "./types.ts";

/** The totals at which Study shows a foe's vitals, then its defences, then its moves. */
export const STUDY_TIERS = { vitals: 10, defences: 13, moves: 16 } as const;

export const nextTier = (study: number): number => Math.max(STUDY_TIERS.vitals, study + 3);

export const noKnowledge = (): Knowledge => ({
  study: 0,
  defense: false,
  magicDefense: false,
  tested: [],
  shrugged: [],
  moves: [],
});

/** All that is known to any of several. It shares nothing with them. */
export function pooledLore(lores: readonly Lore[]): Lore {
  const pooled: Lore = {};
  for (const [kind, more] of lores.flatMap((lore) => Object.entries(lore))) {
    const known = pooled[kind] ?? noKnowledge();
    pooled[kind] = {
      study: Math.max(known.study, more.study),
      defense: known.defense || more.defense,
      magicDefense: known.magicDefense || more.magicDefense,
      tested: [...new Set([...known.tested, ...more.tested])],
      shrugged: [...new Set([...known.shrugged, ...more.shrugged])],
      moves: [...new Set([...known.moves, ...more.moves])],
    };
  }
  return pooled;
}

/** The record to write in when the heroes see something of a combatant. What they see of their own goes nowhere. */
export function knowledgeOf(conflict: Conflict, combatant: Combatant): Knowledge {
  if (combatant.side === "heroes") return noKnowledge();
  const knowledge = conflict.lore[combatant.kind] ?? noKnowledge();
  conflict.lore[combatant.kind] = knowledge;
  return knowledge;
}

export function note<T>(seen: T[], item: T): void {
  if (!seen.includes(item)) seen.push(item);
}

export const mostStudyOf = ({ studyCaps }: Conflict, { kind }: Combatant): number =>
  studyCaps?.[kind] ?? STUDY_TIERS.moves;

export function learn(conflict: Conflict, foe: Combatant, reached: number): void {
  const tier = Math.min(reached, mostStudyOf(conflict, foe));
  const knowledge = knowledgeOf(conflict, foe);
  if (foe.side === "heroes" || tier < nextTier(knowledge.study)) return;
  knowledge.study = tier;
  conflict.log.push({ kind: "learn", who: foe.id, tier: knowledge.study });
}

export function shownRoll(conflict: Conflict, who: Combatant, check: Check): ShownRoll {
  const isKnown = who.side === "heroes" || knowledgeOf(conflict, who).study >= STUDY_TIERS.defences;
  return {
    who: who.id,
    sizes: isKnown ? check.sizes : null,
    faces: [check.faces[0], check.faces[1]],
    total: resultOf(check),
    twist: isCritical(check) ? "critical" : isFumble(check) ? "fumble" : null,
  };
}
