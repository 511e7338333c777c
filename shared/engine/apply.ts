import jsonPatch from "fast-json-patch";
import { klona } from "klona/json";
import type { Game, Section } from "../model/game.ts";
import { allow, type Result } from "../model/result.ts";
import { type Command, check, ruleFor } from "../rules/commands.ts";
import { advance } from "./advance.ts";
import { draftFor, sectionOf } from "./view.ts";

export const UNDO_DEPTH = 40;

/**
 * Gives the game after one seat's command, and leaves `game` as it was. Only that seat's section changes,
 * except when the gods choose to play on. It never closes the turn.
 */
export function applyCommand(game: Game, seat: number, command: Command): Result<Game> {
  const draft = draftFor(game, seat);
  const plan = check(draft, command);
  if (!plan.ok) return plan;
  const { world, sections } = game;
  if (command.type === "playOn")
    return allow({ sections, world: { ...world, board: { ...world.board, lastTurn: null } } });

  const before = sectionOf(game, seat);
  if (command.type === "undo") return allow({ world, sections: sections.with(seat, undone(before)) });

  ruleFor(command.type).run(draft, plan.value);
  advance(draft);
  // An AI never takes anything back, so it is spared the cost of remembering.
  const isFinal = draft.sealed || world.board.standings[seat]?.ai !== null;
  const undo = isFinal ? [] : [...before.undo, jsonPatch.compare(draft.me, before.god)].slice(-UNDO_DEPTH);
  return allow({
    world,
    sections: sections.with(seat, { god: draft.me, atlas: draft.atlas, secrets: draft.secrets, undo }),
  });
}

const undone = ({ god, atlas, secrets, undo }: Section): Section => ({
  god: jsonPatch.applyPatch(klona(god), klona(undo.at(-1) ?? [])).newDocument,
  atlas,
  secrets,
  undo: undo.slice(0, -1),
});
