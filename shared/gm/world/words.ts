import * as z from "zod";
import { settlePlea } from "../../engine/fate.ts";
import { GM_LIMITS } from "../../model/gm.ts";
import { allow, refuse } from "../../model/result.ts";
import { idSchema, lineSchema, proseSchema, wordsSchema } from "../../model/schemas.ts";
import { defineGmCommand } from "../command.ts";
import { checkSeats, godsNamed, record, toEach } from "../record.ts";
import { seatSchema, seatsSchema } from "./schemas.ts";

/** Tells some gods or all of them something, in the GM's own voice or, with a `speaker`, in an NPC's. */
export const narrate = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("narrate"),
    to: seatsSchema,
    text: wordsSchema("A narration", GM_LIMITS.words),
    /** `icon` is as in an `Npc`. */
    speaker: z
      .strictObject({
        name: lineSchema("A speaker's name", GM_LIMITS.speaker),
        icon: z.string().regex(/^[a-z0-9-]{1,40}$/),
      })
      .optional(),
  }),
  check(game, command) {
    const seats = checkSeats(game, command.to);
    return seats.ok ? allow({ ...command, seats: seats.value }) : seats;
  },
  run: (game, { to, seats, text, speaker = null }) =>
    record(game, {
      text: `${speaker ? `${speaker.name} said` : "Narrated"} to ${to === "all" ? "all" : godsNamed(game, seats)}: “${text}”`,
      told: toEach(seats, { kind: "words", text, speaker }),
    }),
});

/** Gives a god a title that everyone sees after their name, such as "the Oathbreaker". Null takes it away. */
export const setTitle = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("setTitle"),
    seat: seatSchema,
    title: lineSchema("A title", GM_LIMITS.title).nullable(),
  }),
  check(game, command) {
    const standing = game.world.board.standings[command.seat];
    if (!standing) return refuse("noSuch", "god in the game");
    return (standing.title ?? null) === command.title ? refuse("starsWasted") : allow({ ...command, standing });
  },
  run(game, { seat, title, standing: { title: _, ...plain } }) {
    const { world } = game;
    const standings = world.board.standings.with(seat, title === null ? plain : { ...plain, title });
    return record(
      { ...game, world: { ...world, board: { ...world.board, standings } } },
      {
        text: title === null ? `Took the title of ${plain.name}.` : `Titled ${plain.name} “${title}”.`,
        told: [[seat, { kind: "title", title }]],
      },
    );
  },
});

/** Answers a request in `gm.fates[seat].pleas`. A refusal gives back any Fabula Point that it cost. */
export const answerPlea = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("answerPlea"),
    seat: seatSchema,
    id: idSchema,
    isGranted: z.boolean(),
    text: proseSchema("An answer", GM_LIMITS.words).default(""),
  }),
  check({ gm }, command) {
    const plea = gm.fates[command.seat]?.pleas.find(({ id }) => id === command.id);
    return plea ? allow({ ...command, plea }) : refuse("noSuch", "open request");
  },
  run: (game, { seat, plea, isGranted, text }) =>
    record(settlePlea(game, seat, plea, { verdict: isGranted ? "granted" : "refused", text }), {
      text: `${isGranted ? "Granted" : "Refused"} the request of ${godsNamed(game, [seat])}: “${plea.text}”`,
    }),
});
