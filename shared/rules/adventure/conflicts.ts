import * as z from "zod";
import type { Draft, View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Adventure } from "../../model/hero.ts";
import { allow, refuse } from "../../model/result.ts";
import { playAutomatically } from "../../resolvers/fabula/automatic.ts";
import { checkChoice } from "../../resolvers/fabula/choices.ts";
import { applyChoice, startConflict } from "../../resolvers/fabula/conflict.ts";
import { conflictOutcome } from "../../resolvers/fabula/outcome.ts";
import { type ConflictChoice, conflictChoiceSchema } from "../../resolvers/fabula/schema.ts";
import type { ConflictDice } from "../../resolvers/fabula/types.ts";
import { defineCommand } from "../command.ts";
import { DANGER_OF_REST } from "../hero/aftermath.ts";
import { partyOf } from "../hero/challenge.ts";
import { restInTent } from "../hero/rest.ts";
import { travellerOf } from "../tribe/people.ts";
import { luckOf } from "../tribe/rolls.ts";
import { heroWith } from "./company.ts";
import { challengersOf, delveOf } from "./perils.ts";
import { pitchTent } from "./rest.ts";
import { deepen, settleConflict, wholePart } from "./spoils.ts";
import { stagingAt } from "./staging.ts";

/** A god's own conflict: it opens, takes their choices, and ends in a result that waits to be read. */

const diceOf =
  (draft: Draft, { site, bout }: Adventure): ConflictDice =>
  (step) =>
    luckOf(draft, "conflict", site, bout, step);

export function beginConflict(
  draft: Draft,
  party: Party,
  visit: Pick<Adventure, "site" | "hex" | "peril" | "bout">,
): void {
  const { me, world } = draft;
  const { foes, scene, ...next } = stagingAt(world, visit, delveOf(me, visit.site));
  me.adventure = { ...visit, ...next, party: party.id, result: null };
  me.question = { kind: "conflict" };
  const heroes = partyOf(challengersOf(draft, party));
  const setup = { heroes, foes, scene, settings: draft.setup.conflicts, power: [me.power], lore: me.lore };
  draft.secrets.conflict = startConflict(setup, diceOf(draft, me.adventure));
  playOn(draft, null);
}

/** Plays a choice, or with "auto" all the rest, and then the foes up to the god's next prompt. */
function playOn(draft: Draft, choice: ConflictChoice | "auto" | null): void {
  const { me } = draft;
  const truth = draft.secrets.conflict;
  if (!truth || !me.adventure) return;
  const dice = diceOf(draft, me.adventure);
  if (choice && choice !== "auto") applyChoice(truth, choice, dice);
  playAutomatically(truth, choice === "auto" ? ["heroes", "foes"] : ["foes"], dice);
  me.power = truth.power[0] ?? 0;
  draft.sealed = true;
  const outcome = conflictOutcome(truth);
  if (outcome) me.adventure.result = settleConflict(draft, me.adventure, outcome, wholePart(me, me.adventure));
}

export type AdventureAnswer = "auto" | "done" | "onward" | "tent";

export function adventureAnswers({ me }: View): AdventureAnswer[] {
  const { adventure } = me;
  if (!adventure?.result) return ["auto"];
  const party = travellerOf(me, adventure.party);
  const { winner, isCleared } = adventure.result;
  if (winner === "foes" || isCleared || party === undefined) return ["done"];
  const hero = heroWith(me, party);
  return hero && restInTent(hero.sheet).ok ? ["done", "onward", "tent"] : ["done", "onward"];
}

export function answerAdventure(draft: Draft, choice: AdventureAnswer): void {
  const { me } = draft;
  const { adventure } = me;
  const party = adventure && travellerOf(me, adventure.party);
  draft.sealed = true;
  if (choice === "auto") {
    me.question = { kind: "conflict" };
    playOn(draft, "auto");
  } else if (choice === "done" || !party) {
    me.adventure = draft.secrets.conflict = null;
  } else {
    if (choice === "tent" && me.hero) {
      pitchTent(me, me.hero);
      deepen(me, adventure.site, { danger: DANGER_OF_REST });
    }
    const { site, hex, peril, bout } = adventure;
    beginConflict(draft, party, { site, hex, peril, bout: bout + 1 });
  }
}

export const conflict = defineCommand({
  schema: z.strictObject({ type: z.literal("conflict"), choice: conflictChoiceSchema }),
  until: "movement",
  whileAsked: true,
  check(view, { choice }) {
    if (!view.conflict) return refuse("noSuch", "conflict under way");
    const ruling = checkChoice(view.conflict, choice);
    return ruling.ok ? allow(choice) : refuse("because", ruling.reason);
  },
  run: playOn,
});
