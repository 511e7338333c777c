import * as z from "zod";
import { ASPECTS, STARTING_POINTS } from "../../content/trials/aspects.ts";
import { KEEPSAKES, mendingCost } from "../../content/trials/keepsakes.ts";
import { combined, totalOf } from "../../kernel/counts.ts";
import type { View } from "../../model/game.ts";
import type { Hero } from "../../model/hero.ts";
import { allow, type Result, refuse } from "../../model/result.ts";
import { keySchema } from "../../model/schemas.ts";
import { HIGHEST_TIER, RESPONSES } from "../../vocabulary/trials.ts";
import { isHeroHome } from "../adventure/company.ts";
import { defineCommand } from "../command.ts";
import { carryingFault } from "./character.ts";

export const hasTrials = ({ setup }: Pick<View, "setup">): boolean => !setup.ordealsOff.includes("trial");

export function heroForTrials(view: View): Result<Hero> {
  if (!hasTrials(view)) return refuse("because", "Trials are turned off in this game.");
  return view.me.hero ? allow(view.me.hero) : refuse("noHero");
}

/** Chooses a hero's Responses and Aspects afresh, until their first trial or character goal. */
export const recast = defineCommand({
  schema: z.strictObject({
    type: z.literal("recast"),
    responses: z.array(z.enum(RESPONSES)).length(RESPONSES.length),
    aspects: z.partialRecord(keySchema(ASPECTS), z.int().min(0).max(HIGHEST_TIER)),
  }),
  until: "research",
  check(view, { responses, aspects }) {
    const hero = heroForTrials(view);
    if (!hero.ok) return hero;
    const { character, sheet } = hero.value;
    if (character.isSettled) return refuse("because", `${sheet.name} now changes only by trials and quests.`);
    if (new Set(responses).size < RESPONSES.length) return refuse("because", "Each Response takes one die.");
    const spent = totalOf(aspects);
    if (spent !== STARTING_POINTS)
      return refuse("because", `Spend ${STARTING_POINTS} points on Aspects, not ${spent}.`);
    return allow({ character, responses, aspects });
  },
  run(_, { character, responses, aspects }) {
    Object.assign(character, { responses: [...responses], aspects: combined([aspects]) });
  },
});

/** A keepsake is taken up, left or mended at home. */
export const keepsake = defineCommand({
  schema: z.strictObject({
    type: z.literal("keepsake"),
    id: keySchema(KEEPSAKES),
    step: z.enum(["carry", "leave", "mend"]),
  }),
  until: "research",
  check({ me }, { id, step }) {
    const { hero } = me;
    if (!hero) return refuse("noHero");
    const held = hero.character.keepsakes.find((one) => one.id === id);
    if (!held) return refuse("noSuch", "keepsake");
    const [{ name, durability }, cost] = [KEEPSAKES[id], mendingCost(KEEPSAKES[id])];
    const faults = {
      carry: held.isCarried ? `${name} is carried already.` : carryingFault(hero, held),
      leave: held.isCarried ? null : `${name} is at home already.`,
      mend:
        held.durability === durability ? `${name} is whole.` : hero.sheet.coins < cost && `That takes ${cost} coins.`,
    };
    const fault = isHeroHome(me) ? faults[step] : `${hero.sheet.name} must be at home for that.`;
    return fault ? refuse("because", fault) : allow({ hero, held, step, cost, durability });
  },
  run(_, { hero, held, step, cost, durability }) {
    if (step === "mend") {
      hero.sheet.coins -= cost;
      held.durability = durability;
    } else held.isCarried = step === "carry";
  },
});
