import { expect, test } from "vitest";
import { applyCommand } from "../../shared/engine/apply.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { distanceToNearest, hexAt } from "../../shared/kernel/hex.ts";
import { pick } from "../../shared/kernel/random.ts";
import { forAnyLuck, midGame, randomCommand, randomSteps } from "../support/random-play.ts";
import { east, order, scenario } from "../support/scenario.ts";

/** The same game to seat 0, with everything changed that lies beyond `isKnown` or in a rival's keeping. */
function otherwise(random, game, isKnown, secret) {
  const { world, sections, joints } = structuredClone(game);
  const { land } = world;
  const known = ({ hex }) => isKnown(hex);
  land.terrain = land.terrain.map((row, y) =>
    [...row].map((code, x) => (isKnown(hexAt(x, y)) ? code : pick(random, [..."PFMO"]))).join(""),
  );
  land.sites = land.sites.filter(known);
  land.parties = land.parties.filter(known);
  land.roads = land.roads.filter(isKnown);
  for (const { god } of sections.slice(1)) {
    Object.assign(god, {
      stock: { gold: 77 },
      technologies: [],
      traits: ["botany"],
      // An ally is asked after a miss only if they can mend it, and all see them spend.
      power: god.held && sections[0].god.held ? god.power : 0,
      hero: null,
      lore: {},
      parties: [],
      projects: [],
    });
    god.policy.stance = "flee";
  }
  return {
    sections,
    joints,
    gm: null,
    world: { ...world, secret, seed: "another", starts: [], briefings: world.briefings.slice(0, 1) },
  };
}

/** The same game with other Ultima Points, and other numbers for each foe that seat 0 has not Studied. */
function withOtherFoes(game) {
  for (const nemesis of game.world.nemeses) nemesis.ultima += 3;
  const conflicts = [game.sections[0].secrets, ...game.joints].flatMap(({ conflict }) => conflict ?? []);
  for (const conflict of conflicts) disguiseFoes(conflict);
  return game;
}

function disguiseFoes(conflict) {
  for (const foe of conflict.combatants.filter(({ side }) => side === "foes")) {
    const { study = 0, defense, magicDefense, tested = [] } = conflict.lore[foe.kind] ?? {};
    if (study < 10) {
      // Crisis shows, so HP keep their proportion.
      Object.assign(foe, { hp: foe.hp * 2, maxHp: foe.maxHp * 2, mp: 77, maxMp: 77, level: 33 });
      Object.assign(foe, { rank: "champion", species: "demon", points: foe.points + 3 });
    }
    if (study < 13 && !defense && !magicDefense)
      foe.attributes = { dexterity: 12, insight: 6, might: 12, willpower: 6 };
    if (study < 13 && !tested.includes("air")) foe.affinities = { ...foe.affinities, air: "immune" };
  }
}

const answerTo = (game, command) => {
  const result = applyCommand(game, 0, command);
  return JSON.stringify(result.ok ? viewFor(result.value, 0) : result);
};

test("worlds that differ only in what a seat cannot see give it the same bytes and the same answers", () => {
  let [compared, inConflicts, inJoints] = [0, 0, 0];
  forAnyLuck(30, (random) => {
    for (const { after: game } of randomSteps(random, midGame(random), 120)) {
      if (random() > 0.15) continue;
      const command = randomCommand(random, viewFor(game, 0));
      const result = applyCommand(game, 0, command);
      const explored =
        ({ sections }) =>
        (hex) =>
          sections[0].atlas.terrain[hex >> 7][hex % 128] !== "?";

      // Whether it is legal rests on nothing unseen, the dice included; so does all of an act that can be undone.
      const blind = withOtherFoes(otherwise(random, game, explored(game), "another"));
      expect(JSON.stringify(viewFor(blind, 0))).toBe(JSON.stringify(viewFor(game, 0)));
      expect(applyCommand(blind, 0, command).ok).toBe(result.ok);
      if (!result.ok || (command.type !== "joint" && viewFor(result.value, 0).canUndo))
        expect(answerTo(blind, command)).toBe(answerTo(game, command));
      // What it does rests on the dice, and on no more than it brings into sight.
      else
        expect(answerTo(otherwise(random, game, explored(result.value), game.world.secret), command)).toBe(
          answerTo(game, command),
        );
      compared++;
      if (game.sections[0].secrets.conflict) inConflicts++;
      if (game.sections[0].god.held) inJoints++;
    }
  });
  expect(compared).toBeGreaterThan(400);
  expect(inConflicts).toBeGreaterThan(20);
  expect(inJoints).toBeGreaterThan(20);
});

test("turn after turn, reports tell nothing of a far rival's doings", () => {
  forAnyLuck(15, (random) => {
    const far = hexAt(22, 16);
    const stock = { food: 25, wood: 19, stone: 9 };
    const spec = {
      fog: true,
      secret: String(random()),
      red: { orders: [order("gatherFood", 3)] },
      // Travel turns up no site for the rival, since clearing one would meet a public goal.
      blue: { at: far, stock, hero: "pell", nextOmen: 9 },
    };
    const [quiet, busy] = [scenario(spec), scenario({ ...spec, terrain: { forest: [far] } })];
    for (let turn = 0; turn < 3; turn++) {
      while (busy.blue.me.phase !== "wonders") {
        // Goals are public, so the rival keeps clear of what would meet one.
        const command = randomCommand(random, busy.blue.view, ["resign", "recruit", "assign"]);
        busy.state = applyCommand(busy.state, 1, command).value ?? busy.state;
      }
      expect(
        distanceToNearest(
          east(0),
          busy.blue.me.parties.map(({ hex }) => hex),
        ),
      ).toBeGreaterThan(2);
      expect(busy.endTurn().red.view).toEqual(quiet.endTurn().red.view);
      expect(JSON.stringify(busy.red.view)).toBe(JSON.stringify(quiet.red.view));
    }
  });
});
