import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { ORDEAL_KINDS } from "../../shared/content/ordeals.ts";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import { newGod } from "../../shared/engine/create.ts";
import { openTurn } from "../../shared/engine/open-turn.ts";
import { draftFor } from "../../shared/engine/view.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { columnOf, hexAt, rowOf } from "../../shared/kernel/hex.ts";
import { noSecrets } from "../../shared/model/game.ts";
import { raiseHero } from "../../shared/rules/adventure/company.ts";
import { presetSheet } from "../../shared/rules/hero/build.ts";
import { maxPower } from "../../shared/rules/tribe/effects.ts";
import { addParty, newId } from "../../shared/rules/tribe/people.ts";
import { look } from "../../shared/rules/tribe/rolls.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { blankAtlas } from "../../shared/world/sight.ts";
import { everyHex } from "../../shared/world/terrain.ts";
import { COLOURS, Table } from "./table.ts";

/**
 * A hand-made game at the opening of a turn, to be played through real commands.
 *
 *   const game = scenario({ red: { units: { tribesman: 5 }, stock: { food: 3, wood: 1 } } });
 *   game.endTurn();
 *   expect(game.red.population).toBe(3);
 *
 * The world: `rules` ("original"), `quick`, `turn`, `secret`, `ground` ("plains"), `terrain` ({ forest: [hex] }),
 * `sites` (numbered from 0), `siteQuota` (0, so none spawn), `roads`, `bridges`, `wondersTaken`, `nemeses`,
 * `conflicts` (settings), `fog` (false), `openMap`, `pacts`, `gm` (false), `ordealsOff` (all, so none spawn).
 *
 * The gods are `red` and `blue`, and `green` if given. Each takes any field of a God, and also `name`, `ai`, `at`,
 * `units` and `orders` (of the first party), `parties` (more of them), `projects`, and `village`
 * ({ hexes, buildings, walls, wonders }) or `villages`. A god past the Stone Age has a village on `at` by default.
 * Unless told otherwise a god is a Human with no traits, 3 idle tribesmen, life 5, full Power, 20 food and 9 wood.
 * `hero` (a preset's id; none by default) starts at home, with any fields of `sheet` laid over the preset's.
 * Parties are numbered from 1. `game.state` is the plain Game.
 */
export function scenario(spec = {}): Table {
  const { rules = "original", quick = false, turn = 1, secret = "secret", sites = [], openMap = false } = spec;
  const gods = COLOURS.slice(0, spec.green ? 3 : 2).map((colour, seat) => ({
    name: colour,
    at: HOMES[seat],
    ...spec[colour],
  }));
  const terrain = paint(spec);
  const world = {
    secret,
    seed: "scenario",
    setup: {
      rules,
      size: "small",
      quick,
      conflicts: { ...STANDARD_SETTINGS, ...spec.conflicts },
      openMap,
      ordealsOff: spec.ordealsOff ?? ORDEAL_KINDS,
    },
    board: {
      turn,
      lastTurn: RULE_SETS[rules].turnLimit,
      standings: gods.map(({ name, race = "human", ai = null, temperament = "builder" }, seat) => ({
        name,
        race,
        banner: seat,
        colour: seat,
        ai,
        temperament,
      })),
      wondersTaken: spec.wondersTaken ?? [],
      pacts: spec.pacts ?? [],
      annals: [],
      outcome: null,
    },
    land: {
      ...blankAtlas(terrain),
      terrain,
      roads: spec.roads ?? [],
      bridges: spec.bridges ?? [],
      sites: sites.map((site, id) => ({ id, ...site })),
    },
    starts: gods.map(({ at }) => at),
    siteQuota: spec.siteQuota ?? 0,
    nextSiteId: sites.length,
    nemeses: spec.nemeses ?? [],
    placed: [],
    briefings: [],
  };
  const unborn = {
    world,
    sections: gods.map((god) => ({ god: makeGod(god), atlas: blankAtlas(terrain), secrets: noSecrets(), undo: [] })),
    joints: [],
    gm: null,
  };
  const drafts = gods.map((_, seat) => draftFor(unborn, seat));
  if (!spec.fog) for (const draft of drafts) look(draft, everyHex(terrain));
  const game = openTurn(world, drafts);
  // Opening a turn pays income and rests the hero, which would blur the stock and the sheet that were asked for.
  for (const [seat, { god }] of game.sections.entries()) {
    const { stock, hero } = unborn.sections[seat].god;
    god.stock = stock;
    if (hero) god.hero.sheet = hero.sheet;
  }
  return new Table(spec.gm ? withGm(game) : game);
}

/** Plays a scenario on one secret after another until `play` says that the dice fell as wanted. */
export function scenarioWhere(spec, play: (game: Table) => unknown): Table {
  for (let attempt = 0; attempt < 5000; attempt++) {
    const game = scenario({ ...spec, secret: `luck ${attempt}` });
    if (play(game)) return game;
  }
  throw new Error("No secret gives the wanted dice");
}

/** Red has rolled the work, and the dice of its nth roll show the nth of these counts of stars. */
export const workRolled = (spec, ...stars: number[]): Table =>
  scenarioWhere(spec, ({ red }) => String(red.do("rollWork").starsRolled) === String(stars));

export const order = (task: string, count = 1, unit = "tribesman", target: number | string | null = null) => ({
  task,
  target,
  unit,
  count,
});

/** Sites, to be given in `sites`. A Villain's lair needs its `nemesis` too. */
export const conflictAt = (hex: number, encounter = "rootedField") => ({
  hex,
  kind: "peril",
  peril: { kind: "conflict", encounter },
});
export const ordealAt = (hex: number, kind: string, script) => ({ hex, kind: "ordeal", ordeal: { kind, script } });
export const dungeonAt = (hex: number, dungeon = "kilnTown") => ({
  hex,
  kind: "peril",
  peril: { kind: "dungeon", dungeon },
});
export const lairAt = (hex: number, { villain, stage, haunts }, clock = 0) => ({
  hex,
  kind: "peril",
  peril: { kind: "villain", villain, stage, haunts, clock },
});

/** Red's Villain, on the map and never yet met. */
export const nemesis = (fields = {}) => ({
  villain: "orrach",
  haunts: 0,
  stage: "minor",
  ultima: 5,
  meetings: 0,
  returns: null,
  ...fields,
});

const { width, height } = MAP_SIZES.small;
const HOMES = [hexAt(6, 6), hexAt(18, 6), hexAt(12, 14)];

/** The hex this many steps east of red's home, which is `east(0)`. Blue's is `east(12)`. */
export const east = (steps: number): number => HOMES[0] + steps;

/** The whole north-south line through a hex, for a river with no way round. */
export const meridian = (hex: number): number[] =>
  Array.from({ length: height }, (_, row) => hexAt(columnOf(hex), row));

function paint({ ground = "plains", terrain = {} }): string[] {
  const rows = Array.from({ length: height }, () => Array(width).fill(TERRAINS[ground].code));
  for (const [kind, hexes] of Object.entries<number[]>(terrain)) {
    for (const hex of hexes) rows[rowOf(hex)][columnOf(hex)] = TERRAINS[kind].code;
  }
  return rows.map((row) => row.join(""));
}

/** Buildings are numbered from here, in the order given, so that orders can name them. */
export const FIRST_BUILDING = 100;
export const FIRST_VILLAGE = 200;
export const FIRST_PROJECT = 300;

function makeGod(spec) {
  const {
    name,
    ai,
    temperament,
    at,
    units,
    orders,
    parties = [],
    village,
    villages,
    projects = [],
    policy,
    hero,
    sheet,
    ...fields
  } = spec;
  const god = newGod({ ai: null, race: "human" });
  Object.assign(god, { stock: { food: 20, wood: 9 }, xp: 10 * (fields.age ?? 0) }, structuredClone(fields));
  Object.assign(god.policy, { steward: false }, policy);
  for (const { at: hex, ...party } of [{ at, units: units ?? { tribesman: 3 }, orders: orders ?? [] }, ...parties]) {
    Object.assign(addParty(god, hex, {}), party.pack && { away: true }, structuredClone(party));
  }
  god.nextId = FIRST_BUILDING;
  god.settlements = (villages ?? (village || god.age > 0 ? [village ?? {}] : [])).map((plan, index) => {
    const { hexes = [at], buildings = [], walls = null, wonders = [] } = plan;
    const placed = buildings.map((kind, plot) => ({ id: newId(god), kind, hex: hexes[(plot >> 1) % hexes.length] }));
    const id = FIRST_VILLAGE + index;
    return { id, name: `Village ${index + 1}`, hex: hexes[0], hexes, buildings: placed, walls, wonders, safeUntil: 0 };
  });
  god.projects = projects.map((project, index) => ({
    id: FIRST_PROJECT + index,
    hex: at,
    settlement: ["village", "road", "bridge"].includes(project.kind) ? null : FIRST_VILLAGE,
    progress: 0,
    paid: {},
    replaces: null,
    wonder: null,
    ...project,
  }));
  god.nextId = FIRST_PROJECT + 100;
  if (hero) raiseHero(god, { ...presetSheet(hero), ...structuredClone(sheet) });
  god.power = fields.power ?? maxPower(god);
  return god;
}
