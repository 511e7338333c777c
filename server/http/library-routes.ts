import { promisify } from "node:util";
import express, { type Request, type Response, Router } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import * as z from "zod";
import { LIBRARY_TOO_LARGE, readLibrary } from "../../shared/gm/library/file.ts";
import { LIBRARY_LIMITS, MEGABYTE } from "../../shared/model/library.ts";
import { recognise, recogniseOrWelcome } from "../identity/guest.ts";
import { DailyBytes } from "../library/daily-bytes.ts";
import { Libraries } from "../library/libraries.ts";
import { type Context, limitPer } from "./context.ts";
import { HttpError } from "./errors.ts";

/** For each address. `serve --rate-scale` multiplies them. */
const LIBRARY_RATES = { requestsPerMinute: 300, bytesPerDay: 64 * MEGABYTE };
/** What the database spends on an item beyond its text. */
const BYTES_PER_ROW = 400;

const idSchema = z.string().regex(/^[0-9a-f]{32}$/, "An item's id is 32 hexadecimal digits");
const querySchema = z.object({ replaces: idSchema.optional() });

const readBody = promisify(express.raw({ type: () => true, limit: LIBRARY_LIMITS.fileBytes, inflate: false }));

export function libraryRoutes(context: Context): Router {
  const libraries = new Libraries(context.store.shelf);
  const sent = new DailyBytes(LIBRARY_RATES.bytesPerDay * context.options.rateScale);

  function spend({ ip = "" }: Request, bytes: number): void {
    if (!sent.spend(ipKeyGenerator(ip), bytes))
      throw new HttpError(429, "Your address has sent too much to libraries today. Try again tomorrow.");
  }

  /** Counted before it is read, so that many uploads at once cannot fill the memory. */
  async function takeBody(request: Request, response: Response): Promise<Uint8Array> {
    const promised = Number(request.headers["content-length"] ?? LIBRARY_LIMITS.fileBytes);
    if (promised > LIBRARY_LIMITS.fileBytes) throw new HttpError(413, `This file ${LIBRARY_TOO_LARGE}.`);
    spend(request, promised);
    await readBody(request, response);
    const bytes: Uint8Array = request.body ?? new Uint8Array();
    spend(request, bytes.length - promised);
    return bytes;
  }

  const router = Router();
  router.use("/library", limitPer(context, "library", "minute", LIBRARY_RATES.requestsPerMinute));
  router.get("/library", async (request, response) => {
    const guest = recognise(request, response);
    response.type("json").send(`[${guest ? (await libraries.list(guest)).join(",") : ""}]`);
  });
  router.post("/library", async (request, response) => {
    const { replaces } = querySchema.parse(request.query);
    const items = readLibrary(await takeBody(request, response), "This file");
    if (!items.ok) throw new HttpError(400, items.reason);
    if (replaces && items.value.length === 0) throw new HttpError(400, "There is no item to put in its place.");
    spend(request, items.value.length * BYTES_PER_ROW);
    response.json(await libraries.add(recogniseOrWelcome(request, response), items.value, replaces));
  });
  router.delete("/library/:id", async (request, response) => {
    const id = idSchema.parse(request.params.id);
    const guest = recognise(request, response);
    if (guest) await libraries.remove(guest, id);
    response.status(204).end();
  });
  return router;
}
