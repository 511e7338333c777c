import * as z from "zod";
import { QUEST_LIMITS, QUEST_MEASURES } from "../../content/quests/script.ts";
import { TERRAINS } from "../../content/terrains.ts";
import { changeGod } from "../../engine/fate.ts";
import { keysOf, totalOf } from "../../kernel/counts.ts";
import { isLive, questScript } from "../../model/quest.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, lineSchema, proseSchema } from "../../model/schemas.ts";
import { fortuneSchema, prizeSchema, WRITING_LIMITS, writtenGoodsSchema } from "../../model/trial-design.ts";
import { offerQuest, openQuest } from "../../rules/quests/log.ts";
import { hasTrials } from "../../rules/trials/commands.ts";
import { defineGmCommand } from "../command.ts";
import { checkSeats, godsNamed, record, toEach } from "../record.ts";
import { seatSchema, seatsSchema } from "./schemas.ts";

const count = z.int().min(1).max(QUEST_LIMITS.count);
const stakes = fortuneSchema.omit({ people: true });

const scriptSchema = z.strictObject({
  name: lineSchema("A quest's name", WRITING_LIMITS.name),
  text: proseSchema("A quest", WRITING_LIMITS.text),
  task: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("more"), measure: z.enum(QUEST_MEASURES), count }),
    z.strictObject({ kind: z.literal("stay"), where: z.enum(["home", "away", ...keysOf(TERRAINS)]), count }),
    z.strictObject({ kind: z.literal("offering"), goods: writtenGoodsSchema }),
    z.strictObject({ kind: z.literal("word") }),
  ]),
  turns: z.int().min(1).max(QUEST_LIMITS.turns).nullable(),
  prize: prizeSchema,
  reward: stakes,
  loss: stakes,
});

/** Puts a story goal in some gods' quest logs. It is under way at once. */
export const giveQuest = defineGmCommand({
  schema: z.strictObject({ type: z.literal("giveQuest"), to: seatsSchema, script: scriptSchema }),
  check(game, { to, script }) {
    if (!hasTrials(game.world)) return refuse("because", "Trials, and quests with them, are turned off in this game.");
    const seats = checkSeats(game, to);
    if (!seats.ok) return seats;
    if (script.task.kind === "offering" && totalOf(script.task.goods) === 0)
      return refuse("because", "An offering needs some goods.");
    const given = (seat: number) =>
      game.sections[seat]?.god.quests.filter((one) => isLive(one) && one.of.kind === "written");
    const busy = seats.value.filter((seat) => (given(seat)?.length ?? 0) >= QUEST_LIMITS.open);
    return busy.length > 0
      ? refuse("because", `${godsNamed(game, busy)} can have at most ${QUEST_LIMITS.open} quests of yours at once.`)
      : allow({ seats: seats.value, script });
  },
  run(start, { seats, script }) {
    const { turn } = start.world.board;
    const game = seats.reduce(
      (next, seat) =>
        changeGod(next, seat, (god) => openQuest(god, offerQuest(god, { kind: "written", script }, turn), turn)),
      start,
    );
    return record(game, {
      text: `Gave ${godsNamed(game, seats)} a quest: ${script.name}.`,
      told: toEach(seats, { kind: "notice", text: `The GM gives you a quest: ${script.name}. ${script.text}`.trim() }),
    });
  },
});

/** Rules on any open quest. It is paid for as the turn closes, and until then the verdict can be changed. */
export const judgeQuest = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("judgeQuest"),
    seat: seatSchema,
    id: idSchema,
    verdict: z.enum(["done", "failed"]),
  }),
  check({ sections }, command) {
    const quest = sections[command.seat]?.god.quests.find(({ id, state }) => id === command.id && state === "open");
    if (!quest) return refuse("noSuch", "quest under way");
    if (quest.of.kind === "cure" && command.verdict === "failed") return refuse("because", "A cure cannot fail.");
    if (quest.verdict === command.verdict) return refuse("because", "You have ruled so already.");
    return allow({ ...command, name: questScript(quest.of).name });
  },
  run(game, { seat, id, verdict, name }) {
    const judged = changeGod(game, seat, ({ quests }) => {
      for (const quest of quests) if (quest.id === id) quest.verdict = verdict;
    });
    return record(judged, {
      text: `Ruled a quest of ${godsNamed(game, [seat])} ${verdict}: ${name}.`,
      told: [[seat, { kind: "notice", text: `The GM rules a quest ${verdict}: ${name}. It ends as the turn closes.` }]],
    });
  },
});
