import jsonPatch from "fast-json-patch";
import { klona } from "klona/json";
import type { Joint, JointStep } from "../model/joint.ts";
import { narrate } from "../resolvers/fabula/narrate.ts";
import { fightersOf } from "../resolvers/fabula/patrons.ts";
import type { Conflict } from "../resolvers/fabula/types.ts";
import { conflictView } from "../resolvers/fabula/view.ts";

/** The history from which a GM takes steps back. */

export const STEPS_KEPT = 30;

export interface StepOptions {
  /** Without it, the step goes by its first line in the log. */
  text?: string;
  /** Nobody chose it, so it is undone with the step before. Alone it would only happen again. */
  followsOn?: boolean;
}

const heroOf = (conflict: Conflict, seat: number) => fightersOf(conflict, seat).find(({ role }) => role === "hero");

const added = (one: readonly number[], other: readonly number[]) => one.map((n, seat) => n + (other[seat] ?? 0));

function firstLine(before: Conflict, after: Conflict): string {
  const deed = after.log.findIndex(({ kind }, at) => at >= before.log.length && kind === "act");
  const line = before.prompt?.kind === "turn" && deed >= 0 ? deed : before.log.length;
  return narrate(conflictView(after, "foes"), line) || "A choice was made.";
}

/** The history after a change. `power` is what each seat spent on it. */
export function stepsAfter(before: Joint, after: Conflict, power: number[], options: StepOptions): JointStep[] {
  // Power and Fabula Points also change outside the conflict, so they are kept as differences.
  const was = { ...klona(before.conflict), power: after.power };
  const fabula = power.map((_, seat) => {
    const [old, hero] = [heroOf(was, seat), heroOf(after, seat)];
    if (!old || !hero) return 0;
    const spent = old.points - hero.points;
    old.points = hero.points;
    return spent;
  });
  const patch = jsonPatch.compare(after, was);
  if (patch.length === 0) return before.undo;
  if (!options.followsOn) {
    const text = options.text ?? firstLine(before.conflict, after);
    return [...before.undo, { text, patch, power, fabula }].slice(-STEPS_KEPT);
  }
  const last = before.undo.at(-1);
  if (!last) return [];
  const both = { power: added(power, last.power), fabula: added(fabula, last.fabula) };
  return before.undo.with(-1, { ...last, ...both, patch: [...patch, ...last.patch] });
}

/** The conflict as it was before a step. Its count of rolls goes back too, so the same dice come again. */
export function conflictBefore(conflict: Conflict, { patch, fabula }: JointStep): Conflict {
  const restored = jsonPatch.applyPatch(klona(conflict), klona(patch)).newDocument;
  for (const [seat, spent] of fabula.entries()) {
    const hero = heroOf(restored, seat);
    if (hero) hero.points = Math.max(0, hero.points + spent);
  }
  return restored;
}
