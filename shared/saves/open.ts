import * as z from "zod";
import { GOD_COUNT } from "../content/basics.ts";
import { MAP_SIZES } from "../content/map-sizes.ts";
import { RACES } from "../content/races.ts";
import { RULE_SETS } from "../content/rule-sets.ts";
import type { Game } from "../model/game.ts";
import { PHASES } from "../model/god.ts";
import { keySchema } from "../model/schemas.ts";
import { MIGRATIONS, type StoredGame } from "./format.ts";
import { atlasPart, GM_PART, godPart, JOINTS_PART, type Parts, type Save, WORLD_PART } from "./parts.ts";

const PROBLEMS = {
  newer: "This game was saved by a newer version of World's Fable. Update the server to open it.",
  damaged: "This game's save is damaged, so it cannot be opened. It has been left as it is.",
};

/** Its message is fit to show a player. */
export class UnreadableSave extends Error {
  constructor(problem: keyof typeof PROBLEMS, cause?: unknown) {
    super(PROBLEMS[problem], { cause });
  }
}

const list = z.array(z.unknown());
const land = z.object({ terrain: z.array(z.string()).min(1), sites: list, parties: list, settlements: list });

/** The store's checksums vouch for each part's content. This catches a part that is missing or was migrated wrongly. */
const outline = z
  .object({
    world: z.object({
      secret: z.string(),
      seed: z.string(),
      setup: z.object({ rules: keySchema(RULE_SETS), size: keySchema(MAP_SIZES) }),
      board: z.object({ turn: z.int().min(1), standings: z.array(z.object({ race: keySchema(RACES) })) }),
      land,
      placed: list,
      briefings: list,
    }),
    sections: z
      .array(
        z.object({
          god: z.object({ race: keySchema(RACES), phase: z.enum(PHASES), parties: list, settlements: list }),
          atlas: land,
          undo: z.array(list),
        }),
      )
      .min(GOD_COUNT.min),
    joints: z.array(z.object({ id: z.int(), members: list, conflict: z.object({ combatants: list }) })),
    gm: z.object({ log: list, fates: list }).nullable(),
  })
  .refine(({ world, sections }) => sections.length === world.board.standings.length, "A god's section is missing");

/** Gives the game in the present format, or throws `UnreadableSave`. */
export function openSave({ format, parts }: Save, migrations = MIGRATIONS): Game {
  if (format > migrations.length + 1) throw new UnreadableSave("newer");
  try {
    z.int().min(1).parse(format);
    const game = migrations.slice(format - 1).reduce((older, migrate) => migrate(older), assemble(parts));
    outline.parse(game);
    return game as Game;
  } catch (cause) {
    throw new UnreadableSave("damaged", cause);
  }
}

function assemble(parts: Parts): StoredGame {
  const read = (name: string): object => JSON.parse(parts[name] ?? "null");
  const sections = [];
  for (let seat = 0; godPart(seat) in parts; seat++) {
    // Keys go in the engine's order, so that a loaded game has the hash of the one that was saved.
    sections.push({ god: null, atlas: read(atlasPart(seat)), ...read(godPart(seat)) });
  }
  // A game with no GM saves a null, so that a lost part is not taken for one.
  const gm = GM_PART in parts ? read(GM_PART) : undefined;
  return { world: read(WORLD_PART), sections, joints: read(JOINTS_PART), gm };
}
