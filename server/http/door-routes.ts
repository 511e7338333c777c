import { Router } from "express";
import * as z from "zod";
import { LINK_KINDS } from "../../shared/model/hall.ts";
import { idSchema } from "../../shared/model/schemas.ts";
import { nameSchema } from "../../shared/rules/options.ts";
import { unveil } from "../fable/unveil.ts";
import { membersOn, type Sender, type Table } from "../hall/hall.ts";
import { claimSeat, keyFor, makeLink } from "../hall/links.ts";
import { admit, doorOf } from "../hall/membership.ts";
import { awaitedOf } from "../hall/waiting.ts";
import { cookieTokenOf, recogniseOrWelcome } from "../identity/guest.ts";
import { noSuchGame } from "../play/refusals.ts";
import { type Context, checkGameCount, seatedGuest } from "./context.ts";

/** Tokens come in bodies, and stand after the # of a link, so that no log of addresses ever holds one. */
export const tokenSchema = z.string().max(200);

const entrySchema = z.strictObject({
  as: idSchema.optional(),
  isResuming: z.boolean().default(false),
  watch: tokenSchema.optional(),
});
const visitorSchema = z.strictObject({
  token: tokenSchema.optional(),
  name: nameSchema.optional(),
  seat: idSchema.optional(),
});
const linkSchema = z.strictObject({ kind: z.enum(LINK_KINDS), member: idSchema.optional() });

export function senderFor(table: Table, guest: string, as?: number): Sender {
  const own = membersOn(table.hall, guest);
  const usual =
    awaitedOf(table).find((member) => own.includes(member)) ?? own.find(({ id }) => id === table.hall.host) ?? own[0];
  const member = as === undefined ? usual : own.find(({ id }) => id === as);
  if (!member) throw noSuchGame();
  return { member: member.id, guest };
}

/** Throws unless this is a member, somebody invited, or a visitor to a listed lobby. */
function checkWelcome({ hall }: Table, guest: string | null, invite?: string): void {
  if (!hall.isListed && !(guest && membersOn(hall, guest).length > 0)) keyFor(hall, ["join"], invite);
}

/** The ways into a game: sockets, links and invitations. */
export function doorRoutes(context: Context): Router {
  const { games, rooms } = context;
  const router = Router();

  router.post("/games/:id/join", async (request, response) => {
    const { as, isResuming, watch } = entrySchema.parse(request.body ?? {});
    const { id } = request.params;
    const address = request.ip ?? "";
    const guest = watch === undefined ? await seatedGuest(context, request, response) : null;
    const reservation = await games.use(id, ({ table }) =>
      guest
        ? rooms.reserve(id, { address, sender: senderFor(table, guest, as), isResuming })
        : rooms.reserve(id, { address, sender: null, watchKey: keyFor(table.hall, ["watch"], watch).hash }),
    );
    response.json(reservation);
  });

  router.post("/games/:id/links", async (request, response) => {
    const { kind, member } = linkSchema.parse(request.body);
    const guest = await seatedGuest(context, request, response);
    const gameId = request.params.id;
    const cookieToken = cookieTokenOf(request) ?? "";
    let path = "";
    await games.use(gameId, (live) =>
      live.update((table, now) => {
        senderFor(table, guest);
        const made = makeLink(kind === "replay" ? unveil(table) : table, { gameId, cookieToken, kind, member }, now);
        path = `/${kind}/${gameId}#${made.token}`;
        return made.table;
      }),
    );
    response.json({ path });
  });

  router.post("/games/:id/door", async (request, response) => {
    const visitor = visitorSchema.parse(request.body ?? {});
    // The cookie comes now, so that a double click on "Join" is one guest and not two.
    const guest = recogniseOrWelcome(request, response);
    const door = await games.use(request.params.id, ({ table }) => {
      checkWelcome(table, guest, visitor.token);
      return doorOf(table, guest);
    });
    response.json(door);
  });

  router.post("/games/:id/members", async (request, response) => {
    const { token: invite, ...visitor } = visitorSchema.parse(request.body ?? {});
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    await games.use(request.params.id, (live) =>
      live.update((table, now) => {
        checkWelcome(table, guest, invite);
        return membersOn(table.hall, guest).length > 0 ? table : admit(table, { guest, ...visitor }, now);
      }),
    );
    response.status(204).end();
  });

  router.post("/games/:id/devices", async (request, response) => {
    const body = z.strictObject({ token: tokenSchema }).parse(request.body);
    const guest = recogniseOrWelcome(request, response);
    await checkGameCount(context, guest);
    await games.use(request.params.id, (live) => live.update((table, now) => claimSeat(table, body.token, guest, now)));
    response.status(204).end();
  });
  return router;
}
