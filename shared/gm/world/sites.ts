import { withSection } from "../../engine/fate.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { Game } from "../../model/game.ts";
import type { GmGame, Word } from "../../model/gm.ts";
import type { Site } from "../../model/land.ts";
import { sightOf, survey } from "../../world/sight.ts";

/** Changing the map in the middle of a turn. */

/** The gods who are fighting at a site, or have rallied to it. */
export const seatsEngagedAt = ({ sections, joints }: Game, site: number): number[] =>
  sections.flatMap(({ god }, seat) => {
    const isJoined = joints.some((joint) => joint.site === site && joint.members.some((one) => one.seat === seat));
    const isThere = [god.adventure, god.fight, god.ordeal, god.thisTurn.rally, ...god.thisTurn.herdsTamed].some(
      (doing) => doing?.site === site,
    );
    const isWorking = god.phase === "work" && god.parties.some(({ orders }) => orders.some(isOn(site)));
    return isJoined || isThere || isWorking ? seat : [];
  });

const isOn =
  (site: number) =>
  ({ task, target }: { task: string; target: unknown }): boolean =>
    (task === "tame" || task === "huntMammoth") && target === site;

export function hexesSeenBy({ world, sections }: Game, seat: number, hexes: readonly Hex[]): Hex[] {
  const god = sections[seat]?.god;
  if (!god || god.out) return [];
  if (world.setup.openMap) return [...hexes];
  const sight = sightOf(world.land.terrain, god);
  return hexes.filter((hex) => sight.has(hex));
}

/**
 * Puts `after` in the place of `before`, either of which may be missing. Whoever sees its hex sees it at once, and
 * nobody is left with a record that is no longer true.
 */
export function replaceSite(start: GmGame, before: Site | undefined, after: Site | undefined, name: string) {
  const told: [number, Word][] = [];
  if (JSON.stringify(before) === JSON.stringify(after)) return { game: start, told };
  const { world } = start;
  const land = {
    ...world.land,
    sites: [...world.land.sites.filter((site) => site !== before), ...(after ? [after] : [])],
  };
  let game = { ...start, world: { ...world, land } };
  for (const [seat, { god, atlas }] of start.sections.entries()) {
    const known = atlas.sites.find(({ id }) => id === before?.id);
    const isInSight = after !== undefined && hexesSeenBy(game, seat, [after.hex]).length > 0;
    if (!known && !isInSight) continue;
    const kept = after && after.hex === known?.hex ? after : undefined;
    const corrected = { ...atlas, sites: atlas.sites.flatMap((site) => (site === known ? (kept ?? []) : site)) };
    const seen = isInSight ? survey(corrected, land, [after.hex], seat, god.thisTurn.sitesCleared) : corrected;
    game = withSection(game, seat, { atlas: seen });
    const hex = (isInSight ? after : known)?.hex ?? 0;
    const change = !known ? "appeared" : kept ? "changed" : isInSight ? "moved" : "gone";
    told.push([seat, { kind: "site", change, name, hex }]);
  }
  return { game, told };
}
