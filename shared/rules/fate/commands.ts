import * as z from "zod";
import type { View } from "../../model/game.ts";
import { GM_LIMITS } from "../../model/gm.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { idSchema, wordsSchema } from "../../model/schemas.ts";
import { isHeroHeld } from "../joint/holds.ts";
import { freePower } from "../joint/play.ts";
import { isRolled, powerToBend } from "./calls.ts";

/** What a god can say to the GM. None of it is bound to a phase, or waits for an open question. */
export const FATE_SCHEMAS = [
  /** Rolls what the GM has called for. A miss that Power could mend then waits for "bend" or "keep". */
  z.strictObject({ type: z.literal("answerCall"), id: idSchema, choice: z.enum(["roll", "bend", "keep"]) }),
  /** Asks the GM for something. "story" takes a Fabula Point, which comes back unless it is granted. */
  z.strictObject({
    type: z.literal("plead"),
    kind: z.enum(["other", "story"]),
    text: wordsSchema("A request", GM_LIMITS.plea),
  }),
  /** Marks the tidings up to this id as read. */
  z.strictObject({ type: z.literal("readTidings"), id: idSchema }),
] as const;

export type FateCommand = z.output<(typeof FATE_SCHEMAS)[number]>;

export const isFateCommand = (command: { type: string }): command is FateCommand =>
  command.type === "answerCall" || command.type === "plead" || command.type === "readTidings";

/** During a conflict the hero's points are kept there, and the sheet is out of date. */
export function fabulaOf({ me, conflict, joint }: View): number {
  const fight = isHeroHeld(me) ? joint?.conflict : null;
  const fighters = [...(fight?.own ?? []), ...(me.adventure?.result ? [] : (conflict?.own ?? []))];
  return fighters.find(({ role }) => role === "hero")?.points ?? me.hero?.sheet.fabula ?? 0;
}

export function checkFate(view: View, command: FateCommand): Result<null> {
  const { fate, me } = view;
  if (!fate) return refuse("noGm");
  if (command.type === "readTidings") return allow(null);
  if (command.type === "plead") {
    if (fate.pleas.length >= GM_LIMITS.openPleas) return refuse("tooManyPleas", GM_LIMITS.openPleas);
    if (command.kind === "other") return allow(null);
    if (!me.hero) return refuse("noHero");
    return fabulaOf(view) > 0 ? allow(null) : refuse("needs", "a Fabula Point");
  }
  const call = fate.calls.find(({ id }) => id === command.id);
  if (!call) return refuse("noSuch", "roll asked of you");
  if (command.choice === "roll") return isRolled(call) ? refuse("alreadyRolled") : allow(null);
  if (!isRolled(call)) return refuse("notRolled");
  if (command.choice === "keep") return allow(null);
  const power = powerToBend(call);
  if (power === null) return refuse("starsWasted");
  if (me.power < power) return refuse("noPower", power);
  return freePower(me) < power ? refuse("questionOpen") : allow(null);
}
