import { BadFile } from "../../shared/rules/npc/fultimator/field.ts";
import { denied, granted, type Ruling } from "../../shared/vocabulary/fabula/ruling.ts";
import type { Member } from "../hall/hall.ts";
import { newGameRecord } from "../storage/records.ts";
import type { NewGame } from "../storage/store.ts";
import { asSoloGame, withSeatLinks } from "./adopt.ts";
import { readGameFile } from "./read.ts";

export interface ImportRequest {
  bytes: Uint8Array;
  /** Whose solo game it becomes. With none it keeps its members, who each get a seat link. */
  guest: string | null;
}

export interface Imported {
  record: NewGame;
  links: { name: string; role: Member["role"]; seat: Member["seat"]; path: string }[];
}

/** Gives what is ready for the store, so that the main thread never handles the file. A refusal follows its name. */
export function importGame({ bytes, guest }: ImportRequest): Ruling<Imported> {
  try {
    const { history, ...read } = readGameFile(bytes);
    if (guest) return granted({ record: newGameRecord(asSoloGame(read, guest), history), links: [] });
    const { table, tokens } = withSeatLinks(read);
    const record = newGameRecord(table, history);
    const links = table.hall.members.map(({ choices: { name }, role, seat }, index) => ({
      name,
      role,
      seat,
      path: `/seat/${record.gameId}#${tokens[index]}`,
    }));
    return granted({ record, links });
  } catch (error) {
    if (error instanceof BadFile) return denied(error.message);
    throw error;
  }
}
