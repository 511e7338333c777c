import { klona } from "klona/json";
import * as z from "zod";
import {
  ORDEAL_KINDS,
  ORDEALS,
  type Ordeal,
  type OrdealPart,
  ordealKey,
  resolverOf,
  scriptOf,
} from "../../content/ordeals.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { OrdealPlay, OrdealVisit } from "../../model/ordeal.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { type Dice, playOut } from "../../resolvers/resolver.ts";
import { defineCommand } from "../command.ts";
import { luckOf } from "../tribe/rolls.ts";
import { ruleOf } from "./kinds.ts";
import { settleOrdeal } from "./settle.ts";

/** An ordeal of any kind: it opens, takes the god's choices, and ends in a result that waits to be read. */

export function setupFor(view: View, party: Party, ordeal: Ordeal): Result<OrdealPart<"setup">> {
  if (ORDEALS[ordeal.kind].isMetOnce && view.me.ordealsMet.includes(ordealKey(ordeal))) return refuse("alreadyMet");
  const setup = ruleOf(ordeal.kind).setUp(view, party, scriptOf(ordeal));
  return setup.ok ? allow(setup.value) : refuse("because", setup.reason);
}

const diceOf =
  (draft: Draft, { ordeal, site }: OrdealVisit): Dice =>
  (...key) =>
    luckOf(draft, "ordeal", site ?? ordealKey(ordeal), ...key);

export function beginOrdeal(draft: Draft, place: Omit<OrdealVisit, "result">, setup: OrdealPart<"setup">): void {
  const { me } = draft;
  const { kind } = place.ordeal;
  const key = ordealKey(place.ordeal);
  const visit = { ...klona(place), result: null };
  me.ordeal = visit;
  if (!me.ordealsMet.includes(key)) me.ordealsMet.push(key);
  draft.secrets.ordeal = { kind, state: resolverOf(kind).start(setup, diceOf(draft, visit)) } as OrdealPlay;
  changeOrdeal(draft, () => {});
}

/** Changes the state in place, takes the Power that the change spent, and settles the ordeal if it is then over. */
export function changeOrdeal(draft: Draft, change: (state: OrdealPart<"state">, dice: Dice) => void): void {
  const { me } = draft;
  const play = draft.secrets.ordeal;
  if (!play || !me.ordeal) return;
  const resolver = resolverOf(play.kind);
  const before = resolver.powerIn(play.state);
  change(play.state, diceOf(draft, me.ordeal));
  me.power -= before - resolver.powerIn(play.state);
  me.question = { kind: "ordeal" };
  draft.sealed = true;
  const outcome = resolver.outcome(play.state);
  if (outcome) me.ordeal.result = settleOrdeal(draft, me.ordeal, outcome);
}

export const ordealAnswer = ({ me }: View): "auto" | "done" => (me.ordeal?.result ? "done" : "auto");

export function answerOrdeal(draft: Draft): void {
  const { me } = draft;
  const kind = me.ordeal?.ordeal.kind;
  draft.sealed = true;
  if (kind && ordealAnswer(draft) === "auto")
    changeOrdeal(draft, (state, dice) => playOut(resolverOf(kind), state, dice));
  else me.ordeal = draft.secrets.ordeal = null;
}

export const ordeal = defineCommand({
  schema: z.strictObject({
    type: z.literal("ordeal"),
    choice: z.union(ORDEAL_KINDS.map((kind) => resolverOf(kind).choiceSchema)),
  }),
  until: "research",
  whileAsked: true,
  check({ me, ordeal: seen }, { choice }) {
    if (!seen || !me.ordeal) return refuse("noSuch", "ordeal under way");
    const { kind } = me.ordeal.ordeal;
    const resolver = resolverOf(kind);
    if (me.ordeal.result) return refuse("because", `The ${kind} is over.`);
    if (!resolver.choiceSchema.safeParse(choice).success) return refuse("because", `A ${kind} has no such choice.`);
    const ruling = resolver.check(seen, choice);
    return ruling.ok ? allow({ resolver, choice }) : refuse("because", ruling.reason);
  },
  run: (draft, { resolver, choice }) => changeOrdeal(draft, (state, dice) => resolver.apply(state, choice, dice)),
});
