import type * as z from "zod";
import type { Door, LinkKind, Listing, Reach, Role } from "../../shared/model/hall.ts";
import type { GameSummary } from "../../shared/model/protocol.ts";
import type { gameOptionsSchema } from "../../shared/rules/options.ts";
import { gamePath, request } from "./http.ts";

/** The first page loads this, so it takes only types from elsewhere. Each call throws an Error fit to show a player. */

let lastCreation: Promise<unknown> = Promise.resolve();

/** The first game brings the guest's cookie. Two at once would bring two, and one game would be lost. */
export async function inTurn(create: () => Promise<{ id: string }>): Promise<string> {
  const creation = lastCreation.then(create, create);
  lastCreation = creation;
  return (await creation).id;
}

/** These three give the new game's id. */
export const createGame = (options: z.input<typeof gameOptionsSchema>): Promise<string> =>
  inTurn(() => request("POST", "/games", options));

export const createLobby = (role: Role): Promise<string> => inTurn(() => request("POST", "/lobbies", { role }));

export const rematch = (id: string): Promise<string> => inTurn(() => request("POST", `${gamePath(id)}/rematch`));

export const listGames = (): Promise<GameSummary[]> => request("GET", "/games");

export const listLobbies = (): Promise<Listing[]> => request("GET", "/lobbies");

/** Leaves a game. It is deleted when its last member has left. */
export const deleteGame = (id: string): Promise<void> => request("DELETE", gamePath(id));

export const findReach = (): Promise<Reach> => request("GET", "/reach");

/** Gives `/KIND/ID#TOKEN`, the same until it is revoked. A seat link is for `member`: one's own, or reissued by the host. */
export const makeLink = async (id: string, kind: LinkKind, member?: number): Promise<string> =>
  (await request<{ path: string }>("POST", `${gamePath(id)}/links`, { kind, member })).path;

/** A listed lobby needs no token. */
export const knock = (id: string, token?: string): Promise<Door> => request("POST", `${gamePath(id)}/door`, { token });

/** In a game that has started, `seat` is the AI seat to take. */
export const joinGame = (id: string, visitor: { token?: string; name?: string; seat?: number }): Promise<void> =>
  request("POST", `${gamePath(id)}/members`, visitor);

/** Adds this browser to the seat that a seat link names. */
export const claimSeat = (id: string, token: string): Promise<void> =>
  request("POST", `${gamePath(id)}/devices`, { token });

export const pushKey = async (): Promise<string> => (await request<{ key: string }>("GET", "/push")).key;

export const subscribeToPush = (subscription: PushSubscriptionJSON): Promise<void> =>
  request("PUT", "/push", subscription);

export const unsubscribeFromPush = (endpoint: string): Promise<void> => request("DELETE", "/push", { endpoint });
