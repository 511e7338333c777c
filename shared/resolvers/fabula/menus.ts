import type { Described } from "../../vocabulary/effects.ts";
import { ACTION_KINDS, type ActionKind, type Cost, type Move } from "../../vocabulary/fabula/moves.ts";
import { POWER_BONUS } from "./checks.ts";
import { conflictChoices } from "./choices.ts";
import { costOf, mostTargets } from "./figures.ts";
import { canPress, legalTargets, moveFault, movesOpenTo, needsTargets, possibleHelpers, readyIn } from "./legality.ts";
import type { Act, ConflictChoice } from "./schema.ts";
import type { Combatant } from "./types.ts";
import type { ConflictView } from "./view.ts";

export interface MenuAction extends Described {
  move: string;
  /** For one target; MP are multiplied when `perTarget` is set. */
  cost: Required<Cost>;
  perTarget: boolean;
  free: boolean;
  /** Who may be chosen, and how many of them. 0 means that the act is sent with no targets. */
  targets: string[];
  mostTargets: number;
  /** If there are any, one must be chosen. */
  options: readonly string[];
  helpers: string[];
  /** Why it cannot be used; null if it can. */
  reason: string | null;
}

export interface Menu {
  actor: string;
  canPress: boolean;
  groups: { kind: ActionKind; name: string; actions: MenuAction[] }[];
}

export const ACTION_NAMES: Record<ActionKind, string> = {
  attack: "Attack",
  spell: "Spell",
  skill: "Skill",
  guard: "Guard",
  hinder: "Hinder",
  study: "Study",
  inventory: "Item",
  objective: "Objective",
  equipment: "Equip",
  move: "Move",
  flee: "Flee",
  opportunity: "Opportunity",
};

/** A menu for each combatant who may take a turn or spend an opportunity now. */
export function conflictMenus(view: ConflictView): Menu[] {
  return view.own
    .filter(({ id }) => readyIn(view).includes(id))
    .map((actor) => {
      const moves = movesOpenTo(view, actor);
      const groups = ACTION_KINDS.map((kind) => ({
        kind,
        name: ACTION_NAMES[kind],
        actions: moves.filter((move) => move.kind === kind).map((move) => menuAction(view, actor, move)),
      }));
      return {
        actor: actor.id,
        canPress: canPress(view, actor),
        groups: groups.filter(({ actions }) => actions.length > 0),
      };
    });
}

const menuAction = (view: ConflictView, actor: Combatant, move: Move): MenuAction => ({
  move: move.id,
  name: move.name,
  text: move.text,
  cost: costOf(actor, move, 1),
  perTarget: move.perTarget ?? false,
  free: move.free ?? false,
  targets: needsTargets(move) ? legalTargets(view, actor, move).map(({ id }) => id) : [],
  mostTargets: needsTargets(move) ? mostTargets(actor, move) : 0,
  options: move.options ?? [],
  helpers: possibleHelpers(view, actor, move),
  reason: moveFault(view, actor, move),
});

type Answer = Exclude<ConflictChoice, Act>;

const ANSWERS: Record<Answer["kind"], Described> = {
  accept: { name: "Accept", text: "Let the roll stand." },
  trait: { name: "Invoke a Trait", text: "Spend a Fabula Point to roll again." },
  bond: { name: "Invoke a Bond", text: "Spend a Fabula Point to add the Bond's strength." },
  power: { name: "Spend Power", text: `Spend one Power to add ${POWER_BONUS}.` },
  cost: { name: "Succeed at a cost", text: "Succeed, and lose a quarter of your maximum HP." },
  surrender: { name: "Surrender", text: "Leave the conflict alive. A hero gains 2 Fabula Points." },
  sacrifice: { name: "Sacrifice", text: "Give up the hero's life, and win the conflict." },
  escape: { name: "Escape", text: "Spend an Ultima Point to get away." },
  ascend: { name: "Ascend", text: "Rise again as something worse." },
};

const VILLAINS_TRAIT = { text: "Spend an Ultima Point to roll again." };

/** The buttons for a prompt that follows a roll or a fall. */
export const conflictAnswers = (view: ConflictView): (Described & { choice: Answer })[] =>
  conflictChoices(view).flatMap((choice) =>
    choice.kind === "act"
      ? []
      : [{ ...ANSWERS[choice.kind], ...(view.side === "foes" && choice.kind === "trait" && VILLAINS_TRAIT), choice }],
  );
