import { crc32 } from "node:zlib";
import type { Sqlite } from "./sqlite.ts";

/** The second version of the tables: each game gains a hall and a history, and commands belong to its members. */

const TABLES = `
  ALTER TABLE games ADD COLUMN listing TEXT;
  ALTER TABLE games ADD COLUMN deadline INTEGER;
  CREATE INDEX games_listed ON games (created_at) WHERE listing IS NOT NULL;
  CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

  ALTER TABLE seats RENAME TO old_seats;
  CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    guest TEXT NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (game, guest, member)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO seats SELECT game, guest, seat FROM old_seats;
  DROP TABLE old_seats;
  CREATE INDEX seats_by_guest ON seats (guest);

  ALTER TABLE commands RENAME TO old_commands;
  CREATE TABLE commands (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    member INTEGER NOT NULL,
    id TEXT NOT NULL,
    position INTEGER NOT NULL,
    json TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, turn, member, id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO commands SELECT game, turn, seat, id, position, json, at FROM old_commands;
  DROP TABLE old_commands;

  CREATE TABLE history (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (game, turn)
  ) STRICT;

  CREATE TABLE shelf (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (owner, kind, name)
  ) STRICT;`;

interface OldSummary {
  name: string;
  race: string;
  gods: number;
  rules: string;
  size: string;
  result: string | null;
}

/** Every game of the first version has one human. Its parts are not read, so a damaged one stays as it is. */
export function toTables2(database: Sqlite): void {
  database.exec(TABLES);
  const games = database.all<{ id: string; summaries: string; guest: string; member: number }>(
    "SELECT id, summaries, guest, member FROM games JOIN seats ON game = id",
  );
  for (const { id, summaries, guest, member } of games) {
    const old: OldSummary = JSON.parse(summaries)[member];
    const banners = { banner: member, colour: member };
    const summary = {
      ...old,
      ...banners,
      role: "god",
      seat: member,
      friends: [],
      isMyTurn: !old.result,
      deadline: null,
    };
    database.run("UPDATE games SET summaries = ? WHERE id = ?", JSON.stringify({ [member]: summary }), id);
    const hall = JSON.stringify(soloHall(old, member, guest));
    database.run("INSERT INTO parts VALUES (?, 'hall', ?, ?)", id, crc32(hall), hall);
  }
}

const soloHall = ({ name, race, gods, rules, size }: OldSummary, seat: number, guest: string) => ({
  kind: "solo",
  host: seat,
  members: [
    {
      id: seat,
      role: "god",
      choices: { name, race, banner: seat, colour: seat },
      seat,
      guests: [guest],
      misses: 0,
      isHeld: false,
      bankMs: 0,
      actedIn: 0,
      nudgedAt: 0,
    },
  ],
  nextMemberId: seat + 1,
  plan: {
    rules,
    size,
    quick: false,
    conflicts: { tactical: false, surprise: false, superiority: false, successAtCost: false },
    openMap: false,
    ordealsOff: [],
    rivals: Array.from({ length: gods - 1 }, () => ({ ai: "normal" })),
  },
  pace: { turnSeconds: null, bankSeconds: 0 },
  clock: { turnEndsAt: null, pause: null, isAsleep: false, prompts: [], gmUntil: null },
  clockTurn: 0,
  stirredIn: 0,
  gmEndedIn: 0,
  isListed: false,
  takesLatecomers: true,
  isDisclosed: false,
  keys: [],
  keyEpoch: 0,
  barred: [],
  notices: {},
  pins: [],
  rematch: null,
});
