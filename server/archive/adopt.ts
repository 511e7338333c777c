import { resumeJoints } from "../../shared/engine/joints.ts";
import { withoutGm } from "../../shared/gm/seat.ts";
import { BadFile } from "../../shared/rules/npc/fultimator/field.ts";
import { newMember, tableAround } from "../hall/create.ts";
import { godsOf, type Member, memberOf, type Table, withHall } from "../hall/hall.ts";
import { isUnderWay } from "../hall/waiting.ts";
import { guestFor, newToken } from "../identity/guest.ts";

/** The two ways in which a file's game gets its people. */

/** The file's host, unless their god is out and another can play on. */
function playerIn(table: Table): Member {
  const host = memberOf(table.hall, table.hall.host);
  const canPlay = ({ seat }: Member) => seat === null || !table.game?.sections[seat]?.god.out;
  return canPlay(host) || !isUnderWay(table) ? host : (godsOf(table.hall).find(canPlay) ?? host);
}

/** The importer has read the secrets, so the AI takes every other seat: one kept for hotseat could be handed on by link. */
export function asSoloGame(table: Table, guest: string): Table {
  if (!table.game) throw new BadFile("holds a game that has not started, which only the command line can import");
  const { id, role, choices, seat } = playerIn(table);
  const start = role === "gm" || !table.game.gm ? table.game : withoutGm(table.game);
  const { world } = start;
  const standings = world.board.standings.map((standing, index) =>
    index === seat ? standing : { ...standing, ai: standing.ai ?? "normal" },
  );
  const game = resumeJoints({ ...start, world: { ...world, board: { ...world.board, standings } } });
  const me = { ...newMember(0, role, choices, [guest]), seat };
  return withHall(
    tableAround(game, () => []),
    {
      kind: "solo",
      members: [me],
      host: me.id,
      nextMemberId: me.id + 1,
      pins: table.hall.pins.flatMap((pin) => (pin.by === id ? { ...pin, by: me.id } : [])),
    },
  );
}

/** Gives each member a seat link. Its token is known to the caller alone, by the member's place in the hall. */
export function withSeatLinks(table: Table): { table: Table; tokens: string[] } {
  const { members, keyEpoch: epoch } = table.hall;
  const links = members.map(({ id }) => ({ member: id, token: newToken() }));
  const keys = links.map(({ member, token }) => ({
    kind: "seat" as const,
    hash: guestFor(token),
    maker: "",
    epoch,
    member,
  }));
  return { table: withHall(table, { keys, keyEpoch: epoch + 1 }), tokens: links.map(({ token }) => token) };
}
