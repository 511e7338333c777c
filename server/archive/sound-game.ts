import { isDeepStrictEqual } from "node:util";
import jsonPatch, { type Operation } from "fast-json-patch";
import { klona } from "klona/json";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import { sum, totalOf } from "../../shared/kernel/counts.ts";
import { spawnableSchema } from "../../shared/model/design.ts";
import type { Game, Section } from "../../shared/model/game.ts";
import type { God } from "../../shared/model/god.ts";
import type { Land } from "../../shared/model/land.ts";
import type { Conflict } from "../../shared/resolvers/fabula/types.ts";
import { isComposed } from "../../shared/rules/adventure/perils.ts";
import { nameSchema } from "../../shared/rules/options.ts";
import { siteFor } from "../../shared/rules/placed/faces.ts";
import { travellerOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import type { Move } from "../../shared/vocabulary/fabula/moves.ts";
import type { Boon } from "../../shared/vocabulary/fabula/perks.ts";
import { UNEXPLORED } from "../../shared/world/terrain.ts";
import { damaged, type Path, visitFields } from "./fields.ts";
import { checkRanges } from "./ranges.ts";
import { asGod, checkAgainst } from "./shape.ts";
import { checkSizes, isReserved } from "./sizes.ts";

/** What the parts of a game must agree on, once each has the right shape. */

/** Every command copies its god, and compares the two. */
const MOST_GOD_KB = 512;
/** Each has dice of their own in a battle, and a place in the work orders. */
const MOST_PEOPLE = 2000;
export const CODES: string[] = Object.values(TERRAINS).map(({ code }) => code);

export function demand(holds: unknown, path: Path, problem: string): asserts holds {
  if (!holds) throw damaged(path, problem);
}

export function checkUnique(ids: readonly unknown[], path: Path, what = "an id"): void {
  demand(new Set(ids).size === ids.length, path, `holds ${what} twice`);
}

const idsOf = <Id>(things: readonly { id: Id }[]): Id[] => things.map(({ id }) => id);

export function checkGame(game: Game): void {
  const { world, sections, joints } = game;
  const { standings } = world.board;
  demand(sections.length >= GOD_COUNT.min, ["game", "sections"], `must hold at least ${GOD_COUNT.min} gods`);
  for (const [path, list] of [
    [["board", "standings"], standings],
    [["starts"], world.starts],
    [["briefings"], world.briefings],
  ] as const)
    demand(
      list.length === sections.length,
      ["game", "world", ...path],
      `must hold one for each of the ${sections.length} gods`,
    );
  for (const [seat, { name }] of standings.entries())
    checkAgainst(nameSchema, name, ["game", "world", "board", "standings", seat, "name"]);
  checkLand(game, world.land, ["game", "world", "land"], CODES);
  checkRanges(game, ["game"], game);
  for (const [seat, section] of sections.entries()) {
    const path = ["game", "sections", seat];
    checkLand(game, section.atlas, [...path, "atlas"], [...CODES, UNEXPLORED]);
    checkGod(section.god, section, [...path, "god"]);
    if (section.secrets.conflict) checkConflict(section.secrets.conflict, [...path, "secrets", "conflict"]);
    checkUndo(game, section, [...path, "undo"]);
  }
  checkGmsWork(game);
  checkUnique(idsOf(joints), ["game", "joints"]);
  for (const [index, { conflict, undo }] of joints.entries()) {
    checkConflict(conflict, ["game", "joints", index, "conflict"]);
    demand(undo.length === 0, ["game", "joints", index, "undo"], "must be empty");
  }
}

function checkGmsWork({ world, sections, gm }: Game): void {
  demand(!gm || gm.fates.length === sections.length, ["game", "gm", "fates"], "must hold one for each god");
  checkUnique(idsOf(world.placed), ["game", "world", "placed"]);
  for (const [index, { what }] of world.placed.entries())
    checkAgainst(spawnableSchema, what, ["game", "world", "placed", index, "what"]);
  for (const [index, site] of world.land.sites.entries()) {
    const isWritten = site.kind === "ordeal" && typeof site.ordeal.script !== "string";
    if (!isWritten && !(site.kind === "peril" && isComposed(site.peril))) continue;
    const placed = world.placed.find((one) => one.site === site.id);
    const isDesigned = placed && isDeepStrictEqual(siteFor(placed, site.id), site);
    demand(isDesigned, ["game", "world", "land", "sites", index], "matches none of the GM's encounters");
  }
}

export function checkTerrain({ world }: Game, terrain: readonly string[], path: Path, codes: string[]): void {
  const { width, height } = MAP_SIZES[world.setup.size];
  demand(terrain.length === height, path, `must have ${height} rows`);
  for (const [index, row] of terrain.entries()) {
    const isSound = row.length === width && [...row].every((code) => codes.includes(code));
    demand(isSound, [...path, index], `must be ${width} of the codes ${codes.join("")}`);
  }
}

function checkLand(game: Game, { terrain, sites }: Land, path: Path, codes: string[]): void {
  checkTerrain(game, terrain, [...path, "terrain"], codes);
  checkUnique(idsOf(sites), [...path, "sites"]);
}

function checkGod(god: God, { secrets }: Section, path: Path): void {
  const { aim, question, parties, hero } = god;
  demand(JSON.stringify(god).length <= MOST_GOD_KB * 1024, path, `is larger than the limit of ${MOST_GOD_KB} KB`);
  checkUnique(idsOf(hero?.alone ? [...parties, hero.alone] : parties), [...path, "parties"]);
  const people = sum(parties, ({ units }) => totalOf(units));
  demand(people <= MOST_PEOPLE, [...path, "parties"], `hold more than the limit of ${MOST_PEOPLE} people`);
  checkUnique(idsOf(god.settlements), [...path, "settlements"]);
  for (const key of ["traits", "technologies", "inventions"] as const)
    checkUnique(god[key], [...path, key], "an entry");
  // The turn would play on for ever in search of it.
  const isBehind = aim === "workRolled" ? isPast(god, "work") : aim === "workAccepted" && isPast(god, "research");
  demand(!isBehind, [...path, "aim"], `lies behind the ${god.phase} phase`);
  demand(question?.kind !== "fight" || god.fight, [...path, "fight"], "is missing, though the god is asked about it");
  const isInConflict = god.adventure && secrets.conflict;
  demand(question?.kind !== "conflict" || isInConflict, [...path, "question"], "asks about no conflict");
  const isInOrdeal = god.ordeal !== null && god.ordeal.ordeal.kind === secrets.ordeal?.kind;
  const isAsked = question?.kind === "ordeal";
  demand(isAsked ? isInOrdeal : !god.ordeal && !secrets.ordeal, [...path, "ordeal"], "does not match what is asked");
  const isFaced = !god.ordeal || god.ordeal.result || travellerOf(god, god.ordeal.party);
  demand(isFaced, [...path, "ordeal", "party"], "is none of the god's");
}

/** Every boon that is held, or that a move can give, anywhere in `root`. */
function boonsIn(root: unknown): Pick<Boon, "name" | "perks">[] {
  const boons: Boon[] = [];
  visitFields(root, [], ({ value, name }) => {
    if (name === "boon" || (name === "boons" && !Array.isArray(value))) boons.push(value as Boon);
  });
  return boons;
}

const isDismissable = ({ perks }: Pick<Boon, "perks">): boolean => perks.merged !== undefined;

function checkConflict(conflict: Conflict, path: Path): void {
  checkUnique(idsOf(conflict.combatants), [...path, "combatants"]);
  demand(conflict.prompt || conflict.ending, [...path, "prompt"], "is missing, though the conflict is not over");
  const lasting = new Set(boonsIn(conflict).flatMap((boon) => (isDismissable(boon) ? [] : boon.name)));
  // The automatic player would take a free move for ever, unless it has a limit or uses up the boon that allows it.
  const usesItselfUp = (move: Move) =>
    move.requires &&
    !lasting.has(move.requires) &&
    move.after?.some(({ kind }) => kind === "dismiss") &&
    !boonsIn(move).some(isDismissable);
  visitFields(conflict, path, ({ value, path: place }) => {
    if (typeof value !== "object" || value === null || !("effects" in value)) return;
    const move = value as Move;
    demand(!move.free || move.limit || usesItselfUp(move), place, "is a free move with no limit");
  });
}

const isPlain = ({ op, path }: Operation): boolean =>
  ["add", "remove", "replace"].includes(op) && path.startsWith("/") && !path.split("/").some(isReserved);

/** A patch can turn a god into anything, so each god that undoing would bring back is checked like the first. */
function checkUndo(game: Game, section: Section, path: Path): void {
  const god = klona(section.god);
  for (const [index, patch] of [...section.undo.entries()].reverse()) {
    const place = [...path, index];
    demand(patch.every(isPlain), place, "does what no undo does");
    try {
      jsonPatch.applyPatch(god, klona(patch), true);
    } catch {
      throw damaged(place, "does not fit the god");
    }
    checkSizes({ god }, place);
    checkRanges({ god: asGod(god, [...place, "god"]) }, place, game);
    checkGod(god, section, [...place, "god"]);
  }
}
