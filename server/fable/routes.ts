import { Router } from "express";
import * as z from "zod";
import { chronicleFor, firstLeaves, type Reader } from "../../shared/fable/history.ts";
import { maySeeAll } from "../../shared/fable/unveiling.ts";
import type { Leaf, Replay } from "../../shared/model/fable.ts";
import { idSchema } from "../../shared/model/schemas.ts";
import { tableAround } from "../hall/create.ts";
import { type Member, memberOf, membersOn, type Table } from "../hall/hall.ts";
import { keyFor } from "../hall/links.ts";
import { type Context, checkGameCount, type GameRequest, limitPer, saveNewGame, seatedGuest } from "../http/context.ts";
import { senderFor, tokenSchema } from "../http/door-routes.ts";
import { recognise, recogniseOrWelcome } from "../identity/guest.ts";
import { RATES } from "../limits.ts";
import { Refused } from "../play/refusals.ts";
import { endOf, sameWorld } from "./unveil.ts";

const readingSchema = z.strictObject({
  as: idSchema.optional(),
  watch: tokenSchema.optional(),
  from: z.int().min(0).default(0),
});
const visitSchema = z.strictObject({ token: tokenSchema });

const readerOf = ({ role, seat }: Member): Reader => (role === "gm" ? "all" : (seat ?? "spectator"));

/** The chronicle of a game, its replay, and its world played again. */
export function fableRoutes(context: Context): Router {
  const { store, games, minds } = context;
  const router = Router();
  const limit = limitPer(context, "history", "minute", RATES.historiesPerAddressPerMinute);

  /** No further than `table` has come, though the game may move on while the disk is read. */
  async function historyOf(id: string, { game }: Table, from = 0): Promise<Leaf[]> {
    if (!game) throw new Refused("The game has not started.");
    const leaves = await store.loadHistory(id, from, game.world.board.turn);
    // A save of the first format has none until its next change.
    return leaves.length === 0 && from === 0 ? firstLeaves(game) : leaves;
  }

  /** The end of a game that its players have unveiled, for somebody with a link, and the god that they played in it. */
  async function admit(request: GameRequest, guest: string | null) {
    const { token } = visitSchema.parse(request.body);
    const table = await games.use(request.params.id, (live) => live.table);
    keyFor(table.hall, ["replay", "watch"], token);
    const end = endOf(table);
    if (!maySeeAll(table.hall)) throw new Refused("The players have not opened this game's replay yet.");
    return { ...end, table, seat: (guest === null ? null : membersOn(table.hall, guest)[0]?.seat) ?? null };
  }

  router.post("/games/:id/chronicle", limit, async (request: GameRequest, response) => {
    const { as, watch, from } = readingSchema.parse(request.body ?? {});
    const guest = watch === undefined ? await seatedGuest(context, request, response) : null;
    const table = await games.use(request.params.id, (live) => live.table);
    if (!guest) keyFor(table.hall, ["watch"], watch);
    const reader = guest ? readerOf(memberOf(table.hall, senderFor(table, guest, as).member)) : "spectator";
    response.json(chronicleFor(reader, await historyOf(request.params.id, table, from)));
  });

  router.post("/games/:id/replay", limit, async (request: GameRequest, response) => {
    const { table, game, outcome, seat } = await admit(request, recognise(request, response));
    const { seed, board } = game.world;
    const leaves = await historyOf(request.params.id, table);
    response.json({ seed, standings: board.standings, outcome, seat, leaves } satisfies Replay);
  });

  router.post("/games/:id/again", async (request: GameRequest, response) => {
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    const { game: ended, seat } = await admit(request, guest);
    const game = await minds.createGame(sameWorld(ended, seat));
    const solo = tableAround(game, () => [guest]);
    response.status(201).json({ id: await saveNewGame(context, solo) });
  });
  return router;
}
