import { type Request, type Response, Router } from "express";
import { recognise } from "../identity/guest.ts";
import { subscriptionSchema } from "../push/push.ts";
import type { Context } from "./context.ts";
import { HttpError } from "./errors.ts";

export function pushRoutes({ push, store }: Context): Router {
  async function player(request: Request, response: Response): Promise<string> {
    const guest = recognise(request, response);
    if (!guest || (await store.countGames(guest)) === 0) throw new HttpError(409, "Begin or join a game first.");
    return guest;
  }

  const router = Router();
  router.get("/push", (_request, response) => void response.json({ key: push.publicKey }));
  router.put("/push", async (request, response) => {
    await push.subscribe(await player(request, response), subscriptionSchema.parse(request.body));
    response.status(204).end();
  });
  router.delete("/push", async (request, response) => {
    const { endpoint } = subscriptionSchema.pick({ endpoint: true }).parse(request.body);
    await push.unsubscribe(await player(request, response), endpoint);
    response.status(204).end();
  });
  return router;
}
