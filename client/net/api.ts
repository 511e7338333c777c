import type * as z from "zod";
import type { GameSummary } from "../../shared/model/protocol.ts";
import type { gameOptionsSchema } from "../../shared/rules/options.ts";
import { gamePath, request } from "./http.ts";

/** The first page loads this, so it takes only types from elsewhere. Each call throws an Error fit to show a player. */

let lastCreation: Promise<unknown> = Promise.resolve();

/** Gives the new game's id. */
export async function createGame(options: z.input<typeof gameOptionsSchema>): Promise<string> {
  // The first game brings the guest's cookie. Two at once would bring two, and one game would be lost.
  const create = () => request<{ id: string }>("POST", "/games", options);
  const creation = lastCreation.then(create, create);
  lastCreation = creation;
  return (await creation).id;
}

export const listGames = (): Promise<GameSummary[]> => request("GET", "/games");

export const deleteGame = (id: string): Promise<void> => request("DELETE", gamePath(id));
