import { describe, expect, test } from "vitest";
import { playSeat } from "../../../shared/ai/table.ts";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { STEPS_KEPT } from "../../../shared/engine/joint-steps.ts";
import { timeOutJoint } from "../../../shared/engine/joints.ts";
import { awaitsGm, standInForGm } from "../../../shared/gm/waiting.ts";
import { conflictChoices } from "../../../shared/resolvers/fabula/choices.ts";
import { conflictView } from "../../../shared/resolvers/fabula/view.ts";
import { npcFromCreature } from "../../../shared/rules/npc/bestiary.ts";
import {
  awaitedGod,
  besidePeril,
  called,
  callOf,
  conflictOf,
  heroOf,
  jointOf,
  playStep,
  playUntil,
  run,
  runRefusal,
  sideOf,
  undo,
} from "../../support/gm-conflict.ts";
import { conflictAt, east, lairAt, nemesis, scenario, scenarioWhere } from "../../support/scenario.ts";

const OWN = [{ ...conflictAt(east(1)), runByGm: true }];
const VILLAIN = { sites: [lairAt(east(1), nemesis())], nemeses: [nemesis()] };
const [CREATURE] = Object.keys(CREATURES);
const ONE = { count: 1, rank: null, stage: null };
const CLOCK = {
  name: "The roof",
  text: "",
  owner: "heroes",
  size: 4,
  difficulty: 10,
  approaches: [{ name: "Pull", attributes: ["might", "might"] }],
  tick: 0,
  payoff: "victory",
};

const foeOf = (game) => sideOf(game, "foes")[0];
const isFoesTurn = ({ kind, side }) => kind === "turn" && side === "foes";
const isHeroesTurn = ({ kind, side }) => kind === "turn" && side === "heroes";
const seenBy = (god, id) => god.view.joint.conflict.seen.find((one) => one.id === id);
const lastWord = (god) => god.tidings.at(-1).text;
const auto = (game, god) => god.do("joint", { id: jointOf(game).id, choice: "auto" });
const reaching = (isDue, more = {}) =>
  scenarioWhere(besidePeril(more), (game) =>
    playUntil(game.gm("callGods", callOf(0, 1)), (prompt) => isDue(prompt, game)),
  );

describe("an encounter that the GM runs", () => {
  test("holds a god who enters until the close, and then stops for the GM at each of the foes' choices", () => {
    const game = scenario(besidePeril({ sites: OWN }));
    game.red.do("enter", { party: 1, site: 0 });
    expect([game.red.me.adventure, game.red.me.thisTurn.rally.site]).toEqual([null, 0]);
    game.blue.do("rally", { party: 1, site: 0 });
    expect(playUntil(game.endTurn(), isFoesTurn)).toBe(true);
    expect([awaitsGm(game.state), jointOf(game).members.length]).toEqual([true, 2]);
    expect(game.red.view.joint).toMatchObject({ isRunByGm: true, awaited: [] });
  });

  test("can be opened at once, and is then not entered again at the close", () => {
    const game = scenario(besidePeril({ sites: OWN }));
    game.red.do("enter", { party: 1, site: 0 });
    game.gm("callGods", callOf(0)).endTurn();
    expect([game.state.joints.length, sideOf(game, "heroes").length]).toEqual([1, 2]);
  });

  test("draws in an AI tribe, whose heroes play themselves against the GM", () => {
    const ai = { ai: "hard", units: { tribesman: 8 } };
    const game = scenario(besidePeril({ sites: OWN, turn: 3, red: ai, blue: { ...ai, at: east(12) } }));
    game.state = playSeat(playSeat(game.state, 0), 1);
    game.endTurn();
    expect(conflictOf(game).prompt.side).toBe("foes");
    game.state = playSeat(playSeat(game.state, 0), 1);
    playUntil(game.endTurn(), ({ side }) => expect(side).toBe("foes") && false);
    expect(conflictOf(game).ending).not.toBeNull();
  });
});

describe("a god's own conflict", () => {
  const entered = () =>
    scenarioWhere(besidePeril(), ({ blue }) => blue.do("enter", { party: 1, site: 0 }).view.conflict.prompt);

  test("goes on as it stood once the GM steps in, takes an ally, and pays once", () => {
    const game = entered();
    const { log, prompt, own } = game.blue.view.conflict;
    const { power } = game.blue.me;
    game.gm("stepIn", { seat: 1 });
    expect(game.blue.view).toMatchObject({ conflict: null, joint: { awaited: [1], conflict: { log, prompt, power } } });
    expect(game.blue.view.joint.conflict.own).toHaveLength(own.length);
    expect(playUntil(game, isFoesTurn)).toBe(true);
    run(game.gm("callGods", callOf(0)), "endConflict", { verdict: "victory" }).endTurn();
    const { hero, held } = game.blue.me;
    expect([game.land.sites, game.blue.events("conflict").length, hero.levelsOwed, held]).toEqual([[], 1, 1, null]);
  });

  test("cannot be stepped into once it is over, or beside a joint one", () => {
    const [over, crowded] = [entered(), entered().gm("callGods", callOf(0))];
    over.blue.autoResolve();
    const refusals = [over, crowded].map((game) => game.gmRefusal("stepIn", { seat: 1 }));
    expect([...refusals, over.gmRefusal("stepIn", { seat: 0 })]).toEqual(["because", "because", "noSuch"]);
  });
});

describe("a call", () => {
  test("reaches a far god who has ended the turn, and holds their party where it stands", () => {
    const game = scenario(besidePeril({ fog: true, blue: { at: east(12) } }));
    game.blue.endTurn();
    game.red.do("march", { party: 1, to: east(-1) });
    game.gm("callGods", callOf(0, 1));
    expect([game.blue.party().hex, game.blue.view.atlas.sites.length]).toEqual([east(12), 1]);
    expect(lastWord(game.blue)).toMatch(/^The GM calls you into a conflict/);
    expect([game.red.party().march, game.red.refusal("walk", { party: 1 }), game.red.refusal("undo")]).toEqual([
      null,
      "held",
      "nothingToUndo",
    ]);
  });

  test("can take the hero alone, and add a god to a conflict under way", () => {
    const game = scenario(besidePeril()).gm("callGods", { site: 0, gods: [{ seat: 0, party: null }] });
    expect(sideOf(game, "heroes").map(({ role }) => role)).toEqual(["hero"]);
    playStep(game).gm("callGods", callOf(1));
    expect([game.state.joints.length, sideOf(game, "heroes").length, jointOf(game).undo]).toEqual([1, 3, []]);
    expect(lastWord(game.red)).toBe("The GM calls blue to your side.");
  });

  test("is refused for a god who is fighting, one named twice, a missing party and a site that is no peril", () => {
    const game = scenario(besidePeril({ sites: [conflictAt(east(1)), { kind: "mammoth", hex: east(3) }] }));
    game.blue.do("enter", { party: 1, site: 0 });
    const calls = [
      callOf(1),
      callOf(0, 0),
      callOf(),
      { site: 0, gods: [{ seat: 0, party: 9 }] },
      { ...callOf(0), site: 1 },
    ];
    expect(calls.map((call) => game.gmRefusal("callGods", call))).toEqual([
      "because",
      "because",
      "because",
      "noSuch",
      "noSuch",
    ]);
    expect(game.gm("callGods", callOf(0)).gmRefusal("callGods", callOf(0))).toBe("because");
  });
});

describe("the foes' side", () => {
  test("can be left and taken at any moment, and takes only legal choices", () => {
    const game = reaching(isFoesTurn);
    const heroic = { kind: "act", actor: heroOf(game).id, move: "guard", targets: [] };
    expect(runRefusal(game, "playFoes", { choice: heroic })).toBe("because");
    expect(conflictOf(run(game, "takeFoes", { isTaken: false })).prompt.side).toBe("heroes");
    expect(playUntil(run(game, "takeFoes", { isTaken: true }), isFoesTurn)).toBe(true);
  });

  test("spends Ultima Points to invoke, to recover and to escape", () => {
    const game = reaching(({ kind, side }) => kind === "roll" && side === "foes", VILLAIN);
    const { id, points } = foeOf(game);
    playStep(game, { kind: "trait", reroll: "both" });
    expect(foeOf(game).points).toBe(points - 1);
    playUntil(game, (prompt) => isFoesTurn(prompt) && prompt.ready.includes(id));
    run(game, "adjustFighter", { fighter: id, statuses: ["weak"], points: 2 });
    playStep(game, { kind: "act", actor: id, move: "recover", targets: [] });
    expect(foeOf(game)).toMatchObject({ statuses: [], points: 1 });
    playStep(run(game, "adjustFighter", { fighter: id, hp: 0 }), { kind: "escape" });
    expect(foeOf(game)).toMatchObject({ out: "escaped", points: 0 });
  });

  test("passes to the game while the GM is away, and the conflict still ends and pays", () => {
    const game = scenarioWhere(besidePeril(), (table) => {
      playUntil(table.gm("callGods", callOf(0, 1)), isFoesTurn);
      table.state = standInForGm(table.state);
      for (const god of [table.red, table.blue]) if (!god.view.joint.result) auto(table, god);
      return conflictOf(table).ending.winner === "heroes";
    });
    game.endTurn();
    expect([game.state.joints, game.land.sites, game.red.me.hero.levelsOwed]).toEqual([[], [], 1]);
  });
});

describe("a ruling", () => {
  test("on HP brings Crisis, defeat and the end, and can raise the fallen", () => {
    const game = called();
    const [first, ...others] = sideOf(game, "foes");
    expect(runRefusal(game, "adjustFighter", { fighter: first.id, hp: first.maxHp + 1 })).toBe("because");
    run(game, "adjustFighter", { fighter: first.id, hp: 1 });
    expect(seenBy(game.red, first.id).crisis).toBe(true);
    expect(foeOf(run(game, "adjustFighter", { fighter: first.id, hp: 0 })).out).toBe("defeated");
    expect(foeOf(run(game, "adjustFighter", { fighter: first.id, hp: 5 })).out).toBeNull();
    for (const { id } of [first, ...others]) run(game, "adjustFighter", { fighter: id, hp: 0 });
    expect(game.red.view.joint.result).toMatchObject({ winner: "heroes", isCleared: true });
  });

  test("that fells a hero lets their god choose between Surrender and Sacrifice", () => {
    const game = called(VILLAIN);
    run(game, "adjustFighter", { fighter: heroOf(game, 1).id, hp: 0 });
    expect(conflictChoices(game.blue.view.joint.conflict)).toEqual([{ kind: "surrender" }, { kind: "sacrifice" }]);
  });

  test("leaves an open roll open", () => {
    const game = reaching(({ kind, side }) => kind === "roll" && side === "heroes");
    const { prompt } = conflictOf(game);
    expect(conflictOf(run(game, "adjustFighter", { fighter: foeOf(game).id, mp: 1 })).prompt).toEqual(prompt);
  });

  test("reveals and withholds what Study shows", () => {
    const game = reaching(isHeroesTurn);
    const { id } = foeOf(game);
    run(game, "revealFoe", { fighter: id, known: 13, most: 16 });
    expect(seenBy(game.red, id).attributes).toEqual(foeOf(game).attributes);
    run(game, "revealFoe", { fighter: id, known: 0, most: 0 });
    expect(seenBy(game.red, id)).toMatchObject({ vitals: null, attributes: null });
    const studies = conflictChoices(awaitedGod(game).view.joint.conflict).filter(({ move }) => move === "study");
    expect(studies.flatMap(({ targets }) => targets)).not.toContain(id);
  });

  test("caps a Study that rolls higher", () => {
    const game = scenarioWhere(besidePeril(), (table) => {
      playUntil(table.gm("callGods", callOf(0, 1)), isHeroesTurn);
      run(table, "revealFoe", { fighter: foeOf(table).id, known: 0, most: 10 });
      playStep(table, {
        kind: "act",
        actor: conflictOf(table).prompt.ready[0],
        move: "study",
        targets: [foeOf(table).id],
      });
      return conflictOf(table).log.findLast(({ kind }) => kind === "roll").total >= 13;
    });
    expect(seenBy(game.red, foeOf(game).id).study).toBe(10);
  });

  test("brings in creatures and whole NPCs, who act from the next round, up to a limit", () => {
    const game = called();
    const npc = { ...npcFromCreature(CREATURES[CREATURE]), name: "Gnash", villain: "minor" };
    const { points } = heroOf(game);
    run(game, "addFoes", {
      foes: [
        { kind: "creature", id: CREATURE, ...ONE, count: 2 },
        { kind: "npc", npc, ...ONE },
      ],
    });
    const foes = sideOf(game, "foes");
    expect([new Set(foes.map(({ id }) => id)).size, new Set(foes.map(({ name }) => name)).size]).toEqual([
      foes.length,
      foes.length,
    ]);
    expect([foes.at(-1).turnsLeft, foes.at(-1).acted, heroOf(game).points]).toEqual([0, true, points + 1]);
    expect(runRefusal(game, "addFoes", { foes: [{ kind: "npc", npc, ...ONE, count: 5 }] })).toBe("because");
    expect(playUntil(game, ({ ready }) => ready?.includes(foes.at(-1).id))).toBe(true);
  });

  test("makes, turns and removes clocks", () => {
    const game = reaching(isHeroesTurn);
    const clock = conflictOf(game).clocks.length;
    const isOffered = () =>
      conflictChoices(awaitedGod(game).view.joint.conflict).some(({ move }) => move === `objective:${clock}:0`);
    run(run(game, "makeClock", { clock: CLOCK }), "tickClock", { clock, by: 3 });
    expect([isOffered(), conflictOf(game).clocks[clock]]).toEqual([true, 3]);
    run(game, "dropClock", { clock });
    expect([isOffered(), runRefusal(game, "tickClock", { clock, by: 1 })]).toEqual([false, "noSuch"]);
    run(undo(game), "tickClock", { clock, by: 1 });
    expect(conflictOf(game).ending).toEqual({ winner: "heroes", how: "clock" });
  });

  test("spends a fighter's turn on a god's request", () => {
    const game = reaching(isHeroesTurn);
    const [fighter] = conflictOf(game).prompt.ready;
    run(game, "spendTurn", { fighter, text: "The rope parts." });
    expect(conflictOf(game).prompt.side).toBe("foes");
    expect(game.blue.view.joint.conflict.log.at(-2)).toEqual({ kind: "ruling", text: "The rope parts." });
    expect(runRefusal(game, "spendTurn", { fighter })).toBe("because");
  });

  test.each([
    ["victory", { sites: 0, levels: 1, fallen: false }],
    ["draw", { sites: 1, levels: 0, fallen: false }],
    ["defeat", { sites: 1, levels: 0, fallen: true }],
  ])("ends the scene in a %s, which pays at the close", (verdict, expected) => {
    const game = run(called({ red: { sheet: { coins: 100 } } }), "endConflict", { verdict }).endTurn();
    const { hero, held } = game.red.me;
    expect({ sites: game.land.sites.length, levels: hero.levelsOwed, fallen: hero.sheet.coins < 100 }).toEqual(
      expected,
    );
    expect([held, game.state.joints]).toEqual([null, []]);
  });
});

describe("when the GM undoes a step", () => {
  test("the same dice come again, and the conflict goes on to its end", () => {
    const game = reaching(isFoesTurn);
    const before = conflictOf(game);
    const after = conflictOf(playStep(game));
    expect(conflictOf(undo(game))).toEqual(before);
    expect(lastWord(game.red)).toBe("The GM takes back the last step of the conflict.");
    expect(conflictOf(playStep(game))).toEqual(after);
    playUntil(game, () => false);
    expect(game.endTurn().state.joints).toEqual([]);
  });

  test("a god's Power comes back", () => {
    const game = reaching((_, table) => {
      const view = awaitedGod(table)?.view.joint.conflict;
      return view && conflictChoices(view).some(({ kind }) => kind === "power");
    });
    const god = awaitedGod(game);
    const { power } = god.me;
    playStep(game, { kind: "power" });
    expect(god.me.power).toBe(power - 1);
    undo(game);
    expect([god.me.power, god.view.joint.conflict.prompt.kind]).toEqual([power, "roll"]);
  });

  test("its Fabula Point comes back, and one spent since on the story does not", () => {
    const game = reaching(({ kind, actor }, table) => kind === "roll" && actor === heroOf(table, 1).id);
    const { points } = heroOf(game, 1);
    playStep(game, { kind: "trait", reroll: "both" }).blue.do("plead", { kind: "story", text: "A friend comes." });
    expect(heroOf(undo(game), 1).points).toBe(points - 1);
  });

  test("whoever left it to the game is asked again", () => {
    const game = reaching(isFoesTurn);
    undo(run(game, "takeFoes", { isTaken: false }));
    expect(awaitsGm(game.state)).toBe(true);
    playUntil(game, isHeroesTurn);
    const god = awaitedGod(game);
    auto(game, god);
    expect(awaitedGod(undo(game))).toBe(god);
  });

  test("a time-out goes with the step before it", () => {
    const game = reaching(isHeroesTurn);
    const before = conflictOf(game);
    game.state = timeOutJoint(run(game, "makeClock", { clock: CLOCK }).state, jointOf(game).id);
    expect(conflictOf(undo(game))).toEqual(before);
  });

  test("an ending is taken back, and a rally that counted on it lapses", () => {
    const game = run(called({ sites: [conflictAt(east(1)), conflictAt(east(-1))] }), "endConflict", {
      verdict: "draw",
    });
    game.red.do("rally", { party: 1, site: 1 });
    undo(game).endTurn();
    expect([game.state.joints.length, game.red.events("rallyLapsed").length]).toEqual([1, 1]);
  });

  test("it is refused if the conflict has moved on, and the history is bounded", () => {
    const game = called();
    expect(runRefusal(game, "undoStep", { step: 0 })).toBe("because");
    for (let mp = 0; mp < STEPS_KEPT + 5; mp++) run(game, "adjustFighter", { fighter: foeOf(game).id, mp: mp % 2 });
    expect(jointOf(game).undo).toHaveLength(STEPS_KEPT);
    expect(runRefusal(game, "undoStep", { step: jointOf(game).step - 1 })).toBe("because");
  });
});

describe("secrecy", () => {
  test("no god sees the history, or the numbers that the GM gives a foe", () => {
    const game = called();
    const npc = { ...npcFromCreature(CREATURES[CREATURE]), name: "Gnash", description: "Secretly the king" };
    run(game, "addFoes", { foes: [{ kind: "npc", npc, ...ONE, stage: "minor" }] });
    const seenWith = (points) => {
      const copy = Object.assign(scenario(), { state: game.state });
      return JSON.stringify(run(copy, "adjustFighter", { fighter: sideOf(game, "foes").at(-1).id, points }).red.view);
    };
    expect(seenWith(17)).toBe(seenWith(23));
    expect(seenWith(17)).not.toMatch(/Secretly|"patch"|Brought in/);
    expect(conflictView(conflictOf(game), "foes").seen.every(({ vitals }) => vitals)).toBe(true);
  });

  test("a game with no GM keeps no history", () => {
    const game = scenario(besidePeril({ gm: false }));
    game.red.do("rally", { party: 1, site: 0 });
    expect(jointOf(playStep(game.endTurn())).undo).toEqual([]);
  });
});
