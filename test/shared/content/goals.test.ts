import { describe, expect } from "vitest";
import { GOALS } from "../../../shared/content/goals.ts";
import { TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { testEach } from "../../support/content.ts";
import { east, order, scenario, scenarioWhere, workRolled } from "../../support/scenario.ts";

const paid = (game, id) => game.red.events("goal").find(({ goal }) => goal === id)?.xp;

/** Every other goal counts as met already, so that no ceiling is in the way. */
const aiming = (id, age, god) => ({ age, goals: Object.keys(GOALS).filter((goal) => goal !== id), ...god });

/** The goal pays `xp`, once and only in its age, to the god who has `met` it, and to none who fall `short`. */
const held = (id, age, xp, met, ...short) => ({
  [id]() {
    const closed = (god, inAge = age) => scenario({ red: aiming(id, inAge, god) }).endTurn();
    const game = closed(met);
    expect([paid(game, id), game.red.me.xp]).toEqual([xp, age * 10 + xp]);
    expect(game.endTurn().red.me.xp).toBe(age * 10 + xp);
    for (const god of short) expect(paid(closed(god), id)).toBeUndefined();
    expect(paid(closed(met, (age + 1) % 3), id)).toBeUndefined();
  },
});

/** A stock that holds these goods after three people's upkeep. */
const left = ({ food = 10, wood = 10, ...rest }) => ({ stock: { food: food + 3, wood: wood + 1, ...rest } });
const houses = (count, walls = null) => ({ village: { buildings: Array(count).fill("house"), walls } });
const knowing = (...technologies) => ({ technologies });
const ALL = Object.keys(TECHNOLOGIES);
const ARMY = { units: { champion: 9 } };

const raid = (id, age) => () => {
  const game = scenario({ red: aiming(id, age, ARMY), blue: { at: east(1) } });
  game.red.do("raid", { party: 1, target: { seat: 1, kind: "party", id: 1 } });
  expect(paid(game.endTurn(), id)).toBe(2);
};

function paidFor(id, age, encounter) {
  const game = scenario({ sites: [{ kind: "encounter", encounter, hex: east(1) }], red: aiming(id, age, ARMY) });
  game.red.do("enter", { party: 1, site: 0 });
  return paid(game.endTurn(), id);
}

/** A goal of the Classical Age that only the standard rules have. `deed` is the last step to it. */
const added = (id, xp, god, deed = (game) => game, world = {}) => ({
  [id]() {
    const paidUnder = (rules) => {
      const game = scenario({ rules, ...world, red: aiming(id, 2, god) });
      deed(game);
      return paid(game.endTurn(), id);
    };
    expect(["original", "standard"].map(paidUnder)).toEqual([undefined, xp]);
  },
});

describe("goals", () =>
  testEach(GOALS, {
    ...held("fiveTribesmen", 0, 3, { units: { tribesman: 5 } }, { units: { tribesman: 4 } }),
    ...held("sevenTribesmen", 0, 3, { units: { tribesman: 7 } }, { units: { tribesman: 6 } }),
    ...held("storedFood", 0, 3, left({ food: 30 }), left({ food: 29 })),
    ...held(
      "village",
      0,
      7,
      { projects: [{ kind: "village", progress: 100 }] },
      { projects: [{ kind: "village", progress: 95 }] },
    ),
    mammoth() {
      const red = aiming("mammoth", 0, { units: { tribesman: 9 }, orders: [order("huntMammoth", 9, "tribesman", 0)] });
      const spec = { red, sites: [{ kind: "mammoth", hex: east(1) }] };
      const game = scenarioWhere(spec, (tried) => tried.endTurn().red.events("hunt")[0].food > 0);
      expect(paid(game, "mammoth")).toBe(1);
    },
    ...added("greatPeople", 1, { units: { tribesman: 15 } }),
    ...added("learning", 3, knowing(...ALL.slice(0, 9))),
    ...added("highway", 2, { deeds: { roads: 3 }, projects: [{ kind: "road", hex: east(1), progress: 100 }] }),
    ...added("merchant", 1, { deeds: { barters: 4 }, village: { buildings: ["market"] } }, ({ red }) =>
      red.do("market", { give: "wood", get: "food" }),
    ),
    ...added("warlord", 4, ARMY, ({ red }) => red.do("raid", { party: 1, target: { seat: 1, kind: "party", id: 1 } }), {
      blue: { at: east(1) },
    }),
    ...added("legend", 4, { deeds: { hardEncounters: 3 } }),
    stoneRaid: raid("stoneRaid", 0),
    firstEncounter() {
      expect(["honeyTree", "wolfDen"].map((site) => paidFor("firstEncounter", 0, site))).toEqual([2, 2]);
    },

    ...held("tenPeople", 1, 3, { units: { miner: 8, chariot: 1 } }, { units: { miner: 9 } }),
    ...held(
      "fiveTrades",
      1,
      3,
      { units: { tribesman: 1, miner: 1, farmer: 1, lumberjack: 1, archer: 1 } },
      { units: { tribesman: 2, miner: 1, farmer: 1, lumberjack: 1 } },
    ),
    ...held("storedMetal", 1, 3, left({ metal: 15 }), left({ metal: 14 })),
    ...held(
      "storedTimber",
      1,
      3,
      left({ wood: 20, stone: 20 }),
      left({ wood: 19, stone: 20 }),
      left({ wood: 20, stone: 19 }),
    ),
    ...held("threeBuildings", 1, 3, houses(3), houses(2, "wood")),
    ...held("sixBuildings", 1, 6, houses(6), houses(5)),
    firstAnimal() {
      const red = aiming("firstAnimal", 1, { orders: [order("tame", 1, "tribesman", 0)] });
      const spec = { red, sites: [{ kind: "herd", animal: "dogs", hex: east(1) }] };
      expect([0, 1].map((stars) => paid(workRolled(spec, stars).endTurn(), "firstAnimal"))).toEqual([undefined, 1]);
    },
    bronzeRaid: raid("bronzeRaid", 1),
    hardEncounter() {
      const lairs = ["wolfDen", "catRocks", "griffinEyrie"];
      expect(lairs.map((lair) => paidFor("hardEncounter", 1, lair))).toEqual([undefined, 2, 2]);
    },

    ...held("twoVillages", 2, 2, { villages: [{}, { hexes: [east(3)] }] }, {}),
    ...held("town", 2, 1, houses(4, "wood"), houses(3, "wood"), houses(4)),
    ...held("city", 2, 4, houses(8, "stone"), houses(7, "stone"), houses(8, "wood")),
    ...held("fiveSoldiers", 2, 2, { units: { warrior: 3, archer: 2 } }, { units: { chariot: 4, tribesman: 1 } }),
    ...held("storedGold", 2, 2, left({ gold: 20 }), left({ gold: 19 })),
    ...held(
      "greatStores",
      2,
      4,
      left({ wood: 50, stone: 50, metal: 25 }),
      left({ wood: 49, stone: 50, metal: 25 }),
      left({ wood: 50, stone: 49, metal: 25 }),
      left({ wood: 50, stone: 50, metal: 24 }),
    ),
    ...held(
      "wonder",
      2,
      5,
      { projects: [{ kind: "wonder", progress: 100 }] },
      { projects: [{ kind: "wonder", progress: 98 }] },
    ),
    ...held("everyField", 2, 2, knowing("medicine", "architecture", "ships", "slavery"), knowing(...ALL.slice(0, 12))),
    ...held("wholeField", 2, 3, knowing(...ALL.slice(0, 4)), knowing(...ALL.slice(1, 7))),
    ...held("allTechnologies", 2, 6, knowing(...ALL), knowing(...ALL.slice(1))),
  }));
