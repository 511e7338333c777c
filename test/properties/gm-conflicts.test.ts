import { expect, test } from "vitest";
import { CREATURES } from "../../shared/content/fabula/creatures.ts";
import { timeOutJoint } from "../../shared/engine/joints.ts";
import { RUN_COMMANDS } from "../../shared/gm/run/commands.ts";
import { standInForGm } from "../../shared/gm/waiting.ts";
import { pick, streamFor } from "../../shared/kernel/random.ts";
import { conflictChoices } from "../../shared/resolvers/fabula/choices.ts";
import { narrate } from "../../shared/resolvers/fabula/narrate.ts";
import { conflictView } from "../../shared/resolvers/fabula/view.ts";
import { STATUSES } from "../../shared/vocabulary/fabula/basics.ts";
import {
  awaitedGod,
  besidePeril,
  callOf,
  conflictOf,
  jointOf,
  playStep,
  run,
  runRefusal,
  undo,
} from "../support/gm-conflict.ts";
import { conflictAt, east, lairAt, nemesis, scenario } from "../support/scenario.ts";

const GAMES = 14;
const STEPS = 70;

function anyRuling(game, any) {
  const conflict = conflictOf(game);
  const { id: fighter, maxHp, maxMp } = any(conflict.combatants);
  const clock = any([0, 1, 2]);
  const design = {
    ...{ name: "Doom", text: "", size: 4, difficulty: any([10, "opposed"]), tick: any([0, 1]) },
    owner: any(["heroes", "foes"]),
    approaches: [{ name: "Try", attributes: ["might", "insight"] }],
    payoff: any(["victory", [], [{ kind: "damage", amount: 30, type: "fire" }]]),
  };
  const foe = {
    kind: "creature",
    id: any(Object.keys(CREATURES)),
    count: 1,
    rank: any([null, "champion"]),
    stage: any([null, "minor"]),
  };
  return any([
    ["takeFoes", { isTaken: any([true, true, false]) }],
    ["adjustFighter", { fighter, hp: any([0, 1, maxHp]) }],
    ["adjustFighter", { fighter, mp: any([0, maxMp]), statuses: [any(STATUSES)] }],
    ["adjustFighter", { fighter, points: any([0, 3]) }],
    ["revealFoe", { fighter, known: any([0, 10, 16]), most: any([0, 13, 16]) }],
    ["addFoes", { foes: [foe] }],
    ["spendTurn", { fighter }],
    ["makeClock", { clock: design }],
    ["tickClock", { clock, by: any([-1, 2]) }],
    ["dropClock", { clock }],
    ["endConflict", { verdict: any(["victory", "draw", "defeat"]) }],
    ["undoStep", { step: jointOf(game).step }],
  ]);
}

function anyChoice(game, any) {
  const view = awaitedGod(game)?.view.joint.conflict ?? conflictView(conflictOf(game), "foes");
  playStep(game, any([undefined, any(conflictChoices(view))]));
}

/** Each step that was recorded comes undone exactly, Power and all. */
function checkUndo(game, before) {
  const [was, now] = [before.joints[0], jointOf(game)];
  if (now.undo.at(-1) === was.undo.at(-1)) return;
  const copy = undo(Object.assign(scenario(), { state: game.state }));
  expect({ ...conflictOf(copy), power: [] }).toEqual({ ...was.conflict, power: [] });
  expect(copy.state.sections.map(({ god }) => god.power)).toEqual(before.sections.map(({ god }) => god.power));
}

test("any run of the GM's and the gods' commands can be undone, and ends once the GM has gone", () => {
  const taken = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const random = streamFor("gm conflicts", seed);
    const any = (options) => pick(random, options);
    const game = scenario(
      besidePeril({
        secret: `luck ${seed}`,
        nemeses: [nemesis()],
        sites: [any([conflictAt(east(1)), lairAt(east(1), nemesis())])],
        conflicts: { tactical: seed % 2 === 1, surprise: any([true, false]), superiority: any([true, false]) },
        green: { hero: any(["pell", undefined]), ai: any([null, "normal"]), stock: { food: 90 } },
      }),
    );
    const opening = seed % 3 === 0 ? "stepIn" : "callGods";
    taken.add(opening);
    if (opening === "callGods") game.gm(opening, callOf(0, 1));
    else if (!game.blue.do("enter", { party: 1, site: 0 }).result) game.gm(opening, { seat: 1 });
    for (let step = 0; step < STEPS && jointOf(game); step++) {
      const [before, { prompt }, kind] = [game.state, conflictOf(game), random()];
      if (!prompt) {
        if (jointOf(game).undo.length === 0) break;
        undo(game);
      } else if (kind < 0.5) {
        if (prompt.side === "foes") taken.add("playFoes");
        anyChoice(game, any);
        checkUndo(game, before);
      } else if (kind < 0.92) {
        const [type, fields] = anyRuling(game, any);
        if (runRefusal(game, type, fields)) continue;
        taken.add(type);
        run(game, type, fields);
        if (type !== "undoStep") checkUndo(game, before);
      } else if (kind < 0.95) game.state = timeOutJoint(game.state, jointOf(game).id);
      else if (kind < 0.97) game.endTurn();
      else if (!game.gmRefusal("callGods", callOf(2))) game.gm("callGods", callOf(2));
      for (const { conflict } of game.state.joints) {
        expect(Boolean(conflict.prompt)).not.toBe(Boolean(conflict.ending));
        const isSound = ({ hp, maxHp, points }) => hp >= 0 && hp <= maxHp && points >= 0;
        expect(conflict.combatants.filter((one) => !isSound(one))).toEqual([]);
      }
    }
    game.state = standInForGm(game.state);
    while (jointOf(game)?.conflict.prompt) game.state = timeOutJoint(game.state, jointOf(game).id);
    for (const { conflict } of game.state.joints) {
      const view = conflictView(conflict);
      expect(view.log.map((_, line) => narrate(view, line)).join()).not.toMatch(/Someone|undefined/);
    }
    expect(game.endTurn().state.joints).toEqual([]);
    expect(game.state.sections.map(({ god }) => god.held)).toEqual([null, null, null]);
  }
  expect([...taken].sort()).toEqual(
    Object.keys(RUN_COMMANDS)
      .filter((type) => !type.endsWith("Ordeal"))
      .sort(),
  );
});
