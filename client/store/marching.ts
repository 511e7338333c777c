import { best } from "../../shared/kernel/counts.ts";
import { type Hex, neighbours } from "../../shared/kernel/hex.ts";
import type { View } from "../../shared/model/game.ts";
import type { Party } from "../../shared/model/god.ts";
import { type Command, check } from "../../shared/rules/commands.ts";
import { isFord, routeOf } from "../../shared/rules/movement/travel.ts";
import { wouldDrown } from "../../shared/rules/movement/walking.ts";
import { homeHexes } from "../../shared/rules/tribe/stores.ts";
import { chosenHex, dialog } from "./screen.ts";
import { act, currentView } from "./session.ts";

export interface Course {
  to: Hex;
  path: Hex[];
  /** The hexes of open water on the way. */
  fords: Hex[];
}

export function courseTo(view: View, party: Party, to: Hex, mayFord = true): Course | null {
  const path = to === party.hex ? null : routeOf(view, party, to, mayFord);
  return path && { to, path, fords: path.filter((hex) => isFord(view, party, hex)) };
}

/** The shortest way to stand beside something that cannot be entered. */
export const courseBeside = (view: View, party: Party, hexes: readonly Hex[]): Course | null =>
  best(
    hexes.flatMap(neighbours).flatMap((hex) => courseTo(view, party, hex) ?? []),
    ({ path, fords }) => -path.length - fords.length * path.length,
  ) ?? null;

export async function setCourse(party: number, to: Hex, ford: boolean, now: boolean): Promise<void> {
  chosenHex.value = null;
  const { me } = currentView();
  const join = homeHexes(me).includes(to) && me.parties.some(({ id, hex }) => id !== party && hex === to);
  if (!(await act({ type: "march", party, to, ford, join })) || !now) return;
  const walk: Command = { type: "walk", party };
  await act((view) => (check(view, walk).ok ? walk : []));
  // Whoever marches on a site means to go in, so its card comes back once they can.
  const view = currentView();
  const site = view.atlas.sites.find(({ hex }) => hex === to);
  if (site && check(view, { type: "enter", party, site: site.id }).ok) chosenHex.value = to;
}

/** Marches, after a warning if someone could drown on the way. */
export function march(view: View, party: Party, { to, fords }: Course, now: boolean): void {
  if (fords.length > 0 && wouldDrown(view, party) > 0) dialog.value = { kind: "ford", party: party.id, to, now };
  else setCourse(party.id, to, fords.length > 0, now);
}
