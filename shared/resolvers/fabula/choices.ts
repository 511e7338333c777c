import { denied, granted, type Ruling } from "../../vocabulary/fabula/ruling.ts";
import { actFault, legalTargets, moveFault, movesOpenTo, needsTargets, readyIn } from "./legality.ts";
import { rescuesFor } from "./rescues.ts";
import type { Act, ConflictChoice } from "./schema.ts";
import type { Combatant } from "./types.ts";
import { type ConflictView, ownIn } from "./view.ts";

export const actOf = (actor: string, move: string, targets: string[], option: string | null): Act =>
  option === null ? { kind: "act", actor, move, targets } : { kind: "act", actor, move, targets, option };

/** Every open choice, with one target at a time and no help. `checkChoice` also allows several targets and helpers. */
export function conflictChoices(view: ConflictView): ConflictChoice[] {
  const { prompt } = view;
  if (!prompt) return [];
  if (prompt.kind === "turn" || prompt.kind === "opportunity") {
    return view.own.filter(({ id }) => readyIn(view).includes(id)).flatMap((actor) => actsOf(view, actor));
  }
  const actor = ownIn(view, prompt.actor);
  if (!actor) return [];
  if (prompt.kind === "roll") {
    return [{ kind: "accept" }, ...rescuesFor(prompt.roll, actor, view.power, view.settings.successAtCost)];
  }
  if (actor.role === "hero") return [{ kind: "surrender" }, { kind: "sacrifice" }];
  return [{ kind: actor.points > 0 ? "escape" : "ascend" }, { kind: "surrender" }];
}

function actsOf(view: ConflictView, actor: Combatant): Act[] {
  return movesOpenTo(view, actor)
    .filter((move) => moveFault(view, actor, move) === null)
    .flatMap((move) => {
      const aims = needsTargets(move) ? legalTargets(view, actor, move).map(({ id }) => [id]) : [[]];
      return aims.flatMap((aim) => (move.options ?? [null]).map((option) => actOf(actor.id, move.id, aim, option)));
    });
}

const WAITING_FOR = {
  turn: "Choose an action.",
  opportunity: "Spend the opportunity first.",
  roll: "Accept the roll or change it first.",
  fall: "Decide the fate of the fallen first.",
};

const ROLL_FAULTS: Partial<Record<ConflictChoice["kind"], string>> = {
  trait: "Invoking a Trait takes a Fabula Point.",
  bond: "A Bond takes a Fabula Point, counts once a roll, and must be able to make it a hit.",
  power: "There is not enough Power to make this a hit.",
  cost: "Success at a cost is not on offer.",
};

export function checkChoice(view: ConflictView, choice: ConflictChoice): Ruling<ConflictChoice> {
  const { prompt } = view;
  if (!prompt) return denied(view.ending ? "The conflict is over." : "It is the other side's move.");
  const wantsAct = prompt.kind === "turn" || prompt.kind === "opportunity";
  if (wantsAct !== (choice.kind === "act")) return denied(WAITING_FOR[prompt.kind]);
  if (choice.kind === "act") {
    const fault = actFault(view, choice);
    return fault === null ? granted(choice) : denied(fault);
  }
  const isOpen = conflictChoices(view).some(
    (open) => open.kind === choice.kind && (open.kind !== "bond" || ("with" in choice && open.with === choice.with)),
  );
  if (isOpen) return granted(choice);
  return denied((prompt.kind === "roll" && ROLL_FAULTS[choice.kind]) || WAITING_FOR[prompt.kind]);
}
