import { adviseTrait } from "../advice/answers.ts";
import { bannerOf } from "../content/banners.ts";
import { LIFE_PLUS_POWER, SIGHT, STARTING_LIFE, STARTING_STOCK, STARTING_UNITS } from "../content/basics.ts";
import { RACES, type RaceId } from "../content/races.ts";
import { RULE_SETS } from "../content/rule-sets.ts";
import { keysOf } from "../kernel/counts.ts";
import { within } from "../kernel/hex.ts";
import { shuffled, streamFor } from "../kernel/random.ts";
import type { Game, World } from "../model/game.ts";
import type { God } from "../model/god.ts";
import { type GameOptions, type GodOptions, startingTraitCount } from "../rules/options.ts";
import { addParty } from "../rules/tribe/people.ts";
import { freshTurn } from "../rules/tribe/phases.ts";
import { look } from "../rules/tribe/rolls.ts";
import { generateWorld } from "../world/generate.ts";
import { blankAtlas } from "../world/sight.ts";
import { populateSite } from "../world/sites.ts";
import { followAdvice } from "./advance.ts";
import { openTurn } from "./open-turn.ts";
import { draftFor } from "./view.ts";

/** `seed` makes the map and draws the races. `secret` keys the dice, and must be unguessable in a real game. */
export function createGame(options: Omit<GameOptions, "seed">, seed: string, secret: string): Game {
  const { rules, size, quick, gods } = options;
  const { terrain, starts, sites } = generateWorld({ seed, size, gods: gods.length });
  const unclaimed = shuffled(streamFor(seed, "races"), keysOf(RACES)).filter(
    (id) => !gods.some(({ race }) => race === id),
  );
  const seats = gods.map((god, seat) => ({ ...god, race: god.race ?? unclaimed[seat % unclaimed.length] ?? "human" }));
  const random = streamFor(seed, "sites");
  // Ids are dealt at random, so that they say nothing of where other sites lie.
  const placed = shuffled(random, sites).map((site, id) => populateSite(id, site, terrain, random));
  const world: World = {
    secret,
    seed,
    setup: { rules, size, quick },
    board: {
      turn: 1,
      lastTurn: RULE_SETS[rules].turnLimit,
      standings: seats.map(({ name, race, ai }, seat) => ({
        name: name ?? bannerOf(seat).god,
        race,
        ai,
        xp: 0,
        age: 0,
        goals: [],
        wonders: [],
        out: false,
      })),
      wondersTaken: [],
      annals: [],
      outcome: null,
    },
    land: { ...blankAtlas(terrain), terrain, sites: placed },
    starts,
    siteQuota: placed.length,
    nextSiteId: placed.length,
    briefings: [],
  };
  const unborn: Game = {
    world,
    sections: seats.map((god) => ({ god: newGod(god), atlas: blankAtlas(terrain), undo: [] })),
  };
  const drafts = starts.map((start, seat) => {
    const draft = draftFor(unborn, seat);
    const { me } = draft;
    addParty(me, start, { ...STARTING_UNITS });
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
    policy: {
      stance: "fallBack",
      battlePower: 0,
      field: "science",
      researchDice: 0,
      festivities: false,
      cattleKept: 2,
      steward: true,
    },
    festive: false,
    stoneArmyWakes: 0,
    timesWipedOut: 0,
    out: false,
    nextId: 1,
    phase: "growth",
    aim: null,
    question: null,
    tray: [],
    fight: null,
    thisTurn: freshTurn(),
    journal: [],
  };
}
