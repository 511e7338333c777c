import { describe, expect, test } from "vitest";
import { adviseGames } from "../../../shared/advice/hero/games.ts";
import { Outlook } from "../../../shared/advice/outlook.ts";
import { offerChampion } from "../../../shared/ai/champions.ts";
import { ARCHETYPE_IDS } from "../../../shared/content/duels/archetypes.ts";
import { CHALLENGERS } from "../../../shared/content/duels/challengers.ts";
import { DUELLIST_IDS, duellistOf } from "../../../shared/content/duels/duellists.ts";
import { GAMES_INTERVAL } from "../../../shared/content/duels/games.ts";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { scriptsOf } from "../../../shared/content/ordeals.ts";
import { designOf } from "../../../shared/gm/designs.ts";
import { BLANK_DESIGNS } from "../../../shared/gm/library/drafts.ts";
import { sum } from "../../../shared/kernel/counts.ts";
import { encounterDesignSchema } from "../../../shared/model/design.ts";
import { UNHURT } from "../../../shared/resolvers/duel/figures.ts";
import { duelOdds } from "../../../shared/resolvers/duel/odds.ts";
import { championOf } from "../../../shared/rules/duels/champions.ts";
import { markHero, progressOf, prowessAs } from "../../../shared/rules/duels/prowess.ts";
import { setupAgainst } from "../../../shared/rules/duels/rule.ts";
import { presetSheet } from "../../../shared/rules/hero/build.ts";
import { east, ordealAt, scenario, scenarioWhere } from "../../support/scenario.ts";

const ON = { ordealsOff: [] };
const challenged = (red = {}, id = "logBridge") => ({
  ...ON,
  sites: [ordealAt(east(1), "duel", id)],
  red: { hero: "hadra", ...red },
});
const fought = (god, command = "enter", fields = { site: 0 }) => {
  god.do(command, { party: 1, ...fields });
  return (god.me.ordeal.result ? god : god.answer("auto")).me.ordeal.result;
};
const fallIn = (god) => god.view.ordeal.ending.fall;
const championFor = ({ me, view }) => championOf(me, me.parties, view.board.turn);

describe("a challenger", () => {
  test("beaten, pays the reward and a level, and is gone", () => {
    const game = scenarioWhere(challenged(), ({ red }) => fought(red).hasWon);
    expect([game.red.stock, game.red.me.hero.levelsOwed]).toEqual([{ food: 26, wood: 13 }, 1]);
    expect(game.endTurn().land.sites).toEqual([]);
  });

  test("who wins takes the forfeit and waits, and the hero's wounds heal by the turn", () => {
    const game = scenarioWhere(challenged(), ({ red }) => !fought(red).hasWon && fallIn(red) === "incapacitated");
    const { red } = game;
    expect([red.stock.food, red.settle().refusal("enter", { party: 1, site: 0 })]).toEqual([17, "alreadyTried"]);
    expect(championFor(red).wounds.minor).toBeGreaterThan(9);
    expect(game.endTurn().red.refusal("enter", { party: 1, site: 0 })).toBeNull();
    game.endTurn(3);
    expect(championFor(red).wounds).toEqual(UNHURT);
  });

  test("an illegal choice gets its reason, and Power that is spent is the god's", () => {
    const { red } = scenarioWhere(challenged(), ({ red }) => {
      const choice = { kind: "act", move: "strike", fortune: false };
      red.do("enter", { party: 1, site: 0 });
      return !red.refusal("ordeal", { choice }) && red.do("ordeal", { choice }).view.ordeal.prompt?.kind === "power";
    });
    expect(red.attempt("ordeal", { choice: { kind: "defend", dodge: true, fortune: false } }).message).toBe(
      "It is time to say whether to spend Power.",
    );
    const left = red.me.power - red.view.ordeal.prompt.cost;
    expect(red.do("ordeal", { choice: { kind: "power", spend: true } }).me.power).toBe(left);
  });

  test("a party with no hero sends its best, who can die unless alone", () => {
    const sent = (units) => championFor(scenario({ red: { units } }).red).duellist.name;
    expect(
      [
        { slave: 1, farmer: 1 },
        { tribesman: 4, warrior: 1 },
        { champion: 1, chariot: 1 },
      ].map(sent),
    ).toEqual(["Farmer", "Warrior", "Champion"]);
    const left = (units) =>
      scenarioWhere(challenged({ hero: undefined, units }), ({ red }) => !fought(red).hasWon && fallIn(red) === "dead")
        .red.units;
    expect([left({ tribesman: 2, warrior: 1 }), left({ warrior: 1 })]).toEqual([{ tribesman: 2 }, { warrior: 1 }]);
  });

  test("there is one for each archetype and beast, and each level is harder than the last", () => {
    const scripts = Object.values(CHALLENGERS);
    expect(scripts.map(({ foe }) => foe.base).sort()).toEqual([...DUELLIST_IDS].sort());
    const mean = (items, figureOf) => sum(items, figureOf) / items.length;
    const beaten = (script) =>
      mean(ARCHETYPE_IDS, (base) =>
        duelOdds(setupAgainst(script, { duellist: duellistOf({ base }), wounds: UNHURT, power: 0 }), 10),
      );
    const [first, second, third] = [1, 2, 3].map((level) =>
      mean(
        scripts.filter((script) => script.level === level),
        beaten,
      ),
    );
    expect([first > 0.75, second < first - 0.1, third < second - 0.1, third > 0.25]).toEqual([true, true, true, true]);
  });
});

test("no duellist or challenger shares an id with another foe that `odds` takes", () => {
  const ids = [
    ...DUELLIST_IDS,
    ...[CHALLENGERS, CREATURES, CONFLICT_ENCOUNTERS, scriptsOf("trial")].flatMap(Object.keys),
  ];
  const duelling = [...DUELLIST_IDS, ...Object.keys(CHALLENGERS)];
  expect(duelling.filter((id) => ids.indexOf(id) !== ids.lastIndexOf(id))).toEqual([]);
});

describe("the hero", () => {
  const marked = (hero, fields) => markHero(hero, { wounds: UNHURT, fortune: 0, rolls: 0, fall: null, ...fields }, 1);
  const knight = () => ({ sheet: presetSheet("hadra"), prowess: prowessAs("knight") });

  test("duels by class and race with nothing to fill in, and may choose again until the first duel", () => {
    const { red } = scenario(challenged({ race: "orc" }));
    expect(championFor(red).duellist).toMatchObject({ name: red.sheet.name, traits: ["rage"] });
    expect(championFor(red.do("archetype", { archetype: "priest" })).duellist.fortune).toBe(5);
    fought(red);
    expect(red.settle().attempt("archetype", { archetype: "knight" }).message).toMatch(/first duel has settled/);
  });

  test("prepares only patterns of their own lore, within their Capacity", () => {
    const { red } = scenario(challenged());
    const reason = (...patterns) => red.attempt("prepare", { patterns }).message;
    red.do("archetype", { archetype: "knight" });
    expect(reason("ward")).toBe("A Knight prepares no patterns.");
    red.do("archetype", { archetype: "paladin" });
    expect([reason("firestorm"), reason("ward", "mending")]).toEqual([
      "A Paladin does not know Firestorm.",
      "A Paladin has room for patterns of size 3 in all.",
    ]);
    expect(championFor(red.do("prepare", { patterns: ["sunLance"] })).duellist.magic.patterns).toMatchObject([
      { id: "sunLance" },
    ]);
  });

  test("earns a check for two rolls and for a level, and rises on a win after the checks are full", () => {
    const hero = knight();
    const checks = [1, 2, 9].map((rolls) => marked(hero, { rolls }) && progressOf(hero).checks);
    expect(checks).toEqual([0, 1, 3]);
    hero.sheet = { ...hero.sheet, skills: [...hero.sheet.skills, hero.sheet.skills[0]] };
    marked(hero, { rolls: 2 });
    marked(hero, { fall: "incapacitated" });
    expect([hero.prowess.rank, progressOf(hero)]).toEqual([0, { checks: 5, needed: 5 }]);
    expect(marked(hero, {})).toEqual([`${hero.sheet.name} rises to rank 1 as a duellist, and learns Magic Weapon.`]);
    expect(progressOf(hero)).toEqual({ checks: 0, needed: 6 });
  });

  test("regains Fortune by how the duel ended, up to the archetype's own", () => {
    const left = (fall, fortune) => {
      const hero = knight();
      marked(hero, { fall, fortune });
      return hero.prowess.fortune;
    };
    expect([left(null, 0), left(null, 3), left("unconscious", -2), left("yielded", 1), left("dead", 3)]).toEqual([
      2, 3, -1, 1, 0,
    ]);
  });
});

describe("the Colosseum's games", () => {
  const ARENA = { age: 2, village: { wonders: ["colosseum"] } };
  const city = { ...ON, red: { ...ARENA, hero: "hadra", stock: { food: 90, wood: 90 } } };
  const bout = (god) => fought(god, "games", {});
  const refusal = (spec) => scenario(spec).red.attempt("games", { party: 1 }).message;

  test("need a Colosseum near, whoever built it, and duels turned on", () => {
    expect(refusal({ ...ON, red: { age: 2 } })).toMatch(/has a Colosseum/);
    expect(refusal({ ...ON, blue: { ...ARENA, at: east(1) } })).toBeUndefined();
    expect(refusal({ red: ARENA })).toBe("This game has no duels.");
  });

  test("a win pays a purse and no level, and opens the next bout on the next turn", () => {
    const game = scenarioWhere(city, ({ red }) => bout(red).hasWon);
    const { red } = game;
    expect([red.stock.gold, red.me.hero.levelsOwed]).toEqual([3, 0]);
    expect(red.settle().attempt("games", { party: 1 }).message).toBe("Your next bout is on turn 2.");
    expect(game.endTurn().red.do("games", { party: 1 }).me.ordeal.ordeal.script.name).toBe("The Noon Bout");
  });

  test("a defeat or the laurel ends the card", () => {
    const over = { season: 1, bout: 0, opens: 1 + GAMES_INTERVAL };
    const last = { ...city, red: { ...city.red, games: { season: 0, bout: 2, opens: 0 } } };
    expect(scenarioWhere(city, ({ red }) => !bout(red).hasWon).red.me.games).toEqual(over);
    expect(scenarioWhere(last, ({ red }) => bout(red).hasWon).red.me.games).toEqual(over);
  });

  test("the advisor and the AI enter them", () => {
    expect(adviseGames(new Outlook(scenario(city).red.view)).command).toEqual({ type: "games", party: 1 });
  });
});

describe("a raid", () => {
  const BLUE = { party: 1, target: { seat: 1, kind: "party", id: 1 } };
  const feud = (ours, theirs, world = ON) => ({
    ...world,
    red: { hero: "hadra", units: { warrior: 4 }, policy: { champion: ours, battlePower: 2 } },
    blue: { at: east(1), units: { warrior: 4 }, policy: { champion: theirs } },
  });
  const raided = (game) => {
    game.red.do("raid", BLUE);
    return game.endTurn();
  };
  const loser = (game) => raided(game).red.events("championRaid")[0].duel.ending;

  test("is a battle unless both gods and the game allow champions", () => {
    for (const spec of [feud("bold", null), feud(null, "bold"), feud("bold", "bold", {})]) {
      const { red } = raided(scenario(spec));
      expect([red.events("raid").length, red.events("championRaid")]).toEqual([1, []]);
    }
  });

  test("won by a champion takes the usual loot, and nobody else dies", () => {
    const { red, blue } = scenarioWhere(feud("bold", "wary"), (game) => {
      const { loser: side, fall } = loser(game);
      return side === 1 && fall === "dead";
    });
    const [event] = blue.events("championRaid");
    expect([event.loot.food, red.units, blue.units]).toEqual([8, { warrior: 4 }, { warrior: 3 }]);
    expect([event.notes, red.me.deeds.raids, red.me.hero.prowess.lastDuel]).toEqual([["Your warrior is dead."], 1, 1]);
    expect([blue.party().safeUntil > 2, blue.me.dealings[0].kind]).toEqual([true, "raid"]);
    expect(event.duel.fighters.map(({ power }) => power)).toEqual([0, 0]);
  });

  test("lost by a champion takes nothing", () => {
    const { red, blue } = scenarioWhere(feud("bold", "bold"), (game) => loser(game).loser === 0);
    expect([red.events("championRaid")[0].loot, red.units, blue.units]).toEqual([{}, { warrior: 4 }, { warrior: 4 }]);
  });

  test("the AI offers a champion only when outmatched or when its hero leads", () => {
    const offered = (god) => offerChampion({ view: god.view })?.command.champion;
    const town = (units) =>
      scenario({ ...ON, red: { age: 1, units }, blue: { at: east(2), age: 1, villages: [], units: { warrior: 5 } } })
        .red;
    const leading = scenario(feud(null, null)).red.do("raid", BLUE);
    expect([town({ warrior: 1 }), town({ warrior: 9 }), leading].map(offered)).toEqual([
      "measured",
      undefined,
      "measured",
    ]);
  });
});

describe("the GM", () => {
  test("can open every ready duel in the composer", () => {
    for (const id of Object.keys(CHALLENGERS))
      expect(encounterDesignSchema.safeParse(designOf({ kind: "ordeal", of: "duel", id })).error).toBeUndefined();
  });

  test("writes a duel, calls a god to it, and rules on it", () => {
    const design = {
      ...BLANK_DESIGNS.duel,
      foe: { base: "priest", name: "Old Nan", race: "troll", rank: -3, fortune: 0 },
    };
    const game = scenario({ ...ON, gm: true, red: { hero: "hadra" } });
    game.gm("spawn", { what: { kind: "design", design }, hex: east(3) }).gm("callToOrdeal", { site: 0, seat: 0 });
    const rule = (ruling) => game.gm("ruleOnOrdeal", { seat: 0, ruling }).red.view.ordeal;
    expect(rule("thwart").fighters[1]).toMatchObject({ fortune: 1, duellist: { name: "Old Nan" } });
    expect([rule("wary").fighters[1].tactic, game.gmRefusal("ruleOnOrdeal", { seat: 0, ruling: "wary" })]).toEqual([
      "wary",
      "because",
    ]);
    expect([rule("win").prompt, game.red.stock.gold]).toEqual([null, 4]);
  });
});
