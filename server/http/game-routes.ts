import { Router } from "express";
import * as z from "zod";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { UnreadableSave } from "../../shared/saves/open.ts";
import { lobbyAfter, newLobby, tableAround } from "../hall/create.ts";
import { announce, membersOn, withHall } from "../hall/hall.ts";
import { dismiss } from "../hall/membership.ts";
import { recognise, recogniseOrWelcome } from "../identity/guest.ts";
import { noSuchGame, Refused } from "../play/refusals.ts";
import { type Context, checkGameCount, saveNewGame, seatedGuest } from "./context.ts";

const soloOptionsSchema = gameOptionsSchema.refine(({ gods }) => gods.filter(({ ai }) => ai === null).length === 1, {
  path: ["gods"],
  message: "Exactly one god must be yours, and the rest AI",
});

const lobbySchema = z.strictObject({ role: z.enum(["god", "gm"]).default("god") });

/** Beginning, listing and leaving games. */
export function gameRoutes(context: Context): Router {
  const { store, minds, games } = context;
  const router = Router();

  router.get("/games", async (request, response) => {
    const guest = recognise(request, response);
    response.json(guest ? await store.listGames(guest) : []);
  });

  router.post("/games", async (request, response) => {
    const options = soloOptionsSchema.parse(request.body);
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    const table = tableAround(await minds.createGame(options), () => [guest]);
    response.status(201).json({ id: await saveNewGame(context, table) });
  });

  router.get("/lobbies", async (_request, response) => void response.json(await store.listLobbies()));

  router.post("/lobbies", async (request, response) => {
    const { role } = lobbySchema.parse(request.body ?? {});
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    response.status(201).json({ id: await saveNewGame(context, newLobby(guest, role)) });
  });

  router.post("/games/:id/rematch", async (request, response) => {
    const guest = await seatedGuest(context, request, response);
    const id = await games.use(request.params.id, async (live) => {
      await live.update(async (table, now) => {
        const [me] = membersOn(table.hall, guest);
        const { rematch } = table.hall;
        if (!me) throw noSuchGame();
        if (!table.game?.world.board.outcome) throw new Refused("A rematch must wait until this game is over.");
        if (rematch && (await store.isSeated(rematch, guest))) return table;
        if (rematch) throw new Refused("You have left the rematch. Ask its host for an invite link.");
        await checkGameCount(context, guest);
        const next = await saveNewGame(context, lobbyAfter(table, me.id));
        return announce(withHall(table, { rematch: next }), { kind: "rematch", who: me.choices.name }, now);
      });
      return live.table.hall.rematch;
    });
    response.json({ id });
  });

  router.delete("/games/:id", async (request, response) => {
    const guest = await seatedGuest(context, request, response);
    const { id } = request.params;
    try {
      await games.use(id, (live) =>
        live.update((start, now) =>
          membersOn(start.hall, guest).reduce((table, member) => dismiss(table, member.id, "left", now), start),
        ),
      );
    } catch (error) {
      if (!(error instanceof UnreadableSave)) throw error;
      await store.forget(id, guest);
    }
    response.status(204).end();
  });
  return router;
}
