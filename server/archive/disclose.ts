import { withoutGmSecrets } from "../../shared/gm/veil.ts";
import type { Leaf } from "../../shared/model/fable.ts";
import { EVERYONE } from "../../shared/model/hall.ts";
import { EXPORT_REFUSALS, exportTerms } from "../../shared/saves/game-file.ts";
import { godsOf, type Member, type Table, withHall } from "../hall/hall.ts";
import { isUnderWay } from "../hall/waiting.ts";
import { Refused } from "../play/refusals.ts";
import { fileOf, type GameFile } from "./file.ts";

/** Throws `Refused`, or gives the table as it must be saved before a player is handed its secrets. */
export function disclose(table: Table): Table {
  const { hall, game } = table;
  const company = { kind: hall.kind, members: hall.members.length, hasStarted: game !== null };
  const terms = exportTerms({ ...company, isOver: !isUnderWay(table) });
  const refusal = EXPORT_REFUSALS[terms];
  if (refusal) throw new Refused(refusal);
  if (terms === "staysOver") return hall.isDisclosed ? table : withHall(table, { isDisclosed: true });
  if (terms === "free") return table;
  const keys = hall.keys.filter(({ kind }) => kind !== "join");
  return withHall(table, { kind: "solo", takesLatecomers: false, isListed: false, keys });
}

/** Without what was said or noted in private. The member is its host, and so the one whom an importer plays. */
export function fileFor(table: Table, { id, role }: Member, history: readonly Leaf[]): GameFile {
  const pins = table.hall.pins.filter(({ by, isShared }) => by === id || isShared);
  const talk = table.chat[EVERYONE];
  const game = table.game && role !== "gm" ? withoutGmSecrets(table.game) : table.game;
  const members = role === "gm" ? table.hall.members : godsOf(table.hall);
  return fileOf(
    { ...withHall(table, { host: id, members, pins }), game, chat: talk ? { [EVERYONE]: talk } : {} },
    history,
  );
}
