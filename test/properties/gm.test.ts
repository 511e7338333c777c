import { expect, test } from "vitest";
import { fileOf } from "../../server/archive/file.ts";
import { readGameFile } from "../../server/archive/read.ts";
import { playSeat, settleTurn } from "../../shared/ai/table.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import { applyCommand } from "../../shared/engine/apply.ts";
import { viewFor } from "../../shared/engine/view.ts";
import { applyGmCommand, gmCommandSchema } from "../../shared/gm/commands.ts";
import { withGm } from "../../shared/gm/seat.ts";
import { within } from "../../shared/kernel/hex.ts";
import { below, pick, streamFor } from "../../shared/kernel/random.ts";
import { SAVE_FORMAT } from "../../shared/saves/format.ts";
import { openSave } from "../../shared/saves/open.ts";
import { changedParts } from "../../shared/saves/parts.ts";
import { isLand, isOnMap } from "../../shared/world/terrain.ts";
import { newGame } from "../server/games.ts";
import { army, dungeon, find, foe, lair, peril, seatWithGm } from "../support/designs.ts";
import { randomCommand } from "../support/random-play.ts";
import { newGuest } from "../support/server.ts";

function randomAct(random, { world, sections }) {
  const seat = below(random, sections.length);
  const near = within(sections[seat].god.parties[0]?.hex ?? 0, 3).filter((hex) => isOnMap(world.land.terrain, hex));
  const hex = pick(random, near);
  const what = pick(random, [
    peril(),
    peril({ foes: [foe()] }),
    dungeon(),
    find(),
    lair(),
    army({ units: { tribesman: 2 } }),
  ]);
  const roving = pick(random, [{ kind: "stay" }, { kind: "roam" }, { kind: "hunt", seat }]);
  const habits = { roving, isHidden: random() < 0.3, appears: world.board.turn + Number(random() < 0.2) };
  const id = pick(random, world.placed)?.id ?? 0;
  const amount = below(random, 7) - 3;
  return pick(random, [
    { type: "spawn", what, hex, ...habits },
    { type: "spawn", what, hex, ...habits },
    { type: "changeSpawn", id, ...pick(random, [{ what }, { hex }, habits]) },
    { type: "removeSite", site: pick(random, viewFor({ world, sections, joints: [] }, seat).atlas.sites)?.id ?? 0 },
    {
      type: "paint",
      terrain: { [pick(random, Object.keys(TERRAINS))]: near.filter(() => random() < 0.2) },
      insist: true,
    },
    { type: "give", seat, gift: pick(random, [{ goods: { food: amount } }, { power: amount }, { fabula: amount }]) },
    { type: "askRoll", of: "all", reason: "constructor", test: { kind: "dice", stat: "might", needed: 2 } },
  ]);
}

function expectSound(game) {
  const { land, placed } = game.world;
  for (const { site, hex } of placed.filter(({ site }) => site !== null))
    expect([land.sites.find(({ id }) => id === site)?.hex, isLand(land.terrain, hex)]).toEqual([hex, true]);
  for (const [seat, { god }] of game.sections.entries()) {
    expect(Math.min(god.power, ...Object.values(god.stock))).toBeGreaterThanOrEqual(0);
    expect(JSON.stringify(viewFor(game, seat))).not.toContain("SECRET");
  }
}

test.each([0, 1, 2, 3])(
  "whatever a GM does in the middle of random play, the game goes on and can be saved and exported (%i)",
  (seed) => {
    const random = streamFor("gm", seed);
    let game = withGm(newGame({ ais: 2, seed: `gm ${seed}` }));
    const faults = [];
    const watch = (move) => (move.refusal || move.error) && faults.push(move);
    while (game.world.board.turn <= 10 && !game.world.board.outcome) {
      for (let step = 0; step < 14; step++) {
        const result =
          step % 2 === 0
            ? applyGmCommand(game, gmCommandSchema.parse(randomAct(random, game)))
            : applyCommand(game, 0, randomCommand(random, viewFor(game, 0), ["resign"]));
        if (result.ok) game = result.value;
        expectSound(game);
      }
      game = settleTurn([0, 1, 2].reduce((played, seat) => playSeat(played, seat, watch), game));
    }
    expect(faults).toEqual([]);
    expect(game.gm.log.length).toBeGreaterThan(20);
    expect(openSave({ format: SAVE_FORMAT, parts: changedParts(null, game) })).toEqual(game);
    const file = JSON.stringify(fileOf(seatWithGm(game, newGuest(), newGuest())));
    expect(readGameFile(Buffer.from(file)).game).toEqual(game);
  },
);
