import * as z from "zod";
import { ageAt } from "../../content/ages.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Aim, Phase } from "../../model/god.ts";
import { allow, type Refusal, refuse } from "../../model/result.ts";
import { defineCommand } from "../command.ts";
import { fieldOfStudy, isResearchOpen } from "../research/progress.ts";
import { rulesOf } from "../tribe/effects.ts";
import { enterPhase } from "../tribe/phases.ts";

/** A command that plays the turn from standing orders as far as its aim. */
const proceedTo = <Type extends string>(type: Type, until: Phase, aim: Aim, faultOf?: (view: View) => Refusal | null) =>
  defineCommand({
    schema: z.strictObject({ type: z.literal(type) }),
    until,
    check: (view) => faultOf?.(view) ?? allow(null),
    run({ me }: Draft) {
      me.aim = aim;
    },
  });

export const rollWork = proceedTo("rollWork", "movement", "workRolled");

export const acceptWork = proceedTo("acceptWork", "work", "workAccepted", ({ me }) =>
  me.phase === "work" ? null : refuse("phaseNotBegun"),
);

export const rollResearch = proceedTo("rollResearch", "research", "researchRolled", (view) => {
  if (!isResearchOpen(view)) return refuse("needs", `the ${ageAt(rulesOf(view).researchAge).name}`);
  if (view.me.thisTurn.hasResearched) return refuse("alreadyResearched");
  return fieldOfStudy(view) ? null : refuse("nothingToLearn");
});

export const endTurn = proceedTo("endTurn", "research", "ended");

/** The god's people leave the map at the close. */
export const resign = defineCommand({
  schema: z.strictObject({ type: z.literal("resign") }),
  until: "wonders",
  whileAsked: true,
  check: () => allow(null),
  run(draft) {
    Object.assign(draft.me, { out: true, question: null, fight: null, adventure: null, ordeal: null, aim: null });
    draft.secrets.conflict = draft.secrets.ordeal = null;
    enterPhase(draft.me, "wonders");
    draft.sealed = true;
  },
});
