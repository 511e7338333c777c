import { createHmac } from "node:crypto";
import type { LinkKind } from "../../shared/model/hall.ts";
import { guestFor } from "../identity/guest.ts";
import { deadLink, Refused } from "../play/refusals.ts";
import {
  announce,
  type Hall,
  type Key,
  memberOf,
  membersOn,
  type Sender,
  type Table,
  withHall,
  withMember,
} from "./hall.ts";
import { addDevice } from "./membership.ts";

/**
 * A link's token is derived from its maker's cookie. So the maker can be shown the same link again,
 * though the server keeps nothing but hashes.
 */

export interface LinkRequest {
  gameId: string;
  /** The maker's own secret. */
  cookieToken: string;
  kind: LinkKind;
  member?: number;
}

export function makeLink(start: Table, request: LinkRequest, now: number): { table: Table; token: string } {
  const { gameId, cookieToken, kind } = request;
  const { hall } = start;
  const maker = guestFor(cookieToken);
  const own = membersOn(hall, maker);
  if (kind === "join" && hall.kind === "solo") throw new Refused("A solo game takes no other players.");
  const owner = kind === "seat" ? memberOf(hall, request.member ?? own[0]?.id ?? -1) : null;
  const member = owner?.id ?? null;
  const isReissue = owner !== null && !own.includes(owner);
  if (isReissue && !own.some(({ id }) => id === hall.host))
    throw new Refused("Only the host can reissue somebody else's seat link.");

  const known = isReissue
    ? undefined
    : hall.keys.find((key) => key.kind === kind && key.maker === maker && key.member === member);
  const epoch = known?.epoch ?? hall.keyEpoch;
  const token = createHmac("sha256", cookieToken).update(`${gameId} ${kind} ${member} ${epoch}`).digest("base64url");
  if (known) return { table: start, token };
  // Links outlive their makers' seats, but not without end.
  const isKept = (key: Key) => (isReissue ? key.member !== member : true);
  const keys = [...hall.keys.filter(isKept), { kind, hash: guestFor(token), maker, epoch, member }].slice(-MOST_KEYS);
  const table = withHall(start, { keys, keyEpoch: epoch + 1 });
  if (!isReissue) return { table, token };
  const who = memberOf(hall, hall.host).choices.name;
  return { table: announce(table, { kind: "reissued", who, whom: owner.choices.name }, now), token };
}

/** More than nine members with every link on every device. */
const MOST_KEYS = 500;

export function keyFor({ keys }: Hall, kinds: LinkKind[], token = ""): Key {
  const hash = guestFor(token);
  const key = keys.find((candidate) => kinds.includes(candidate.kind) && candidate.hash === hash);
  if (!key) throw deadLink();
  return key;
}

export function claimSeat(start: Table, token: string, guest: string, now: number): Table {
  const { member, maker } = keyFor(start.hall, ["seat"], token);
  const owner = memberOf(start.hall, member ?? -1);
  const table = addDevice(start, owner.id, guest);
  const wasReissued = table !== start && !owner.guests.includes(maker);
  return wasReissued ? announce(table, { kind: "reclaimed", who: owner.choices.name }, now) : table;
}

/** Revoking a seat link also signs out every other device, as any of them may have come by it. */
export function revoke(table: Table, kind: LinkKind, { member, guest }: Sender): Table {
  const { keys } = table.hall;
  if (kind !== "seat") return withHall(table, { keys: keys.filter((key) => key.kind !== kind) });
  return withMember(withHall(table, { keys: keys.filter((key) => key.member !== member) }), member, {
    guests: [guest],
  });
}
