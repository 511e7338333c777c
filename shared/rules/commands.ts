import * as z from "zod";
import { isOver, type View } from "../model/game.ts";
import type { God } from "../model/god.ts";
import { allow, type Refusal, type Result, refuse } from "../model/result.ts";
import { conflict } from "./adventure/conflicts.ts";
import { escort } from "./adventure/escort.ts";
import { invent } from "./adventure/invent.ts";
import { outfit } from "./adventure/outfit.ts";
import { bond, tent } from "./adventure/rest.ts";
import { rite } from "./adventure/rites.ts";
import type { CommandRule } from "./command.ts";
import { speak } from "./diplomacy/speak.ts";
import { archetype, games, prepare } from "./duels/commands.ts";
import { enter } from "./encounters/enter.ts";
import { checkFate, FATE_SCHEMAS, isFateCommand } from "./fate/commands.ts";
import { build } from "./growth/build.ts";
import { cancel } from "./growth/cancel.ts";
import { disband } from "./growth/disband.ts";
import { expand } from "./growth/expand.ts";
import { market } from "./growth/market.ts";
import { raiseLife } from "./growth/raise-life.ts";
import { recruit } from "./growth/recruit.ts";
import { summon } from "./growth/summon.ts";
import { checkJoint, jointSchema, rally } from "./joint/commands.ts";
import { holdOn, holdOnHero } from "./joint/holds.ts";
import { load } from "./movement/load.ts";
import { march, walk } from "./movement/march.ts";
import { merge } from "./movement/merge.ts";
import { raid } from "./movement/raid.ts";
import { split } from "./movement/split.ts";
import { ordeal } from "./ordeals/play.ts";
import { aspire, quest } from "./quests/commands.ts";
import { offer, reply, withdraw } from "./trade/offers.ts";
import { keepsake, recast } from "./trials/commands.ts";
import { isPast } from "./tribe/phases.ts";
import { answer } from "./turn/answer.ts";
import { intervene } from "./turn/intervene.ts";
import { policy } from "./turn/policy.ts";
import { acceptWork, endTurn, resign, rollResearch, rollWork } from "./turn/proceed.ts";
import { assign } from "./work/assign.ts";

const RULES = {
  market,
  recruit,
  raiseLife,
  build,
  cancel,
  expand,
  summon,
  disband,
  split,
  merge,
  load,
  march,
  walk,
  enter,
  rally,
  raid,
  escort,
  conflict,
  ordeal,
  games,
  archetype,
  prepare,
  recast,
  keepsake,
  quest,
  aspire,
  outfit,
  tent,
  bond,
  invent,
  rite,
  offer,
  withdraw,
  reply,
  speak,
  assign,
  policy,
  rollWork,
  intervene,
  acceptWork,
  rollResearch,
  answer,
  endTurn,
  resign,
};

/** These two, a choice in a joint conflict and a word to the GM reach outside a god's draft, so the engine carries them out. */
const undoSchema = z.strictObject({ type: z.literal("undo") });
const playOnSchema = z.strictObject({ type: z.literal("playOn") });

export const commandSchema = z.discriminatedUnion("type", [
  undoSchema,
  playOnSchema,
  jointSchema,
  ...FATE_SCHEMAS,
  ...Object.values(RULES).map(({ schema }) => schema),
]);

export type Command = z.output<typeof commandSchema>;

export const ruleFor = (type: keyof typeof RULES): CommandRule => RULES[type];

/** Refuses whatever would move or change those who have rallied, or are in a joint conflict. */
function holdAgainst(god: God, command: Command): Refusal | null {
  switch (command.type) {
    case "split":
    case "disband":
    case "walk":
    case "enter":
    case "march":
    case "raid":
    case "games":
      return holdOn(god, command.party);
    case "merge":
      return holdOn(god, command.party) ?? holdOn(god, command.with);
    case "escort":
      // A hero may still come to a rallying party, or leave it, unless the hero is all of it.
      if (god.hero?.alone) return holdOn(god, god.hero.alone.id);
      return holdOnHero(god);
    case "rite":
      return command.by === "hero" ? holdOnHero(god) : null;
    case "outfit":
    case "tent":
    case "bond":
    case "invent":
    case "keepsake":
      return holdOnHero(god);
    default:
      return null;
  }
}

/** The one statement of what is legal, for buttons, the AI and the server alike. */
export function check(view: View, command: Command): Result<unknown> {
  const { me, board } = view;
  if (command.type === "readTidings") return checkFate(view, command);
  if (me.out) return refuse("out");
  if (command.type === "playOn") return isOver(board) ? allow(null) : refuse("gameNotOver");
  if (isOver(board)) return refuse("gameOver");
  if (command.type === "undo") return view.canUndo ? allow(null) : refuse("nothingToUndo");
  if (command.type === "joint") return checkJoint(view, command);
  if (isFateCommand(command)) return checkFate(view, command);
  const rule = ruleFor(command.type);
  if (me.question && !rule.whileAsked) return refuse("questionOpen");
  if (isPast(me, rule.until)) return me.phase === "wonders" ? refuse("turnEnded") : refuse("phaseOver", rule.until);
  return holdAgainst(me, command) ?? rule.check(view, command);
}
