import { type Pin, threadBetween } from "../../shared/model/hall.ts";
import { canBeNudged, MAX_PINS_PER_MEMBER, NUDGE_EVERY_MS } from "../../shared/rules/hall-commands.ts";
import { isOnMap } from "../../shared/world/terrain.ts";
import { KEPT } from "../limits.ts";
import { Refused } from "../play/refusals.ts";
import { announce, appended, type Member, memberOf, type Table, withHall, withMember } from "./hall.ts";
import { awaitedOf } from "./waiting.ts";

export function say(table: Table, { id, choices }: Member, to: number | null, text: string, at: number): Table {
  const thread = threadBetween(id, to === null ? null : memberOf(table.hall, to).id);
  const lines = appended(table.chat[thread] ?? {}, { from: id, name: choices.name, text, at }, KEPT.chatLines);
  return { ...table, chat: { ...table.chat, [thread]: lines } };
}

export const unpin = (table: Table, member: number, hex: number): Table =>
  withHall(table, { pins: table.hall.pins.filter((pin) => pin.by !== member || pin.hex !== hex) });

export function pin(start: Table, added: Pin): Table {
  if (!start.game || !isOnMap(start.game.world.land.terrain, added.hex)) throw new Refused("That is off the map.");
  const table = unpin(start, added.by, added.hex);
  if (table.hall.pins.filter(({ by }) => by === added.by).length >= MAX_PINS_PER_MEMBER)
    throw new Refused(`You have ${MAX_PINS_PER_MEMBER} pins on the map. Remove one first.`);
  return withHall(table, { pins: [...table.hall.pins, added] });
}

export function nudge(table: Table, sender: Member, id: number, now: number): Table {
  const target = memberOf(table.hall, id);
  const whom = target.choices.name;
  const isAwaited = awaitedOf(table).includes(target);
  if (!canBeNudged({ ...target, isAwaited })) throw new Refused(`Nobody is waiting for ${whom}.`);
  if (now < target.nudgedAt + NUDGE_EVERY_MS) throw new Refused(`${whom} was nudged only moments ago.`);
  const news = { kind: "nudged", who: sender.choices.name, whom, member: id } as const;
  return announce(withMember(table, id, { nudgedAt: now }), news, now);
}
