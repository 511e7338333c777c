import fc from "fast-check";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { ARCHETYPE_IDS, ARCHETYPES } from "../../shared/content/duels/archetypes.ts";
import { ENCOUNTERS } from "../../shared/content/encounters.ts";
import { DUNGEONS } from "../../shared/content/fabula/dungeons.ts";
import { BASIC_GEAR } from "../../shared/content/fabula/gear.ts";
import { PRESETS } from "../../shared/content/fabula/presets.ts";
import { SITE_ENCOUNTERS } from "../../shared/content/fabula/site-encounters.ts";
import { VILLAIN_STAGES, VILLAINS } from "../../shared/content/fabula/villains.ts";
import { INVENTIONS } from "../../shared/content/inventions.ts";
import { ORDEAL_KINDS, resolverOf, scriptsOf } from "../../shared/content/ordeals.ts";
import { STORIES } from "../../shared/content/quests/stories.ts";
import { RACES } from "../../shared/content/races.ts";
import { RITES } from "../../shared/content/rites.ts";
import { TASKS } from "../../shared/content/tasks.ts";
import { FIELDS, TECHNOLOGIES } from "../../shared/content/technologies.ts";
import { PRESET_MAKINGS } from "../../shared/content/trials/characters.ts";
import { UNIT_IDS } from "../../shared/content/units.ts";
import { applyCommand } from "../../shared/engine/apply.ts";
import { closeTurn, isReadyToClose, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { neighbours, within } from "../../shared/kernel/hex.ts";
import { below, pick, shuffled, streamFor } from "../../shared/kernel/random.ts";
import { isOver } from "../../shared/model/game.ts";
import { SLOTS } from "../../shared/model/hero-sheet.ts";
import { conflictChoices } from "../../shared/resolvers/fabula/choices.ts";
import { bondTargets } from "../../shared/rules/adventure/rest.ts";
import { check, commandSchema } from "../../shared/rules/commands.ts";
import { quarriesOf } from "../../shared/rules/movement/raid.ts";
import { ambitionsOf } from "../../shared/rules/quests/commands.ts";
import { escortOf, travellersOf } from "../../shared/rules/tribe/people.ts";
import { homeHexes } from "../../shared/rules/tribe/stores.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";
import { jobsOf } from "../../shared/rules/work/jobs.ts";
import { DUEL_TACTICS } from "../../shared/vocabulary/duels.ts";
import { FEELING_PAIRS } from "../../shared/vocabulary/fabula/basics.ts";
import { STANDARD_SETTINGS } from "../../shared/vocabulary/fabula/scene.ts";
import { GOODS, RESOURCES, WARES } from "../../shared/vocabulary/goods.ts";
import { STANCES } from "../../shared/vocabulary/stances.ts";
import { east, meridian, ordealAt, scenario } from "./scenario.ts";

/** Holds a property over `runs` random streams, the same ones on every run of the tests. */
export const forAnyLuck = (runs: number, property: (random: () => number) => void) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => void property(streamFor("play", seed))),
    { numRuns: runs, seed: 1 },
  );

const some = (random, items, chance) => items.filter(() => random() < chance);
const counts = (random, kinds, chance, most) =>
  Object.fromEntries(some(random, kinds, chance).map((kind) => [kind, 1 + below(random, most)]));

/** Three gods of any age at close quarters, among sites, water and heights. */
export function midGame(random) {
  // A river with no way round, or hardly anyone would ford.
  const divide = random() < 0.5 ? meridian(east(2)) : [];
  const region = within(east(3), 6).filter((hex) => !divide.includes(hex));
  const homes = [east(0), east(3), east(6)];
  const wild = shuffled(random, region).filter((hex) => !homes.includes(hex));
  const take = (count) => wild.splice(0, count);
  const terrain = {
    river: [...divide, ...take(10)],
    ocean: take(6),
    forest: take(14),
    hills: take(6),
    mountains: take(4),
    desert: take(4),
    tundra: take(8),
  };
  const land = region.filter((hex) => ![...terrain.river, ...terrain.ocean].includes(hex));
  const sites = take(16).map((hex) =>
    pick(random, [
      { hex, kind: "mammoth" },
      { hex, kind: "herd", animal: pick(random, ["dogs", "horses", "cattle"]) },
      { hex, kind: "encounter", encounter: pick(random, Object.keys(ENCOUNTERS)) },
    ]),
  );
  const nemeses = shuffled(random, Object.keys(VILLAINS))
    .slice(0, 3)
    .map((villain, haunts) => ({
      villain,
      haunts,
      stage: pick(random, VILLAIN_STAGES),
      ultima: below(random, 4),
      meetings: below(random, 3),
      returns: pick(random, [null, null, 1]),
    }));
  const perils = [
    ...nemeses
      .filter(({ returns }) => returns === null)
      .map(({ villain, stage, haunts }) => ({ kind: "villain", villain, stage, haunts, clock: 3 })),
    ...[0, 1, 2].map(() => ({ kind: "dungeon", dungeon: pick(random, Object.keys(DUNGEONS)) })),
    ...[0, 1, 2].map(() => ({ kind: "conflict", encounter: pick(random, Object.keys(SITE_ENCOUNTERS)) })),
  ];
  // Beside a home, or hardly any would be entered. Gods may face the same one.
  const doorsteps = shuffled(random, homes.flatMap(neighbours)).filter(
    (hex) => !sites.some((site) => site.hex === hex),
  );
  sites.push(...doorsteps.slice(0, perils.length).map((hex, index) => ({ hex, kind: "peril", peril: perils[index] })));
  // One that every god has a party beside, or hardly any two would rally together.
  const crossroads = pick(random, sites.slice(-perils.length)).hex;
  for (const [index, hex] of doorsteps.slice(perils.length, perils.length + 3).entries()) {
    const kind = ORDEAL_KINDS[index % ORDEAL_KINDS.length];
    sites.push(ordealAt(hex, kind, pick(random, Object.keys(scriptsOf(kind)))));
  }
  const conflicts = Object.fromEntries(Object.keys(STANDARD_SETTINGS).map((setting) => [setting, random() < 0.3]));
  const [red, blue, green] = homes.map((at) =>
    midGameGod(
      random,
      at,
      land.filter((hex) => !homes.includes(hex)),
      within(crossroads, 1),
    ),
  );
  const rules = pick(random, ["original", "standard"]);
  const world = {
    rules,
    terrain,
    sites,
    nemeses,
    conflicts,
    roads: take(6),
    siteQuota: 27,
    ordealsOff: [],
    turn: 1 + below(random, 10),
  };
  return scenario({ ...world, fog: true, quick: random() < 0.2, secret: String(random()), red, blue, green }).state;
}

const WORLDLY_SKILLS = "elderRites beastRites weatherRites voidRites drawingBoard forager firesideTales".split(" ");

function midGameHero(random) {
  if (random() < 0.15) return { successorTurn: below(random, 14) };
  const hero = pick(random, Object.keys(PRESETS));
  const known = PRESETS[hero].skills;
  const skills = [...known, ...some(random, WORLDLY_SKILLS, 0.4).filter((skill) => !known.includes(skill))];
  return { hero, sheet: { skills, coins: below(random, 900), ...(random() < 0.3 && { hp: 5 }) } };
}

function midGameGod(random, at, land, meeting) {
  const age = pick(random, [0, 1, 2, 2]);
  const people = (chance) => ({ tribesman: 1 + below(random, 4), ...counts(random, age ? UNIT_IDS : [], chance, 2) });
  const slots = Object.keys(BUILDINGS).filter((kind) => BUILDINGS[kind].place === "slot");
  const village = {
    buildings: some(random, slots, random()),
    walls: pick(random, [null, null, "wood"]),
    wonders: some(random, ["stoneArmy", "colosseum", "titan"], 0.3),
  };
  const wealth = pick(random, [6, 30, 60]);
  return {
    at,
    age,
    ...midGameHero(random),
    race: pick(random, Object.keys(RACES)),
    quests: [
      {
        id: 1,
        of: { kind: "story", story: pick(random, Object.keys(STORIES)) },
        state: "offered",
        due: 12,
        mark: 0,
        verdict: null,
      },
    ],
    life: pick(random, [5, 25, 25]),
    units: people(0.4),
    stock: { ...counts(random, RESOURCES, 0.9, wealth), ...counts(random, GOODS.slice(5), 0.5, 4), food: wealth },
    technologies: some(random, Object.keys(TECHNOLOGIES), age * 0.3),
    parties: [land, land.filter((hex) => meeting.includes(hex))].map((hexes) => ({
      at: pick(random, hexes) ?? at,
      units: people(0.15),
      pack: { food: 12, ...counts(random, RESOURCES, 0.5, 20) },
    })),
    ...(age > 0 && { village, boats: below(random, 3) }),
    projects: [{ kind: age === 0 ? "village" : age === 1 ? "house" : "wonder", progress: 80, paid: { wood: 3 } }],
  };
}

function ordersFor(random, view, party) {
  const idle = { ...party?.units };
  return shuffled(random, party ? jobsOf(view, party) : []).flatMap(({ task, target, capacity }) => {
    const unit = pick(
      random,
      TASKS[task].workers.filter((worker) => idle[worker] > 0),
    );
    if (!unit) return [];
    const count = 1 + below(random, Math.min(idle[unit], capacity));
    idle[unit] -= count;
    return { task, target, unit, count };
  });
}

/** For each type of command: its weight, and a guess at its fields. */
function guessesFor(random, view) {
  const { me, atlas } = view;
  const one = (items) => pick(random, items);
  const idIn = (items) => one(items)?.id ?? 0;
  const party = random() < 0.3 ? escortOf(me) : one(travellersOf(me));
  const { id = 0, hex = east(0), units = {} } = party ?? {};
  const home = one(homeHexes(me)) ?? hex;
  const offer = one(view.offers);
  return {
    market: [2, () => ({ give: one(RESOURCES.slice(1)), get: one(RESOURCES) })],
    recruit: [4, () => ({ unit: one(UNIT_IDS), at: home, ...(random() < 0.5 && { from: one(UNIT_IDS) }) })],
    raiseLife: [1, () => ({})],
    build: [
      8,
      () => ({
        building: one(Object.keys(BUILDINGS)),
        hex: one([home, one(within(hex, 1))]),
        price: one([0, 0, 1, "upgrade"]),
      }),
    ],
    cancel: [0.3, () => ({ project: idIn(me.projects) })],
    expand: [2, () => ({ settlement: idIn(me.settlements), hex: one(neighbours(home)) })],
    summon: [1, () => ({})],
    disband: [0.5, () => ({ party: id, unit: one(Object.keys(units)) ?? "slave" })],
    split: [2, () => ({ party: id, units: counts(random, Object.keys(units), 0.6, 2), hero: random() < 0.5 })],
    merge: [3, () => ({ party: id, with: idIn(me.parties) })],
    load: [1.5, () => ({ party: id, pack: counts(random, GOODS, 0.2, 9), boats: below(random, 2) })],
    march: [3, () => ({ party: id, to: one(within(hex, 4)), ford: random() < 0.7 })],
    walk: [4, () => ({ party: id })],
    enter: [4, () => ({ party: id, site: idIn(atlas.sites.filter((site) => within(hex, 1).includes(site.hex))) })],
    rally: [
      view.gatherings.length > 0 ? 6 : 2,
      () => {
        const near = (sites) => sites.filter((site) => within(hex, 1).includes(site.hex));
        const site = one(near(view.gatherings))?.site ?? idIn(near(atlas.sites));
        return { party: id, site: random() < 0.15 ? null : site };
      },
    ],
    joint: [
      view.joint?.conflict.prompt ? 40 : 0.3,
      () => {
        const choice = view.joint && random() < 0.9 && one(conflictChoices(view.joint.conflict));
        const insist = choice?.kind === "act" && random() < 0.5 && { insist: "power" };
        return { id: view.joint?.id ?? 0, choice: choice ? { ...choice, ...insist } : one(["auto", "auto", "manual"]) };
      },
    ],
    raid: [3, () => ({ party: id, target: one(quarriesOf(view))?.target ?? null })],
    escort: [1.5, () => ({ party: random() < 0.4 ? null : idIn(me.parties) })],
    conflict: [
      view.conflict?.prompt ? 200 : 0.1,
      () => ({ choice: (view.conflict && one(conflictChoices(view.conflict))) ?? { kind: "accept" } }),
    ],
    games: [1, () => ({ party: id })],
    archetype: [0.5, () => ({ archetype: one(ARCHETYPE_IDS) })],
    prepare: [0.5, () => ({ patterns: some(random, ARCHETYPES[me.hero?.prowess.archetype]?.lore ?? [], 0.4) })],
    ordeal: [
      me.ordeal && !me.ordeal.result ? 200 : 0.1,
      () => ({
        choice: (me.ordeal && one(resolverOf(me.ordeal.ordeal.kind).choices(view.ordeal))) ?? { kind: "accept" },
      }),
    ],
    quest: [0.5, () => ({ id: idIn(me.quests), step: one(["take", "take", "offer", "drop"]) })],
    aspire: [0.3, () => ({ to: (me.hero && one(ambitionsOf(me.hero))) ?? { kind: "favour", response: "learn" } })],
    recast: [0.1, () => ({ ...one(Object.values(PRESET_MAKINGS)) })],
    keepsake: [
      me.hero?.character.keepsakes.length ? 4 : 0.1,
      () => ({ id: one(me.hero?.character.keepsakes ?? [])?.id ?? "foxBrush", step: one(["carry", "leave", "mend"]) }),
    ],
    outfit: [
      1.5,
      () => {
        const [gear, slot] = [one(me.hero?.sheet.pack ?? []) ?? "dagger", one(SLOTS)];
        const bought = { kind: "buy", gear: one(Object.keys(BASIC_GEAR)) };
        const others = [{ kind: "sell", gear }, { kind: "restock" }, { kind: "equip", gear, slot }];
        return { change: one([bought, ...others, { kind: "unequip", slot }]) };
      },
    ],
    tent: [0.3, () => ({})],
    bond: [0.7, () => ({ with: one(bondTargets(view)), feeling: one([null, ...FEELING_PAIRS.flat()]) })],
    invent: [1, () => ({ invention: one(Object.keys(INVENTIONS)) })],
    rite: [
      2,
      () => ({
        rite: one(Object.keys(RITES)),
        by: one(["hero", "god"]),
        hex: one([hex, one(within(hex, 3))]),
        power: below(random, 2),
      }),
    ],
    offer: [
      1.5,
      () => ({ to: below(random, 3), give: counts(random, WARES, 0.25, 2), want: counts(random, WARES, 0.15, 2) }),
    ],
    withdraw: [0.4, () => ({ offer: idIn(me.offers) })],
    reply: [2, () => ({ from: offer?.from ?? 0, offer: offer?.id ?? 0, accept: random() < 0.8 })],
    assign: [3, () => ({ party: id, orders: ordersFor(random, view, party) })],
    policy: [
      0.7,
      () => ({
        stance: one(STANCES),
        champion: one([null, ...DUEL_TACTICS]),
        field: one(Object.keys(FIELDS)),
        battlePower: below(random, 3),
        researchDice: below(random, 3),
        cattleKept: below(random, 3),
        festivities: random() < 0.5,
      }),
    ],
    intervene: [2, () => ({ roll: idIn(me.tray), stars: 1 + below(random, 2) })],
    answer: [me.question ? 60 : 0.1, () => ({ choice: one(answersTo(view)) ?? "accept" })],
    rollWork: [1, () => ({})],
    acceptWork: [2, () => ({})],
    rollResearch: [me.phase === "research" ? 3 : 0.2, () => ({})],
    endTurn: [me.phase === "research" ? 6 : 0.5, () => ({})],
    undo: [1, () => ({})],
    playOn: [isOver(view.board) ? 60 : 0.1, () => ({})],
    resign: [0.02, () => ({})],
  };
}

/** A well-formed command of any type that is legal about nine times in ten. */
export function randomCommand(random, view, barred: string[] = []) {
  const guesses = Object.entries(guessesFor(random, view)).filter(([type]) => !barred.includes(type));
  const total = guesses.reduce((sum, [, [weight]]) => sum + weight, 0);
  for (;;) {
    let draw = random() * total;
    const [type, [, fields]] = guesses.find(([, [weight]]) => {
      draw -= weight;
      return draw <= 0;
    });
    const command = commandSchema.parse({ type, ...fields() });
    if (check(view, command).ok || random() < 0.05) return command;
  }
}

/** Random commands from random seats. A step with no `command` is a close. */
export function* randomSteps(random, start, steps: number) {
  let game = start;
  for (let step = 0; step < steps; step++) {
    const before = game;
    if (isReadyToClose(game)) {
      game = closeTurn(game);
      yield { before, after: game };
      continue;
    }
    const seat = (random() < 0.9 ? pick(random, seatsToPlay(game)) : undefined) ?? below(random, game.sections.length);
    const command = randomCommand(random, viewFor(game, seat));
    const result = applyCommand(game, seat, command);
    if (result.ok) game = result.value;
    yield { before, after: game, seat, command, result };
  }
}
