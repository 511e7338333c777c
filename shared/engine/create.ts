import { adviseTrait } from "../advice/answers.ts";
import { VILLAIN_ARRIVES } from "../content/adventure.ts";
import { bannerOf } from "../content/banners.ts";
import { GOD_COUNT, LIFE_PLUS_POWER, SIGHT, STARTING_LIFE, STARTING_STOCK, STARTING_UNITS } from "../content/basics.ts";
import { PRESETS } from "../content/fabula/presets.ts";
import { ULTIMA_POINTS, VILLAINS } from "../content/fabula/villains.ts";
import { RACES, type RaceId } from "../content/races.ts";
import { RULE_SETS } from "../content/rule-sets.ts";
import { TEMPERAMENTS } from "../content/temperaments.ts";
import { keysOf } from "../kernel/counts.ts";
import { distanceToNearest, within } from "../kernel/hex.ts";
import { below, pick, shuffled, streamFor } from "../kernel/random.ts";
import { type Game, noSecrets, type World } from "../model/game.ts";
import type { God } from "../model/god.ts";
import { raiseHero } from "../rules/adventure/company.ts";
import { draftSheet } from "../rules/hero/build.ts";
import { type GameOptions, type GodOptions, startingTraitCount } from "../rules/options.ts";
import { addParty } from "../rules/tribe/people.ts";
import { freshTurn } from "../rules/tribe/phases.ts";
import { look } from "../rules/tribe/rolls.ts";
import { STANDARD_SETTINGS } from "../vocabulary/fabula/scene.ts";
import { generateWorld } from "../world/generate.ts";
import { kindsIn, withFirstOrdeals } from "../world/ordeals.ts";
import { perilsNear } from "../world/perils.ts";
import { blankAtlas } from "../world/sight.ts";
import { populateSite } from "../world/sites.ts";
import { followAdvice } from "./advance.ts";
import { openTurn } from "./open-turn.ts";
import { draftFor } from "./view.ts";

/** Beyond this many hexes from every start, what would be a lair is drawn from these. */
const HOMELANDS = 5;
const FAR_PERILS = ["lair", "conflict", "conflict", "dungeon"] as const;

/** Gives those who chose no banner, or no colour, the first that are free. */
function filledIn(chosen: (number | undefined)[]): (number | undefined)[] {
  const free = Array.from({ length: GOD_COUNT.max }, (_, index) => index).filter((index) => !chosen.includes(index));
  return chosen.map((index) => index ?? free.shift());
}

/** `seed` makes the map and draws the races. `secret` keys the dice, and must be unguessable in a real game. */
export function createGame(options: Omit<GameOptions, "seed">, seed: string, secret: string): Game {
  const { rules, size, quick, gods, conflicts = STANDARD_SETTINGS, openMap = false, ordealsOff = [] } = options;
  const { terrain, starts, sites } = generateWorld({ seed, size, gods: gods.length });
  const unclaimed = shuffled(streamFor(seed, "races"), keysOf(RACES)).filter(
    (id) => !gods.some(({ race }) => race === id),
  );
  const temperaments = shuffled(streamFor(seed, "temperaments"), keysOf(TEMPERAMENTS));
  const { min, max, usual } = STARTING_LIFE;
  const [banners, colours] = [filledIn(gods.map(({ banner }) => banner)), filledIn(gods.map(({ colour }) => colour))];
  const seats = gods.map((god, seat) => ({
    ...god,
    race: god.race ?? unclaimed[seat % unclaimed.length] ?? "human",
    life: god.life ?? (god.ai ? min + below(streamFor(seed, "life", seat), max - min + 1) : usual),
    temperament: god.temperament ?? temperaments[seat % temperaments.length] ?? "builder",
    banner: banners[seat] ?? seat,
    colour: colours[seat] ?? seat,
  }));
  const random = streamFor(seed, "sites");
  const seeds = [
    ...sites.map((site) => ({
      ...site,
      kind:
        site.kind === "lair" && distanceToNearest(site.hex, starts) > HOMELANDS
          ? (pick(random, FAR_PERILS) ?? site.kind)
          : site.kind,
    })),
    ...perilsNear(
      terrain,
      starts,
      sites.map(({ hex }) => hex),
      random,
    ),
  ];
  const presets = shuffled(streamFor(seed, "heroes"), keysOf(PRESETS)).filter(
    (id) => !gods.some(({ hero }) => hero === id),
  );
  // Ids are dealt at random, so that they say nothing of where other sites lie.
  const wild = shuffled(random, seeds).map((site, id) => populateSite(id, site, terrain, random));
  const placed = withFirstOrdeals(wild, kindsIn({ ordealsOff }), { terrain, starts }, streamFor(seed, "ordeals"));
  const world: World = {
    secret,
    seed,
    setup: { rules, size, quick, conflicts, openMap, ordealsOff },
    board: {
      turn: 1,
      lastTurn: RULE_SETS[rules].turnLimit,
      standings: seats.map(({ name, race, banner, colour, ai, temperament }) => ({
        name: name ?? bannerOf(banner).god,
        race,
        banner,
        colour,
        ai,
        temperament,
        hero: null,
        xp: 0,
        age: 0,
        goals: [],
        wonders: [],
        out: false,
      })),
      wondersTaken: [],
      pacts: [],
      annals: [],
      outcome: null,
    },
    land: { ...blankAtlas(terrain), terrain, sites: placed },
    starts,
    siteQuota: placed.length,
    nextSiteId: placed.length,
    nemeses: shuffled(streamFor(secret, "villains"), keysOf(VILLAINS))
      .slice(0, gods.length)
      .map((villain, haunts) => ({
        villain,
        haunts,
        stage: "minor",
        ultima: ULTIMA_POINTS.minor,
        meetings: 0,
        returns: VILLAIN_ARRIVES,
      })),
    placed: [],
    briefings: [],
  };
  const unborn: Game = {
    world,
    sections: seats.map((god) => ({ god: newGod(god), atlas: blankAtlas(terrain), secrets: noSecrets(), undo: [] })),
    joints: [],
    gm: null,
  };
  const drafts = starts.map((start, seat) => {
    const draft = draftFor(unborn, seat);
    const { me } = draft;
    addParty(me, start, { ...STARTING_UNITS });
    const hero = gods[seat]?.hero ?? presets[seat] ?? "pell";
    raiseHero(me, draftSheet(typeof hero === "string" ? PRESETS[hero] : hero));
    look(draft, within(start, SIGHT.atStart));
    while (me.traits.length < startingTraitCount(rules, me.race)) me.traits.push(adviseTrait(rules, me));
    followAdvice(draft);
    return draft;
  });
  return openTurn(world, drafts);
}

export function newGod({ race, traits = [], life = STARTING_LIFE.usual }: GodOptions & { race: RaceId }): God {
  const power = LIFE_PLUS_POWER - life;
  return {
    race,
    traits: [...traits],
    life,
    innatePower: power,
    power,
    halfPower: false,
    age: 0,
    xp: 0,
    goals: [],
    deeds: {},
    stock: { ...STARTING_STOCK },
    parties: [],
    settlements: [],
    projects: [],
    boats: 0,
    research: {},
    technologies: [],
    offers: [],
    dealings: [],
    policy: {
      stance: "fallBack",
      battlePower: 0,
      champion: null,
      field: "science",
      researchDice: 0,
      festivities: false,
      cattleKept: 2,
      steward: true,
    },
    festive: false,
    stoneArmyWakes: 0,
    hero: null,
    successorTurn: null,
    sacrificed: [],
    lore: {},
    villainsMet: [],
    delves: [],
    ordealsMet: [],
    games: { season: 0, bout: 0, opens: 0 },
    quests: [],
    held: null,
    inventions: [],
    inventionsReady: {},
    blessings: [],
    ritesReady: {},
    nextOmen: 0,
    timesWipedOut: 0,
    out: false,
    nextId: 1,
    phase: "growth",
    aim: null,
    question: null,
    tray: [],
    fight: null,
    adventure: null,
    ordeal: null,
    thisTurn: freshTurn(),
    journal: [],
  };
}
