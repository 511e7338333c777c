import { settleCalls } from "../engine/fate.ts";
import type { Game } from "../model/game.ts";
import type { GmGame, GmView } from "../model/gm.ts";
import { standInForGm } from "./waiting.ts";

export const hasGm = (game: Game): game is GmGame => Boolean(game.gm);

export const withGm = (game: Game): GmGame => ({
  ...game,
  gm: {
    spawning: "normal",
    isAway: false,
    log: [],
    fates: game.sections.map(() => ({ tidings: [], read: 0, calls: [], pleas: [], nextId: 1 })),
    nextPlacedId: Math.max(0, ...game.world.placed.map(({ id }) => id)) + 1,
  },
});

/** The GM has left for good. Nothing is left waiting on them, and the game runs the encounters that they placed. */
export function withoutGm(start: Game): Game {
  const game = settleCalls(standInForGm(start), [...start.sections.keys()]);
  const { world, sections } = game;
  const unled = <Land extends Game["world"]["land"]>(land: Land): Land => ({
    ...land,
    sites: land.sites.map(({ runByGm: _, ...site }) => site),
  });
  return {
    world: { ...world, land: unled(world.land), placed: world.placed.map((one) => ({ ...one, runByGm: false })) },
    sections: sections.map((section) => ({ ...section, atlas: unled(section.atlas) })),
    joints: game.joints,
    gm: null,
  };
}

/** A part that has not changed must stay the same object, so that it is not compared and sent again. */
function remembering<Part extends object>(blank: (part: Part) => Part): (part: Part) => Part {
  const known = new WeakMap<Part, Part>();
  return (part) => {
    const blanked = known.get(part) ?? blank(part);
    known.set(part, blanked);
    return blanked;
  };
}

const blankWorld = remembering<Game["world"]>((world) => ({ ...world, secret: "", seed: "" }));
const blankSection = remembering<Game["sections"][number]>((section) => ({ ...section, undo: [] }));

/** Even the GM cannot foresee a roll. */
export const gmViewOf = ({ world, sections, joints, gm }: GmGame): GmView => ({
  board: world.board,
  world: blankWorld(world),
  sections: sections.map(blankSection),
  joints,
  gm,
});
