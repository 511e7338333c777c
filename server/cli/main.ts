#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { Option, program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { GOD_COUNT } from "../../shared/content/basics.ts";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";
import { MAX_SEED_LENGTH } from "../../shared/rules/options.ts";
import { DEFAULT_FOLDER } from "../storage/place.ts";
import { aiLevels, idsUpTo, MAX_SIDE, origin, serverName, textUpTo, wholeNumber } from "./flags.ts";

const MAX_PATH_LENGTH = 4096;
const MAX_HOST_LENGTH = 253;
const MAX_GAME_ID_LENGTH = 64;

const dataOption = () =>
  new Option("--data <folder>", `where games are saved (default: DATABASE_URL, or else ${DEFAULT_FOLDER})`).argParser(
    textUpTo(MAX_PATH_LENGTH),
  );

program
  .name("worlds-fable")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replace(/\s*[\r\n]\s*/g, " ")}\n`) });

// Each command loads its own code, so that none waits for the others' libraries.
program
  .command("serve")
  .description("serve the game to browsers")
  .option("--port <number>", "port to listen on; 0 takes any free one", wholeNumber(0, 65_535), 2567)
  .option("--host <address>", "address to listen on", textUpTo(MAX_HOST_LENGTH), "127.0.0.1")
  .addOption(dataOption())
  .option("--trust-proxy <count>", "how many reverse proxies stand in front", wholeNumber(0, 10), 0)
  .option("--public-url <address>", "where players reach the server, for invite links", origin)
  .option("--push-service <address>", "trust this Web Push service as well as the browsers' own", origin)
  .option("--rate-scale <times>", "multiply every rate limit", wholeNumber(1, 10_000), 1)
  .option("--name <name>", "this server's name in a cluster", serverName, "main")
  .option("--metrics-port <number>", "serve Prometheus metrics on this port", wholeNumber(0, 65_535))
  .option("--metrics-host <address>", "address for the metrics", textUpTo(MAX_HOST_LENGTH), "127.0.0.1")
  .addOption(
    new Option("--log-level <level>", "the least that is logged").choices(["error", "warn", "info"]).default("warn"),
  )
  .action(async (flags) => (await import("./serve.ts")).serve(flags));

program
  .command("simulate")
  .description("play whole games between AI tribes")
  .option("--games <count>", "how many games", wholeNumber(1, 1_000_000), 1)
  .option("--gods <count>", "gods in each game", wholeNumber(GOD_COUNT.min, GOD_COUNT.max), 4)
  .option("--seed <text>", "the first game's seed, from which the rest follow", textUpTo(MAX_SEED_LENGTH))
  .addOption(new Option("--size <size>", "size of the map").choices(Object.keys(MAP_SIZES)).default("standard"))
  .addOption(new Option("--rules <rules>", "rule set").choices(Object.keys(RULE_SETS)).default("standard"))
  .addOption(
    new Option("--ai <levels>", "easy, normal or hard; a list with commas is dealt to the seats in turn")
      .argParser(aiLevels)
      .default(["normal"], "normal"),
  )
  .option("--jobs <count>", "games played at once", wholeNumber(1, 1024), availableParallelism())
  .option("--json", "print one line of JSON for each game")
  .option("--report <file>", "also write an HTML page of plots", textUpTo(MAX_PATH_LENGTH))
  .action(async (flags) => (await import("./simulate.ts")).simulate(flags));

program
  .command("odds")
  .description("play one conflict, trial or duel many times, with the automatic player on both sides")
  .option(
    "--hero <ids...>",
    "presets on the heroes' side, or in a duel an archetype; with none, the warband fights alone",
    idsUpTo(MAX_SIDE),
  )
  .requiredOption(
    "--foe <ids...>",
    "creatures and Fultimator files, or one encounter, trial, challenger or duellist; `codex` lists the ids",
    idsUpTo(MAX_SIDE, MAX_PATH_LENGTH),
  )
  .option("--warband <count>", "human tribesmen who fight beside the heroes", wholeNumber(0, 100), 4)
  .option("--tactical", "play the tactical variant")
  .option("--runs <count>", "how many times", wholeNumber(1, 1_000_000), 1000)
  .option("--seed <text>", "the same seed gives the same figures", textUpTo(MAX_SEED_LENGTH))
  .option("--json", "print one line of JSON")
  .action(async (flags) => (await import("./odds.ts")).printOdds(flags));

program
  .command("npc")
  .description("read a Fultimator file and print its NPCs")
  .argument("<file>", "a .json file of one sheet or a list of them, or a .zip", textUpTo(MAX_PATH_LENGTH))
  .option("--json", "print them as JSON")
  .action(async (file, flags) => (await import("./npc.ts")).printNpcs(file, flags));

program
  .command("codex")
  .description("list all the game's content")
  .option("--json", "print it in full, as JSON")
  .action(async (flags) => (await import("./codex.ts")).printCodex(flags));

program
  .command("games")
  .description("list the saved games, with their ids")
  .addOption(dataOption())
  .option("--json", "print them as JSON")
  .action(async (flags) => (await import("./games.ts")).listGames(flags));

program
  .command("export")
  .description("write one game as a file, with all its secrets and chat; the server may be running")
  .argument("<id>", "the game's id, as `games` lists it", textUpTo(MAX_GAME_ID_LENGTH))
  .argument("[file]", "a new file to write; with none, the game is printed", textUpTo(MAX_PATH_LENGTH))
  .addOption(dataOption())
  .option("--json", "say what was written as JSON")
  .action(async (id, file, flags) => (await import("./export.ts")).exportGame(id, file, flags));

program
  .command("import")
  .description("add an exported game, and print a seat link for each player; the server may be running")
  .argument("<file>", "a game's file", textUpTo(MAX_PATH_LENGTH))
  .addOption(dataOption())
  .option("--public-url <address>", "where players reach the server, for the links", origin, "http://127.0.0.1:2567")
  .option("--json", "print the id and the links as JSON")
  .action(async (file, flags) => (await import("./import.ts")).importGame(file, flags));

program
  .command("backup")
  .description("copy every game to one database file; the server may be running")
  .argument("<target>", "a new file, or a folder in which to make one named by the time", textUpTo(MAX_PATH_LENGTH))
  .addOption(dataOption())
  .option("--json", "say what was written as JSON")
  .addHelpText("after", "\nTo restore, copy the file into an empty folder as games.sqlite, and serve that folder.")
  .action(async (target, flags) => (await import("./backup.ts")).backUp(target, flags));

program
  .command("to-postgres")
  .description("copy a stopped server's games into the empty PostgreSQL database at DATABASE_URL")
  .option("--data <folder>", `the folder to copy (default: ${DEFAULT_FOLDER})`, textUpTo(MAX_PATH_LENGTH))
  .option("--json", "say how many were copied as JSON")
  .action(async (flags) => (await import("./to-postgres.ts")).moveToPostgres(flags));

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
