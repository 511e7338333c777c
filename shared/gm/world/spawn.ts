import * as z from "zod";
import { encounterOf, isGuarded } from "../../content/encounters.ts";
import { ORDEALS, scriptOf } from "../../content/ordeals.ts";
import { spawnableSchema } from "../../model/design.ts";
import { GM_LIMITS, type GmGame, type Placed, SPAWNINGS } from "../../model/gm.ts";
import type { Site } from "../../model/land.ts";
import { allow, type Refusal, type Result, refuse } from "../../model/result.ts";
import { hexSchema, idSchema } from "../../model/schemas.ts";
import { describePeril } from "../../rules/adventure/perils.ts";
import { nameOf, siteFor } from "../../rules/placed/faces.ts";
import { isLand, isOnMap } from "../../world/terrain.ts";
import { defineGmCommand } from "../command.ts";
import { checkSeats, godsNamed, record } from "../record.ts";
import { seatSchema } from "./schemas.ts";
import { replaceSite, seatsEngagedAt } from "./sites.ts";

/** Each is described in `Placed`. */
const habits = z
  .strictObject({
    isHidden: z.boolean(),
    appears: z.int().min(1).max(9999),
    roving: z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("stay") }),
      z.strictObject({ kind: z.literal("roam") }),
      z.strictObject({ kind: z.literal("hunt"), seat: seatSchema }),
    ]),
    runByGm: z.boolean(),
  })
  .partial();

export type Habits = z.output<typeof habits>;

const siteOf = ({ world }: GmGame, placed?: Placed) => world.land.sites.find(({ id }) => id === placed?.site);

function siteName(site: Site): string {
  if (site.kind === "peril") return describePeril(site.peril).name;
  if (site.kind === "ordeal") return scriptOf(site.ordeal).name;
  if (site.kind === "encounter") return encounterOf(site.encounter).name;
  return site.kind === "herd" ? `A herd of ${site.animal}` : "A mammoth";
}

function engagement(game: GmGame, site: number | null): Refusal | null {
  const seats = site === null ? [] : seatsEngagedAt(game, site);
  return seats.length > 0 ? refuse("engaged", godsNamed(game, seats)) : null;
}

function groundFault({ world, sections }: GmGame, { id, hex, site }: Placed): Refusal | null {
  if (!isOnMap(world.land.terrain, hex)) return refuse("noSuch", "hex");
  if (!isLand(world.land.terrain, hex)) return refuse("wrongGround", "on land");
  const isSettled = sections.some(({ god }) =>
    [
      ...god.settlements.flatMap(({ hexes }) => hexes),
      ...[...god.projects, ...god.thisTurn.claims].map((at) => at.hex),
    ].includes(hex),
  );
  if (isSettled) return refuse("wrongGround", "outside any settlement or building site");
  const isTaken =
    world.land.sites.some((other) => other.hex === hex && other.id !== site) ||
    world.placed.some((other) => other.hex === hex && other.id !== id);
  return isTaken ? refuse("hexTaken") : null;
}

function checkPlaced(game: GmGame, placed: Placed, before?: Placed): Result<Placed> {
  const { roving } = placed;
  if (roving.kind === "hunt" && roving !== before?.roving) {
    const prey = checkSeats(game, [roving.seat]);
    if (!prey.ok) return prey;
  }
  const face = siteFor(placed, 0);
  if (roving.kind === "hunt" && face.kind === "encounter" && !isGuarded(face.encounter))
    return refuse("findsCannotHunt");
  if (face.kind === "ordeal" && game.world.setup.ordealsOff.includes(face.ordeal.kind))
    return refuse("because", `${ORDEALS[face.ordeal.kind].plural} are turned off in this game.`);
  const all = [...game.world.placed.filter((other) => other !== before), placed];
  if (all.length > GM_LIMITS.placed) return refuse("tooManyPlaced", GM_LIMITS.placed);
  if (placed.what !== before?.what && JSON.stringify(all).length > GM_LIMITS.placedSize)
    return refuse("placedTooLarge");
  const staysPut = placed.hex === before?.hex && (before.site !== null || !isOnShow(game, placed));
  return (staysPut ? null : groundFault(game, placed)) ?? allow(placed);
}

const isOnShow = ({ world }: GmGame, { isHidden, appears }: Placed): boolean =>
  !isHidden && appears <= world.board.turn;

/** Only an encounter on show takes a site's id, so that the ids say nothing of the rest. */
function put(start: GmGame, before: Placed | undefined, wanted: Placed, verb: string): GmGame {
  const { world } = start;
  const site = isOnShow(start, wanted) ? (wanted.site ?? world.nextSiteId) : null;
  const placed = { ...wanted, site };
  const all = before ? world.placed.map((other) => (other === before ? placed : other)) : [...world.placed, placed];
  const nextSiteId = world.nextSiteId + Number(site === world.nextSiteId);
  const [old, name] = [siteOf(start, before), nameOf(placed.what)];
  const { game, told } = replaceSite(
    { ...start, world: { ...world, placed: all, nextSiteId } },
    old,
    site === null ? undefined : siteFor(placed, site),
    old ? siteName(old) : name,
  );
  const remarks = [placed.isHidden && "hidden", placed.appears > world.board.turn && `from turn ${placed.appears}`];
  return record(game, {
    text: `${[`${verb} ${name}`, ...remarks.filter(Boolean)].join(", ")}.`,
    hex: placed.hex,
    told,
  });
}

/**
 * Puts an encounter on a free hex of land, as the last of `world.placed`. Unless told otherwise it is there at once,
 * stays put, and is run by the game.
 */
export const spawn = defineGmCommand({
  schema: z.strictObject({ type: z.literal("spawn"), what: spawnableSchema, hex: hexSchema, ...habits.shape }),
  check(game, { what, hex, isHidden = false, appears = game.world.board.turn, roving, runByGm = false }) {
    const chosen = { what, hex, isHidden, appears, roving: roving ?? ({ kind: "stay" } as const), runByGm };
    return checkPlaced(game, { id: game.gm.nextPlacedId, site: null, restsUntil: 0, ...chosen });
  },
  run: (game, placed) => put({ ...game, gm: { ...game.gm, nextPlacedId: placed.id + 1 } }, undefined, placed, "Placed"),
});

/**
 * Moves or changes one of `world.placed`, and keeps what is not given. While gods are engaged there, it must stay where
 * it is and look the same to them: a change to its foes counts from the next conflict.
 */
export const changeSpawn = defineGmCommand({
  schema: z.strictObject({
    type: z.literal("changeSpawn"),
    id: idSchema,
    what: spawnableSchema.optional(),
    hex: hexSchema.optional(),
    ...habits.shape,
  }),
  check(game, command): Result<{ before: Placed; after: Placed }> {
    const before = game.world.placed.find(({ id }) => id === command.id);
    if (!before) return refuse("noSuch", "encounter of yours");
    const { what = before.what, hex = before.hex, isHidden = before.isHidden, appears = before.appears } = command;
    const { roving = before.roving, runByGm = before.runByGm } = command;
    const after = { ...before, what, hex, isHidden, appears, roving, runByGm };
    if (game.sections.some(({ god }) => god.thisTurn.sitesCleared.some((site) => site === before.site)))
      return refuse("alreadyWon");
    const look = (placed: Placed) =>
      JSON.stringify(isOnShow(game, placed) && siteFor({ what: placed.what, hex: placed.hex, runByGm: false }, 0));
    const checked = (look(after) !== look(before) && engagement(game, before.site)) || checkPlaced(game, after, before);
    return checked.ok ? allow({ before, after }) : checked;
  },
  run: (game, { before, after }) => put(game, before, after, before.hex === after.hex ? "Changed" : "Moved"),
});

function take(start: GmGame, placed: Placed | undefined, site: Site | undefined): GmGame {
  const { world } = start;
  const name = site ? siteName(site) : placed ? nameOf(placed.what) : "";
  const rest = world.placed.filter((other) => other !== placed);
  const { game, told } = replaceSite({ ...start, world: { ...world, placed: rest } }, site, undefined, name);
  return record(game, { text: `Removed ${name}.`, hex: (site ?? placed)?.hex, told });
}

/** Takes one of `world.placed` out of the world. */
export const removeSpawn = defineGmCommand({
  schema: z.strictObject({ type: z.literal("removeSpawn"), id: idSchema }),
  check(game, command) {
    const placed = game.world.placed.find(({ id }) => id === command.id);
    return placed ? (engagement(game, placed.site) ?? allow(placed)) : refuse("noSuch", "encounter of yours");
  },
  run: (game, placed) => take(game, placed, siteOf(game, placed)),
});

/** Takes any of `world.land.sites` off the map, the world's own too. A Villain removed so does not come back. */
export const removeSite = defineGmCommand({
  schema: z.strictObject({ type: z.literal("removeSite"), site: idSchema }),
  check(game, command) {
    const site = game.world.land.sites.find(({ id }) => id === command.site);
    return site ? (engagement(game, site.id) ?? allow(site)) : refuse("noSuch", "site");
  },
  run: (game, site) =>
    take(
      game,
      game.world.placed.find((placed) => placed.site === site.id),
      site,
    ),
});

/** "low" lets the world make sites on one turn in three. "off" stops them, and keeps new Villains away too. */
export const setSpawning = defineGmCommand({
  schema: z.strictObject({ type: z.literal("setSpawning"), spawning: z.enum(SPAWNINGS) }),
  check: (_, { spawning }) => allow(spawning),
  run: (game, spawning) =>
    record({ ...game, gm: { ...game.gm, spawning } }, { text: `Set automatic spawning to ${spawning}.` }),
});
