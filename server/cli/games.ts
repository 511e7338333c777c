import { readGames } from "../archive/kept-games.ts";
import { placeOf } from "../storage/place.ts";
import { type Bytes, bufferOf, rowsOf } from "../storage/sql.ts";
import type { MemberSummary } from "../storage/store.ts";
import { formatTable } from "./table.ts";

export interface DataFlags {
  data?: string;
  json?: boolean;
}

const LIST = `SELECT id, format, CAST(summaries AS BLOB) AS bytes, created_at AS "createdAt"
  FROM games ORDER BY created_at DESC`;

/** A game whose summary is damaged is listed all the same. */
function membersIn(bytes: Bytes): MemberSummary[] {
  try {
    return Object.values(JSON.parse(bufferOf(bytes).toString()));
  } catch {
    return [];
  }
}

export async function listGames({ data, json }: DataFlags): Promise<void> {
  const rows = await readGames(placeOf(data), async (session) =>
    session.ask(rowsOf<{ id: string; format: number; bytes: Bytes; createdAt: number }>(LIST)),
  );
  const games = rows.map(({ id, format, bytes, createdAt }) => {
    const members = membersIn(bytes);
    const { turn = null, gods = null } = members[0] ?? {};
    const players = members.map(({ name }) => name);
    return { id, players, gods, turn, format, createdAt: new Date(createdAt).toISOString() };
  });
  if (json) console.log(JSON.stringify(games));
  else if (games.length === 0) console.log("There are no games.");
  else {
    const lines = games.map(({ id, players, gods, turn, createdAt }) => [
      id,
      players.join(", "),
      gods ?? "?",
      turn === 0 ? "lobby" : (turn ?? "?"),
      createdAt.slice(0, 10),
    ]);
    console.log(formatTable(["Id", "Players", "Gods", "Turn", "Begun"], lines));
  }
}
