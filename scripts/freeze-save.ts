// Writes a mid-game save in the present format. The tests must open it, and play on, for as long as the game exists.
import { mkdirSync, writeFileSync } from "node:fs";
import { playSeat, settleTurn } from "../shared/ai/table.ts";
import { applyCommand } from "../shared/engine/apply.ts";
import { createGame } from "../shared/engine/create.ts";
import { digest } from "../shared/kernel/random.ts";
import { gameOptionsSchema } from "../shared/rules/options.ts";
import { SAVE_FORMAT } from "../shared/saves/format.ts";
import { changedParts, type Save } from "../shared/saves/parts.ts";

const FOLDER = "test/shared/saves/fixtures";
const SEED = "frozen";
const TURN = 25;

const options = gameOptionsSchema.parse({
  size: "small",
  gods: [null, "easy", "normal", "hard"].map((ai) => ({ ai })),
});
let game = createGame(options, SEED, digest(SEED));
for (let turn = 1; turn < TURN; turn++) game = settleTurn(playSeat(game, 0));

// The save is taken in the middle of a turn: one god has ended it, and another has something to undo.
const changed = applyCommand(playSeat(game, 1), 0, { type: "policy", cattleKept: 7 });
if (!changed.ok) throw new Error(`Choose another seed or turn: ${changed.message}`);

const save: Save = { format: SAVE_FORMAT, parts: changedParts(null, changed.value) };
const path = `${FOLDER}/format-${SAVE_FORMAT}.json`;
mkdirSync(FOLDER, { recursive: true });
writeFileSync(path, `${JSON.stringify(save, null, 2)}\n`);
console.log(`Wrote ${path}`);
