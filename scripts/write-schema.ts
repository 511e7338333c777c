// Rewrites the schema against which imported games are checked. Run it whenever the type of a game or a hall changes.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gameFileSchema, SCHEMA_PATH } from "./game-file-schema.ts";

writeFileSync(SCHEMA_PATH, JSON.stringify(gameFileSchema()));
const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
execFileSync(process.execPath, [biome, "format", "--write", SCHEMA_PATH]);
console.log(`Wrote ${SCHEMA_PATH}`);
