import { describe, expect, test } from "vitest";
import { playSeat } from "../../../../shared/ai/table.ts";
import { DUNGEONS } from "../../../../shared/content/fabula/dungeons.ts";
import { awaitedIn, changeJoint, resumeJoints, timeOutJoint } from "../../../../shared/engine/joints.ts";
import { stateHash } from "../../../../shared/engine/state-hash.ts";
import { timeOut } from "../../../../shared/engine/time-out.ts";
import { automaticChoice } from "../../../../shared/resolvers/fabula/automatic.ts";
import { noKnowledge } from "../../../../shared/resolvers/fabula/knowledge.ts";
import { SAVE_FORMAT } from "../../../../shared/saves/format.ts";
import { openSave } from "../../../../shared/saves/open.ts";
import { changedParts } from "../../../../shared/saves/parts.ts";
import { conflictAt, dungeonAt, east, lairAt, nemesis, scenario, scenarioWhere } from "../../../support/scenario.ts";

const SITE = east(1);
const company = { units: { tribesman: 4 }, stock: { food: 90, wood: 40 } };
const spec = (more = {}) => ({
  sites: [conflictAt(SITE)],
  ...more,
  red: { ...company, hero: "pell", ...more.red },
  blue: { ...company, hero: "ulm", at: east(2), ...more.blue },
});
const RALLY = { party: 1, site: 0 };

function open(game, gods = [game.red, game.blue]) {
  for (const god of gods) god.do("rally", RALLY);
  return game.endTurn();
}
const opened = (more = {}) => open(scenario(spec(more)));
const jointOf = (game) => game.state.joints[0];
const choose = (god, choice) => god.do("joint", { id: god.view.joint.id, choice });
const awaitedGod = (game) => [game.red, game.blue, game.green][awaitedIn(jointOf(game))[0]];
const foesOf = (conflict) => conflict.combatants.filter(({ side }) => side === "foes");

function finish(game) {
  for (const god of [game.red, game.blue]) if (god.view.joint && !god.view.joint.result) choose(god, "auto");
  return game;
}
const won = (more = {}) =>
  scenarioWhere(spec(more), (game) => {
    finish(open(game));
    return [game.red, game.blue].every(
      ({ view }) => view.joint.result.winner === "heroes" && !view.joint.result.fallen,
    );
  });
/** Plays on until `isDue` says so of the awaited god, or the conflict ends. */
function playUntil(game, isDue) {
  for (let god = awaitedGod(game); god; god = awaitedGod(game)) {
    if (isDue(god)) return true;
    choose(god, automaticChoice(god.view.joint.conflict));
  }
  return false;
}
function withAi(game, seat) {
  const { world } = game;
  const standings = world.board.standings.with(seat, { ...world.board.standings[seat], ai: "normal" });
  return { ...game, world: { ...world, board: { ...world.board, standings } } };
}

describe("a rally", () => {
  test("needs a party beside a peril, pins it, and can be called off even after the turn is ended", () => {
    const { red, blue } = scenario(spec({ blue: { at: east(3) } }));
    expect(blue.refusal("rally", RALLY)).toBe("outOfReach");
    red.do("rally", RALLY);
    expect(red.refusal("march", { party: 1, to: east(-2) })).toBe("rallying");
    expect(red.refusal("enter", RALLY)).toBe("rallying");
    expect(red.refusal("rally", RALLY)).toBe("oneRally");
    red.endTurn().do("rally", { party: 1, site: null });
    expect(blue.view.gatherings).toEqual([]);
  });

  test("is heard nearby and not far off, and can be answered by a god who has ended the turn", () => {
    const game = scenario(spec({ green: { at: east(12) } }));
    game.blue.endTurn();
    game.red.do("rally", RALLY);
    expect(game.blue.view.gatherings).toEqual([{ site: 0, hex: SITE, called: [0], fighting: [] }]);
    expect(game.green.view.gatherings).toEqual([]);
    open(game, [game.blue]);
    expect(stateHash(game.state)).toBe(stateHash(open(scenario(spec({ green: { at: east(12) } }))).state));
    expect([game.green.view.joint, game.green.view.gatherings]).toEqual([null, []]);
  });

  test("that nobody answers opens against the usual foes, and allies meet tougher ones", () => {
    const [solo, alone] = [scenario(spec()), scenario(spec())];
    solo.red.do("enter", RALLY);
    const usual = foesOf(solo.state.sections[0].secrets.conflict);
    const figures = (foes) => [foes.map(({ maxHp }) => maxHp), foes.reduce((all, { turns }) => all + turns, 0)];
    const [hp, turns] = figures(usual);
    expect(figures(foesOf(jointOf(open(alone, [alone.red])).conflict))).toEqual([hp, turns]);
    const tougher = [hp.map((one) => Math.round(one * 1.8)), turns + 2];
    expect(figures(foesOf(jointOf(opened()).conflict))).toEqual(tougher);

    expect(alone.blue.refusal("enter", RALLY)).toBe("underWay");
    open(alone, [alone.blue]);
    expect(figures(foesOf(jointOf(alone).conflict))).toEqual(tougher);
    expect(finish(alone).blue.view.joint.conflict.own.some(({ acted }) => acted)).toBe(true);
  });

  test("lapses if somebody clears the site first", () => {
    const game = scenarioWhere(spec(), ({ blue }) => blue.brave().result.isCleared);
    open(game, [game.red]);
    expect([game.state.joints, game.red.events("rallyLapsed").length, game.red.me.held]).toEqual([[], 1, null]);
  });
});

describe("a joint conflict", () => {
  test("holds its parties and heroes while turns go by", () => {
    const game = opened();
    const joint = jointOf(game);
    game.state = timeOut(game.state, 0);
    game.endTurn(2);
    expect(jointOf(game)).toBe(joint);
    expect(game.red.refusal("march", { party: 1, to: east(-2) })).toBe("held");
    expect(game.red.refusal("split", { party: 1, units: { tribesman: 1 } })).toBe("held");
    expect(game.red.refusal("escort", { party: null })).toBe("heroHeld");
    expect(game.red.refusal("tent")).toBe("heroHeld");
  });

  test("asks the gods in turn, each for their own fighters only", () => {
    const game = opened();
    const [first, other] = awaitedGod(game) === game.red ? [game.red, game.blue] : [game.blue, game.red];
    const { id, step } = jointOf(game);
    const guard = (seat) => ({ id, choice: { kind: "act", actor: `hero:${seat}`, move: "guard", targets: [] } });
    expect(other.refusal("joint", guard(other.seat))).toBe("notYourChoice");
    expect(first.refusal("joint", guard(other.seat))).toBe("because");
    const attack = automaticChoice(first.view.joint.conflict);
    expect(first.refusal("joint", { id, choice: { ...attack, helpers: [`warband:${other.seat}`] } })).toBe("because");
    first.endTurn().do("joint", guard(first.seat));
    expect([awaitedIn(jointOf(game)), jointOf(game).step]).toEqual([[other.seat], step + 1]);
  });

  test("takes Power from the god who spends it, and undo does not give it back", () => {
    const canSpend = (god) =>
      god.seat === 1 && !god.refusal("joint", { id: god.view.joint.id, choice: { kind: "power" } });
    const game = scenarioWhere(spec({ red: { power: 1 }, blue: { power: 3 } }), (one) =>
      playUntil(open(one), canSpend),
    );
    expect([game.red, game.blue].map(({ view }) => view.joint.conflict.power)).toEqual([1, 3]);
    choose(game.blue.do("policy", { cattleKept: 1 }), { kind: "power" });
    expect([game.red.me.power, game.blue.me.power, game.blue.view.canUndo]).toEqual([1, 2, false]);
  });

  test("in tactical play awaits everyone at once, and a posted action spends its own god's Power", () => {
    const post = (god, more) => {
      while (god.view.joint.conflict.prompt?.kind === "turn" && god.view.joint.conflict.round === 1)
        choose(god, { ...automaticChoice(god.view.joint.conflict), ...more });
    };
    const tactical = spec({ conflicts: { tactical: true }, red: { power: 4 }, blue: { power: 4 } });
    expect(awaitedIn(jointOf(open(scenario(tactical))))).toEqual([0, 1]);
    const game = scenarioWhere(tactical, (one) => {
      post(open(one).red, { insist: "power" });
      expect([awaitedIn(jointOf(one)), one.red.me.power]).toEqual([[1], 4]);
      post(one.blue, {});
      return one.red.me.power < 4;
    });
    expect(game.blue.me.power).toBe(4);
  });

  test("pays each god a share at the close, once, as it was shown", () => {
    const game = won();
    const shown = [game.red, game.blue].map(({ view }) => view.joint.result);
    expect(shown.map(({ rewards }) => rewards)).toEqual([0, 1].map(() => [{ goods: { food: 5 }, coins: 30 }]));
    const { coins } = game.red.sheet;
    game.endTurn();
    expect([game.red, game.blue].map((god) => god.events("conflict")[0].result)).toEqual(shown);
    expect([game.state.joints, game.land.sites, game.red.me.held]).toEqual([[], [], null]);
    expect([game.red.me.hero.levelsOwed, game.blue.me.hero.levelsOwed]).toEqual([1, 1]);
    game.endTurn();
    expect([game.red.sheet.coins, game.red.me.deeds.encounters, game.blue.me.deeds.encounters]).toEqual([
      coins + 30,
      1,
      1,
    ]);
    expect(game.red.population).toBe(4 - (shown[0].lost.tribesman ?? 0));
  });

  test("deals out odd spoils whole, and gear to one hero", () => {
    const game = won({ sites: [conflictAt(SITE, "stolenVoices")] });
    const [red, blue] = [game.red, game.blue].map(({ view }) => view.joint.result.rewards[0]);
    expect([red, blue]).toEqual([
      { goods: { gold: 2, metal: 4 }, units: { tribesman: 1 }, coins: 75, gear: "hawkFeather" },
      { goods: { gold: 2, metal: 4 }, coins: 75 },
    ]);
  });

  test("drives a Villain off once, and gives each hero two levels", () => {
    const game = won({ sites: [lairAt(SITE, nemesis())], nemeses: [nemesis()] }).endTurn();
    expect(game.state.world.nemeses[0].meetings).toBe(1);
    for (const { me } of [game.red, game.blue]) expect([me.hero.levelsOwed, me.villainsMet]).toEqual([2, ["orrach"]]);
    expect(game.land.sites).toEqual([]);
  });

  test("in a dungeon is fought in the foremost god's room, and the allies may rally for the next", () => {
    const game = won({ sites: [dungeonAt(SITE)] });
    open(game);
    expect(jointOf(game).encounter).toBe(DUNGEONS.kilnTown.rooms[1]);
    const led = opened({ sites: [dungeonAt(SITE)], blue: { delves: [{ site: 0, room: 1, danger: 0 }] } });
    expect(jointOf(led).encounter).toBe(DUNGEONS.kilnTown.rooms[1]);
  });

  test("frees a god who flees at the next close, with no spoils, and goes on without them", () => {
    const game = scenarioWhere(spec(), (one) => {
      if (!playUntil(open(one), ({ seat, view }) => seat === 1 && view.joint.conflict.prompt.kind === "turn")) return;
      const [actor] = one.blue.view.joint.conflict.prompt.ready;
      return choose(one.blue, { kind: "act", actor, move: "flee", targets: [] }).view.joint.result;
    });
    game.endTurn();
    expect(game.blue.events("conflict")[0].result).toMatchObject({ how: "flight", rewards: [], isCleared: false });
    expect([game.blue.me.held, game.blue.view.joint, awaitedIn(jointOf(game))]).toEqual([null, null, [0]]);
    open(game, [game.blue]);
    expect([game.blue.view.joint.result, game.blue.view.joint.conflict.own.length]).toEqual([null, 2]);
  });

  test("goes on when a member resigns or starves", () => {
    const game = opened({ green: {} });
    const leaver = awaitedGod(game).do("resign");
    expect(awaitedIn(jointOf(game))).toEqual([1 - leaver.seat]);
    expect(jointOf(game.endTurn()).members.map(({ seat }) => seat)).toEqual([1 - leaver.seat]);

    const famine = opened({ blue: { units: { tribesman: 1 }, stock: { food: 1, wood: 9 } } }).endTurn();
    expect([famine.blue.me.timesWipedOut, famine.blue.me.held, awaitedIn(jointOf(famine))]).toEqual([1, null, [0]]);
  });

  test("times out a round at most at a time, with no Power spent", () => {
    const game = opened();
    const power = game.red.me.power;
    while (awaitedIn(jointOf(game)).length > 0) {
      const { id, step, conflict } = jointOf(game);
      game.state = timeOutJoint(game.state, id);
      expect([jointOf(game).step, jointOf(game).conflict.round <= conflict.round + 1]).toEqual([step + 1, true]);
    }
    expect([game.red.view.joint.result !== null, game.red.me.power]).toEqual([true, power]);
  });

  test("plays an AI's fighters itself, and the AI's own turn leaves it alone", () => {
    const game = opened();
    const { seat } = awaitedGod(game);
    expect(resumeJoints(game.state)).toBe(game.state);
    const handed = withAi(game.state, seat);
    const moves = [];
    expect(playSeat(handed, seat, (move) => moves.push(move)).joints).toBe(handed.joints);
    expect(moves.filter(({ refusal, error }) => refusal || error)).toEqual([]);
    expect(awaitedIn(resumeJoints(handed).joints[0])).toEqual([1 - seat]);
  });

  test("can pause for the foes' choices, which a time-out then makes", () => {
    const game = opened();
    const { id } = jointOf(game);
    game.state = changeJoint(game.state, id, (joint) => Object.assign(joint, { pausesForFoes: true }));
    playUntil(game, () => false);
    expect([jointOf(game).conflict.prompt.side, game.red.view.joint.conflict.prompt]).toEqual(["foes", null]);
    expect(timeOutJoint(game.state, id).joints[0].conflict.prompt.side).toBe("heroes");
  });

  test("pools what the allies know, and shows no more of a foe, nor an ally's sheet", () => {
    const foesSeenBy = ({ view }) => view.joint.conflict.seen.filter(({ side }) => side === "foes");
    const game = opened();
    expect(foesSeenBy(game.red).map(({ vitals, attributes }) => vitals ?? attributes)).not.toContainEqual(
      expect.anything(),
    );
    expect(game.red.view.joint.conflict.own.map(({ id }) => id)).toEqual(["hero:0", "warband:0"]);
    const [{ kind }] = foesOf(jointOf(game).conflict);
    const learned = opened({ blue: { lore: { [kind]: { ...noKnowledge(), study: 10 } } } });
    expect(foesSeenBy(learned.red)[0]).toMatchObject({ study: 10, attributes: null });
  });

  test("is saved as a part of its own", () => {
    const game = opened();
    const before = game.state;
    choose(awaitedGod(game), automaticChoice(awaitedGod(game).view.joint.conflict));
    expect(Object.keys(changedParts(before, game.state))).toEqual(["joints"]);
    const save = { format: SAVE_FORMAT, parts: changedParts(null, game.state) };
    expect(openSave(save)).toEqual(game.state);
  });
});
