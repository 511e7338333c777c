import * as z from "zod";
import type { Ambition } from "../../content/quests/ambitions.ts";
import { SPECIAL_ARTS } from "../../content/trials/arts.ts";
import { ASPECTS } from "../../content/trials/aspects.ts";
import { keysOf, shortfall, totalOf } from "../../kernel/counts.ts";
import type { Hero } from "../../model/hero.ts";
import { isChosen, isLive, questScript } from "../../model/quest.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, keySchema } from "../../model/schemas.ts";
import { HIGHEST_TIER, RESPONSES } from "../../vocabulary/trials.ts";
import { defineCommand } from "../command.ts";
import { meetsPrerequisite } from "../trials/character.ts";
import { heroForTrials } from "../trials/commands.ts";
import { pay } from "../tribe/stores.ts";
import { endQuest } from "./ending.ts";
import { offerQuest, openQuest } from "./log.ts";

/** Takes a quest that is on offer, hands over its offering, or drops it. To drop one that was taken is to fail it. */
export const quest = defineCommand({
  schema: z.strictObject({ type: z.literal("quest"), id: idSchema, step: z.enum(["take", "offer", "drop"]) }),
  until: "movement",
  check({ me }, { id, step }) {
    const found = me.quests.find((one) => one.id === id && isLive(one));
    if (!found) return refuse("noSuch", "quest under way");
    const { task } = questScript(found.of);
    const goods = task.kind === "offering" ? task.goods : null;
    if (found.verdict) return refuse("because", "The GM has judged it. It ends as the turn closes.");
    if (step === "take" && found.state === "open") return refuse("because", "You have taken that quest already.");
    if (step === "drop" && found.of.kind === "cure") return refuse("because", "Only rest ends a Condition.");
    if (step === "offer") {
      if (!goods) return refuse("because", "That quest asks for no offering.");
      const lacking = shortfall(me.stock, goods);
      if (totalOf(lacking) > 0) return refuse("cannotAfford", lacking);
    }
    return allow({ found, step, goods });
  },
  run(draft, { found, step, goods }) {
    const { me, board } = draft;
    if (step === "take") openQuest(me, found, board.turn);
    else if (step === "drop" && found.state === "offered") Object.assign(found, { state: "passed", due: board.turn });
    else {
      if (step === "offer") pay(me.stock, goods ?? {});
      endQuest(draft, found, step === "offer");
    }
  },
});

export type Choosable = Exclude<Ambition, { kind: "cure" }>;

/** Every character goal that a hero could set now. A Trauma cannot be chosen, only outgrown. */
export function ambitionsOf(hero: Hero): Choosable[] {
  const { aspects, arts, responses } = hero.character;
  const tierOf = (aspect: keyof typeof ASPECTS) => aspects[aspect] ?? 0;
  return [
    ...keysOf(SPECIAL_ARTS)
      .filter((art) => !arts.includes(art) && meetsPrerequisite(hero, art))
      .map((art) => ({ kind: "master", art }) as const),
    ...keysOf(ASPECTS)
      .filter((aspect) => tierOf(aspect) < HIGHEST_TIER && ASPECTS[aspect].trigger?.kind !== "trauma")
      .map((aspect) => ({ kind: "deepen", aspect, tier: tierOf(aspect) + 1 }) as const),
    ...keysOf(aspects)
      .filter((aspect) => ASPECTS[aspect].trigger)
      .map((aspect) => ({ kind: "outgrow", aspect, tier: tierOf(aspect) - 1 }) as const),
    ...responses.slice(1).map((response) => ({ kind: "favour", response }) as const),
  ];
}

const tier = z.int().min(0).max(HIGHEST_TIER);

export const aspire = defineCommand({
  schema: z.strictObject({
    type: z.literal("aspire"),
    to: z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("deepen"), aspect: keySchema(ASPECTS), tier }),
      z.strictObject({ kind: z.literal("outgrow"), aspect: keySchema(ASPECTS), tier }),
      z.strictObject({ kind: z.literal("master"), art: keySchema(SPECIAL_ARTS) }),
      z.strictObject({ kind: z.literal("favour"), response: z.enum(RESPONSES) }),
    ]),
  }),
  until: "movement",
  check(view, { to }) {
    const hero = heroForTrials(view);
    if (!hero.ok) return hero;
    const { name } = hero.value.sheet;
    const last = view.me.quests.findLast(({ of }) => isChosen(of));
    if (last && isLive(last)) return refuse("because", `${name} has a character goal already.`);
    if (last?.state === "done" && last.due === view.board.turn)
      return refuse("because", `${name} has grown enough for one turn.`);
    const isIt = (one: Choosable) => Object.entries(one).every(([key, value]) => Reflect.get(to, key) === value);
    if (!ambitionsOf(hero.value).some(isIt)) return refuse("because", `That goal is not open to ${name}.`);
    return allow({ hero: hero.value, to });
  },
  run({ me, board }, { hero, to }) {
    hero.character.isSettled = true;
    openQuest(me, offerQuest(me, { ...to }, board.turn), board.turn);
  },
});
