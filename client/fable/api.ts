import type { ChronicleTurn, Replay } from "../../shared/model/fable.ts";
import { inTurn } from "../net/api.ts";
import { gamePath, request } from "../net/http.ts";

/** One of this browser's members, or a spectator. */
export type Asker = { as: number } | { watch: string };

export const fetchChronicle = (id: string, asker: Asker, from: number): Promise<ChronicleTurn[]> =>
  request("POST", `${gamePath(id)}/chronicle`, { ...asker, from });

export const fetchReplay = (id: string, token: string): Promise<Replay> =>
  request("POST", `${gamePath(id)}/replay`, { token });

/** Gives the new game's id. */
export const playAgain = (id: string, token: string): Promise<string> =>
  inTurn(() => request("POST", `${gamePath(id)}/again`, { token }));
