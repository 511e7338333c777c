import jsonPatch from "fast-json-patch";
import { klona } from "klona/json";
import type { Game, Section } from "../model/game.ts";
import { allow, type Result } from "../model/result.ts";
import { type Command, check, ruleFor } from "../rules/commands.ts";
import { isFateCommand } from "../rules/fate/commands.ts";
import { advance } from "./advance.ts";
import { applyFateCommand } from "./fate.ts";
import { chooseInJoint, resumeJoints } from "./joints.ts";
import { draftFor, sectionOf } from "./view.ts";

export const UNDO_DEPTH = 40;

/**
 * Gives the game after one seat's command, and leaves `game` as it was. Only that seat's section changes,
 * except in a joint conflict, in dealings with the GM, and when the gods choose to play on. It never closes the turn.
 */
export function applyCommand(game: Game, seat: number, command: Command): Result<Game> {
  const draft = draftFor(game, seat);
  const plan = check(draft, command);
  if (!plan.ok) return plan;
  const { world, sections } = game;
  if (command.type === "playOn")
    return allow({ ...game, world: { ...world, board: { ...world.board, lastTurn: null } } });

  if (command.type === "joint") return allow(chooseInJoint(game, seat, command));
  if (isFateCommand(command)) return allow(applyFateCommand(game, seat, command));

  const before = sectionOf(game, seat);
  if (command.type === "undo") return allow({ ...game, sections: sections.with(seat, undone(before)) });

  ruleFor(command.type).run(draft, plan.value);
  advance(draft);
  // An AI never takes anything back, so it is spared the cost of remembering.
  const isAi = world.board.standings[seat]?.ai !== null;
  const isFinal = draft.sealed || isAi;
  const undo = isFinal ? [] : [...before.undo, jsonPatch.compare(draft.me, before.god)].slice(-UNDO_DEPTH);
  const section = { god: draft.me, atlas: draft.atlas, secrets: draft.secrets, undo };
  const after = { ...game, sections: sections.with(seat, section) };
  // An AI's command changes its section alone. Its fighters leave at the conflict's next step.
  return allow(command.type === "resign" && !isAi ? resumeJoints(after) : after);
}

const undone = ({ god, atlas, secrets, undo }: Section): Section => ({
  god: jsonPatch.applyPatch(klona(god), klona(undo.at(-1) ?? [])).newDocument,
  atlas,
  secrets,
  undo: undo.slice(0, -1),
});
