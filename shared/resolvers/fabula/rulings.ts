import { rivalOf, STATUSES, type Status } from "../../vocabulary/fabula/basics.ts";
import type { Objective } from "../../vocabulary/fabula/scene.ts";
import { finish, surrender } from "./falls.ts";
import { cure, inflict, recover } from "./harm.ts";
import { knowledgeOf, learn } from "./knowledge.ts";
import { inCrisis, standing } from "./stats.ts";
import { dropGuard, spendTurn } from "./turns.ts";
import type { Combatant, Conflict } from "./types.ts";

// What a GM can do to a conflict outside its rules. `resumeConflict` then draws the consequences.

/** Those who ran, or gave their lives, are gone for good. */
export const canRise = ({ out }: Combatant): boolean => out === "defeated" || out === "surrendered";

/** No affinity or perk softens it, and any HP at all put the fallen back on their feet. */
export function setPool(conflict: Conflict, who: Combatant, pool: "hp" | "mp" | "ip", value: number): void {
  const lost = who[pool] - value;
  if (lost < 0) {
    recover(conflict, who, pool, -lost);
    if (pool !== "hp" || !canRise(who)) return;
    who.out = null;
    who.wounds = Math.min(who.wounds, who.maxHp - who.hp);
    conflict.log.push({ kind: "feat", who: who.id, feat: "rises" });
  } else if (lost > 0) {
    const wasInCrisis = inCrisis(who);
    who[pool] = value;
    if (pool === "hp") who.wounds += lost;
    conflict.log.push({ kind: "lose", who: who.id, pool, amount: lost });
    if (!wasInCrisis && inCrisis(who) && who.hp > 0) conflict.log.push({ kind: "crisis", who: who.id });
  }
}

export function setStatuses(conflict: Conflict, who: Combatant, statuses: readonly Status[]): void {
  const others = STATUSES.filter((status) => !statuses.includes(status));
  cure(conflict, who, others);
  for (const status of statuses) inflict(conflict, who, status);
}

/** Sets the tier of Study that the heroes have of a kind of foe, and the highest that they can reach. */
export function setStudy(conflict: Conflict, foe: Combatant, known: number, most: number): void {
  const knowledge = knowledgeOf(conflict, foe);
  conflict.studyCaps = { ...conflict.studyCaps, [foe.kind]: most };
  if (known > knowledge.study) learn(conflict, foe, known);
  else knowledge.study = known;
}

export function addClock(conflict: Conflict, clock: Objective): void {
  const { scene } = conflict;
  const opportunities = [...new Set([...scene.opportunities, "progress" as const])];
  conflict.scene = { ...scene, objectives: [...scene.objectives, clock], opportunities };
  conflict.clocks.push(0);
}

export function removeClock(conflict: Conflict, clock: number): void {
  const objectives = conflict.scene.objectives.map((one, at) => (at === clock ? { ...one, isGone: true } : one));
  conflict.scene = { ...conflict.scene, objectives };
}

/** A turn goes on something that no move covers. */
export function improvise(conflict: Conflict, who: Combatant): void {
  spendTurn(who);
  dropGuard(who);
  who.posted = null;
  if (conflict.acting === who.id) conflict.acting = null;
  if (conflict.prompt?.side === who.side) conflict.next = rivalOf(who.side);
  conflict.log.push({ kind: "feat", who: who.id, feat: "improvises" });
}

export const VERDICTS = ["victory", "draw", "defeat"] as const;

/** In a defeat the heroes surrender. In a draw everyone walks away with their wounds. */
export function endScene(conflict: Conflict, verdict: (typeof VERDICTS)[number]): void {
  if (verdict === "defeat")
    for (const hero of standing(conflict, "heroes")) if (hero.role === "hero") surrender(conflict, hero);
  finish(conflict, verdict === "victory" ? "heroes" : "foes", verdict === "draw" ? "draw" : "ruling");
}
