import { expect, test } from "vitest";
import { playSeat } from "../../shared/ai/table.ts";
import { applyCommand } from "../../shared/engine/apply.ts";
import { closeTurn, isReadyToClose, seatsToPlay } from "../../shared/engine/close-turn.ts";
import { awaitedIn } from "../../shared/engine/joints.ts";
import { stateHash } from "../../shared/engine/state-hash.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { combined, covers } from "../../shared/kernel/counts.ts";
import { pick } from "../../shared/kernel/random.ts";
import { commandSchema } from "../../shared/rules/commands.ts";
import { heroStats } from "../../shared/rules/hero/stats.ts";
import { maxPower } from "../../shared/rules/tribe/effects.ts";
import { escortOf, travellerOf, travellersOf } from "../../shared/rules/tribe/people.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";
import { forAnyLuck, midGame, randomCommand, randomSteps } from "../support/random-play.ts";
import { Table } from "../support/table.ts";

function deepFreeze(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function isSound(sheet) {
  const { maxHp, maxMp, maxIp } = heroStats(sheet);
  const { hp, mp, ip, coins, fabula } = sheet;
  const isWhole = [hp - 1, mp, ip, coins, fabula].every((n) => Number.isInteger(n) && n >= 0);
  return isWhole && hp <= maxHp && mp <= maxMp && ip <= maxIp;
}

function faultsOf({ god, secrets }) {
  const { parties, offers, thisTurn, hero, adventure } = god;
  const tallies = [god.stock, god.research, ...travellersOf(god).flatMap(({ units, pack }) => [units, pack])];
  const escrow = [...offers.map(({ give }) => give), ...thisTurn.replies.map((reply) => reply.escrow)];
  const busy = ({ orders }) => combined(orders.map(({ unit, count }) => ({ [unit]: count })));
  const laws = {
    "counts are whole and positive": [...tallies, ...escrow]
      .flatMap(Object.values)
      .every((n) => Number.isInteger(n) && n > 0),
    "boats are never owed": [god, ...parties].every(({ boats }) => boats >= 0),
    "Power is within its limit":
      god.out || (Number.isInteger(god.power) && god.power >= 0 && god.power <= maxPower(god)),
    "no party is empty": parties.every(({ units }) => Object.keys(units).length > 0),
    "orders name people who are there": parties.every((party) => covers(party.units, busy(party))),
    "a fight is always being asked about": (god.fight !== null) === (god.question?.kind === "fight"),
    "a conflict is always being asked about": [adventure, secrets.conflict].every(
      (part) => (part !== null) === (god.question?.kind === "conflict"),
    ),
    "an ordeal is always being asked about": [god.ordeal, secrets.ordeal].every(
      (part) => (part !== null) === (god.question?.kind === "ordeal"),
    ),
    "a conflict waits for the god, or has a result":
      !adventure || (secrets.conflict.prompt?.side === "heroes") === (adventure.result === null),
    "the hero is in one place":
      !hero || (escortOf(god) !== undefined && (hero.party === null) !== (hero.alone === null)),
    "a lone hero leads nobody": Object.keys(hero?.alone?.units ?? {}).length === 0,
    "the hero's numbers are within their limits": !hero || isSound(hero.sheet),
    "there is a hero or an heir to come": god.out || (hero === null) !== (god.successorTurn === null),
  };
  return Object.keys(laws).filter((law) => !laws[law]);
}

function jointFaultsOf(before, { joints, sections }, command) {
  const seats = joints.flatMap(({ members }) => members.map(({ seat }) => seat));
  const earlier = ({ id }) => before.joints.find((joint) => joint.id === id);
  const laws = {
    "only a choice, a resignation or the close changes one": [undefined, "joint", "resign"].includes(command?.type),
    "a god is held exactly while in one": sections.every(
      ({ god }, seat) => seats.filter((one) => one === seat).length === (god.held ? 1 : 0),
    ),
    "it awaits a member who is in the game, or is over": joints.every(
      (joint) =>
        (awaitedIn(joint).length === 0) === (joint.conflict.ending !== null) &&
        awaitedIn(joint).every((seat) => seats.includes(seat) && !sections[seat].god.out),
    ),
    "the step grows when others are awaited": joints.every(
      (joint) =>
        !earlier(joint) || joint.step > earlier(joint).step || `${awaitedIn(joint)}` === `${awaitedIn(earlier(joint))}`,
    ),
    "the held stay where they were": sections.every(({ god }, seat) => {
      const was = before.sections[seat].god;
      const hexOf = (one) => travellerOf(one, one.held?.party)?.hex;
      // Hunger can still take them all.
      return !god.held || was.held?.party !== god.held.party || [hexOf(was), undefined].includes(hexOf(god));
    }),
  };
  return Object.keys(laws).filter((law) => !laws[law]);
}

test("no command or close changes its input, breaks a count or asks the unanswerable", () => {
  const [accepted, refused, asked, told, shared] = Array.from({ length: 5 }, () => new Set());
  forAnyLuck(100, (random) => {
    for (const { before, after, seat, command, result } of randomSteps(random, deepFreeze(midGame(random)), 250)) {
      // Whatever comes next would throw if it wrote to these.
      deepFreeze([after, command]);
      if (command) (result.ok ? accepted : refused).add(command.type);
      for (const [other, section] of after.sections.entries()) {
        if (section === before.sections[other]) continue;
        asked.add(section.god.question?.kind);
        for (const { kind } of [...section.god.journal, ...after.world.briefings[other].report]) told.add(kind);
        const isStuck = section.god.question !== null && answersTo(viewFor(after, other)).length === 0;
        // A posted action may spend its god's Power during an ally's command.
        const changer = ["joint", "resign"].includes(command?.type) ? other : (seat ?? other);
        expect([faultsOf(section), isStuck, changer]).toEqual([[], false, other]);
      }
      if (after.joints === before.joints && command) continue;
      expect(jointFaultsOf(before, after, command)).toEqual([]);
      for (const { members, conflict } of after.joints) if (members.length > 1) shared.add(conflict.ending?.winner);
    }
  });
  const types = new Set(commandSchema.options.map(({ shape }) => shape.type.value));
  // Only an AI speaks so, and the rest are dealings with a GM: these games have neither.
  for (const type of ["speak", "answerCall", "plead", "readTidings"]) types.delete(type);
  expect(accepted, "every type of command was played").toEqual(types);
  expect([...asked]).toEqual(expect.arrayContaining(["conflict", "level", "heir"]));
  const news = ["conflict", "omen", "ritual", "miracle", "landChanged", "invented", "villainAppeared", "scheme"];
  expect([...told]).toEqual(expect.arrayContaining(news));
  expect(shared, "allies fought, won and lost").toEqual(new Set([undefined, "heroes", "foes"]));
  expect(refused.size).toBeGreaterThan(20);
});

test("from any moment, the turn can be ended", () => {
  forAnyLuck(20, (random) => {
    for (const { after } of randomSteps(random, midGame(random), 120)) {
      if (random() > 0.2 || seatsToPlay(after).length === 0) continue;
      expect(new Table(after).endTurn().board.turn).toBe(after.world.board.turn + 1);
    }
  });
});

/** A save and load by a store that keeps neither shared objects nor the order of keys. */
const reloaded = (game) =>
  JSON.parse(JSON.stringify(game), (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value,
  );

test("saving and loading between any two commands changes nothing", () => {
  forAnyLuck(12, (random) => {
    for (const { before, after, seat, command, result } of randomSteps(random, midGame(random), 120)) {
      if (command && random() > 0.4) continue;
      const again = command
        ? applyCommand(reloaded(before), seat, command)
        : { ok: true, value: closeTurn(reloaded(before)) };
      // An undo patch lists its changes in the order of keys; what it restores is tested by the undo commands here.
      const withoutUndo = (game) => ({
        ...game,
        sections: game.sections.map((section) => ({ ...section, undo: section.undo.length })),
      });
      if (again.ok) expect(stateHash(withoutUndo(again.value))).toBe(stateHash(withoutUndo(after)));
      else expect(again.code).toBe(result.code);
    }
  });
});

test("undo restores exactly what was there", () => {
  let undone = 0;
  forAnyLuck(20, (random) => {
    for (const { before, after, seat, command, result } of randomSteps(random, midGame(random), 120)) {
      if (!result?.ok || ["undo", "playOn", "joint"].includes(command.type) || !viewFor(after, seat).canUndo) continue;
      const { world, sections } = applyCommand(after, seat, { type: "undo" }).value;
      expect(world).toBe(before.world);
      expect(sections[seat]).toEqual(before.sections[seat]);
      undone++;
    }
  });
  expect(undone).toBeGreaterThan(500);
});

test("any interleaving of the gods' commands gives one world", () => {
  forAnyLuck(25, (random) => {
    let game = midGame(random);
    for (let turn = 0; turn < 4 && seatsToPlay(game).length > 0; turn++) {
      let shuffled = game;
      const scripts = game.sections.map(() => []);
      for (const seat of seatsToPlay(game)) {
        while (seatsToPlay(game).includes(seat)) {
          // An answer to an offer has to come after it, and a choice in a joint conflict after the one before.
          const command = randomCommand(random, viewFor(game, seat), ["reply", "joint"]);
          scripts[seat].push(command);
          game = applyCommand(game, seat, command).value ?? game;
        }
      }
      while (scripts.some((script) => script.length > 0)) {
        const seat = pick(
          random,
          [...scripts.keys()].filter((index) => scripts[index].length > 0),
        );
        shuffled = applyCommand(shuffled, seat, scripts[seat].shift()).value ?? shuffled;
      }
      expect(isReadyToClose(shuffled)).toBe(true);
      game = closeTurn(game);
      expect(JSON.stringify(closeTurn(shuffled))).toBe(JSON.stringify(game));
    }
  });
});

const goodsOf = ({ stock, parties, hero, offers, projects, thisTurn }) =>
  combined([
    stock,
    hero?.alone?.pack ?? {},
    ...parties.map(({ pack }) => pack),
    ...[...projects, ...thisTurn.claims].map(({ paid }) => paid),
    ...offers.map(({ give }) => give),
    ...thisTurn.replies.map(({ escrow }) => escrow),
    ...parties.map(({ units }) => ({ slaves: units.slave ?? 0 })),
  ]);

test("moving goods about never makes or loses any", () => {
  const MOVES = ["split", "merge", "load", "offer", "withdraw", "reply", "build", "expand", "escort"];
  forAnyLuck(30, (random) => {
    for (const { before, after, seat, command } of randomSteps(random, midGame(random), 150)) {
      if (MOVES.includes(command?.type))
        expect(goodsOf(after.sections[seat].god)).toEqual(goodsOf(before.sections[seat].god));
    }
  });
});

test("an AI that takes over a held or rallying god plays its turn with no refusal, and leaves the joints alone", () => {
  let played = 0;
  forAnyLuck(20, (random) => {
    for (const { after, command } of randomSteps(random, midGame(random), 150)) {
      if (command && command.type !== "rally") continue;
      for (const seat of seatsToPlay(after)) {
        const { held, thisTurn } = after.sections[seat].god;
        if (!held && !thisTurn.rally) continue;
        const faults = [];
        const { joints } = playSeat(after, seat, (move) => (move.refusal || move.error) && faults.push(move));
        expect([faults, joints === after.joints]).toEqual([[], true]);
        played++;
      }
    }
  });
  expect(played).toBeGreaterThan(30);
});
