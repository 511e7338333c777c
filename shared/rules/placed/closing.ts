import { best } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, neighbours, within } from "../../kernel/hex.ts";
import { pick, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import type { Placed } from "../../model/gm.ts";
import type { God } from "../../model/god.ts";
import type { Joint } from "../../model/joint.ts";
import { isLand, isOnMap, terrainAt } from "../../world/terrain.ts";
import { travellersOf } from "../tribe/people.ts";
import { type Closing, isFreeLand, settledLand } from "../wonders/closing.ts";
import { ambush } from "./attacks.ts";
import { nameOf, siteFor } from "./faces.ts";

/** How the GM's encounters move and come to light as a turn closes. Those unseen touch nothing that a god can see. */

export const HUNTERS_PACE = 2;
/** One whose hex has been taken comes to light at most this far away. */
const SHIFT = 3;

const presenceOf = (god: God): Hex[] => [
  ...travellersOf(god).map(({ hex }) => hex),
  ...god.settlements.flatMap(({ hexes }) => hexes),
];

const isOpen = (closing: Closing, hex: Hex): boolean =>
  isFreeLand(closing, hex) && !closing.byPriority.some(({ me }) => travellersOf(me).some((party) => party.hex === hex));

/** The steps from each hex to the nearest of `goals`, over land and rivers. */
function stepsTo(closing: Closing, goals: readonly Hex[]): Map<Hex, number> {
  const { terrain } = closing.land;
  const barred = new Set(settledLand(closing));
  const steps = new Map(goals.map((hex) => [hex, 0]));
  for (const [hex, taken] of steps)
    for (const next of neighbours(hex))
      if (isOnMap(terrain, next) && terrainAt(terrain, next) !== "ocean" && !barred.has(next) && !steps.has(next))
        steps.set(next, taken + 1);
  return steps;
}

/** A hunter makes for free land beside its prey. It wades, and passes other sites, but cannot stop on either. */
function stalked(closing: Closing, from: Hex, prey: Draft): Hex {
  const presence = presenceOf(prey.me);
  if (distanceToNearest(from, presence) <= 1) return from;
  const posts = presence.flatMap((hex) => neighbours(hex)).filter((hex) => isOpen(closing, hex));
  const steps = stepsTo(closing, posts);
  const left = steps.get(from) ?? 0;
  let [ring, pace, reached] = [[from], HUNTERS_PACE, from];
  for (let taken = 1; taken <= left && (taken <= pace || reached === from); taken++) {
    ring = [...new Set(ring.flatMap((hex) => neighbours(hex)))].filter((hex) => steps.get(hex) === left - taken);
    if (taken === 1 && ring.some((hex) => !isLand(closing.land.terrain, hex))) pace++;
    reached = ring.find((hex) => isOpen(closing, hex)) ?? reached;
  }
  return reached;
}

function nextHex(closing: Closing, { hex, roving }: Placed): Hex {
  if (roving.kind === "stay") return hex;
  if (roving.kind === "hunt") {
    const prey = closing.byPriority.find(({ seat }) => seat === roving.seat);
    return prey ? stalked(closing, hex, prey) : hex;
  }
  // Its dice are keyed by the hex, as its id would tell of other encounters.
  const open = neighbours(hex).filter((next) => isOpen(closing, next));
  return pick(streamFor(closing.secret, closing.turn, "roam", hex), open) ?? hex;
}

function stirSeen(closing: Closing, placed: Placed, joints: readonly Joint[]): Placed[] {
  const { land, turn, byPriority } = closing;
  const site = land.sites.find(({ id }) => id === placed.site);
  if (!site) return [];
  const isBusy =
    joints.some((joint) => joint.site === site.id) || byPriority.some(({ me }) => me.thisTurn.rally?.site === site.id);
  if (isBusy || turn < placed.restsUntil) return [placed];
  const sprung = ambush(closing, placed, site);
  if (sprung) return [sprung];
  const hex = nextHex(closing, placed);
  if (hex === placed.hex) return [placed];
  land.sites = land.sites.map((other) => (other === site ? { ...site, hex } : other));
  return [{ ...placed, hex }];
}

function stirUnseen(closing: Closing, before: Placed): Placed {
  const { land, turn, byPriority } = closing;
  if (before.appears > turn + 1) return before;
  const findersAt = (hex: Hex) => byPriority.filter(({ me }) => distanceToNearest(hex, presenceOf(me)) <= 1);
  const isAstir = before.appears <= turn && findersAt(before.hex).length === 0;
  const lair = isAstir ? nextHex(closing, before) : before.hex;
  const placed = lair === before.hex ? before : { ...before, hex: lair };
  const finders = findersAt(lair);
  if (placed.isHidden && finders.length === 0) return placed;
  const free = within(lair, SHIFT).filter((spot) => isFreeLand(closing, spot));
  const hex = best(free, (spot) => -distance(spot, lair));
  if (hex === undefined) return placed;
  const seen = { ...placed, hex, isHidden: false, site: closing.nextSiteId++ };
  land.sites = [...land.sites, siteFor(seen, seen.site)];
  for (const { me } of finders) me.journal.push({ kind: "uncovered", hex, name: nameOf(placed.what) });
  return seen;
}

/** Those whose site has gone are forgotten. */
export function stirPlaced(closing: Closing, joints: readonly Joint[]): void {
  closing.placed = closing.placed
    .flatMap((placed) => (placed.site === null ? placed : stirSeen(closing, placed, joints)))
    .map((placed) => (placed.site === null ? stirUnseen(closing, placed) : placed));
}
