import { availableParallelism } from "node:os";
import { Option, program } from "commander";
import { textUpTo, wholeNumber } from "../../server/cli/flags.ts";
import { AI_LEVELS } from "../../shared/content/basics.ts";
import { MAP_SIZES } from "../../shared/content/map-sizes.ts";
import { runFaults } from "../server/fault-run.ts";
import { benchAi } from "./ai.ts";
import { benchBalance } from "./balance.ts";
import { benchClicks } from "./clicks.ts";
import { benchConflicts } from "./conflicts.ts";
import { benchFeatures } from "./features.ts";
import { benchNeighbours } from "./neighbours.ts";
import { benchPan } from "./pan.ts";
import { freshSeed } from "./rig.ts";
import { benchScale } from "./scale.ts";
import { benchServer } from "./server.ts";
import { benchSoak } from "./soak.ts";
import { benchTrials } from "./trials.ts";
import { benchTurns } from "./turns.ts";

const seedOption = (longest = 48) => new Option("--seed <text>", "a fresh one by default").argParser(textUpTo(longest));
const sizeOption = (usual: string) =>
  new Option("--size <size>", "size of the map").choices(Object.keys(MAP_SIZES)).default(usual);

program.name("npm run bench --");

program
  .command("ai")
  .description("measure the CPU that each level takes for a tribe and a turn")
  .option("--games <count>", "games measured at each level", wholeNumber(1, 1000), 30)
  .option("--gods <count>", "gods in each game", wholeNumber(2, 8), 4)
  .addOption(sizeOption("standard"))
  .addOption(seedOption(64))
  .option("--peer <command>", "a shell command to compare with, whose last line is JSON with cpuMsPerPlayerTurn")
  .action((flags) => console.log(JSON.stringify(benchAi(flags))));

program
  .command("balance")
  .description("measure the Standard rules and the AI's levels against their targets")
  .option("--games <count>", "games between four hard gods", wholeNumber(0, 1_000_000), 1200)
  .option(
    "--matches <count>",
    "games of one god against three, for each of the five matches",
    wholeNumber(0, 1_000_000),
    400,
  )
  .addOption(seedOption())
  .option("--jobs <count>", "games played at once", wholeNumber(1, 1024), availableParallelism())
  .option("--report <file>", "also write an HTML page of plots")
  .action(async (flags) => console.log(JSON.stringify(await benchBalance(flags))));

program
  .command("clicks")
  .description("play whole solo games by mouse in Chromium, and count clicks, bytes, foreign requests and errors")
  .option("--games <count>", "whole games", wholeNumber(1, 100), 3)
  .option("--touch", "play by finger, on a phone")
  .option("--verbose", "print each click on stderr")
  .action(async (flags) => {
    const run = await benchClicks(flags);
    console.log(JSON.stringify(run));
    if (!run.isMet)
      throw new Error("a game had an error, a foreign request, 900 KB of files or a median turn of over 8 clicks");
  });

program
  .command("conflicts")
  .description("play every preset, with a warband of four, against every encounter")
  .option("--runs <count>", "conflicts for each preset and encounter", wholeNumber(1, 10_000), 25)
  .addOption(seedOption(64))
  .option("--tactical", "play the tactical variant")
  .action((flags) => console.log(JSON.stringify(benchConflicts(flags))));

program
  .command("faults")
  .description("play scripted games through a failing network and a server that keeps being killed")
  .option("--games <count>", "games played at once", wholeNumber(1, 500), 50)
  .option("--turns <count>", "turns in each", wholeNumber(1, 200), 30)
  .option("--kills <count>", "times that the server gets kill -9", wholeNumber(0, 10_000), 100)
  .option("--malformed <count>", "malformed messages", wholeNumber(0, 10_000_000), 100_000)
  .addOption(seedOption())
  .action(async ({ seed = freshSeed(), ...sizes }) => {
    // colyseus.js warns of every socket that a kill breaks.
    console.warn = () => {};
    const run = await runFaults({ seed, ...sizes });
    console.log(JSON.stringify(run));
    if (Object.values(run.faults).some((count) => count > 0)) throw new Error("the run met faults");
  });

program
  .command("features")
  .description("time each feature by socket, request, page and command line, on small and huge maps")
  .addOption(seedOption())
  .action(async (flags) => console.log(JSON.stringify(await benchFeatures(flags))));

program
  .command("neighbours")
  .description("time a quiet game's replies beside busy games of hard AI on huge maps")
  .option("--games <count>", "busy games", wholeNumber(1, 1000), 50)
  .option("--seconds <count>", "how long to measure", wholeNumber(1, 3600), 30)
  .addOption(seedOption())
  .action(async (flags) => console.log(JSON.stringify(await benchNeighbours(flags))));

program
  .command("pan")
  .description("drag a revealed huge map about in Chromium, then leave it alone, and measure script, heap and CPU")
  .option("--laps <count>", "laps of the map, after one to warm up", wholeNumber(2, 100), 4)
  .option("--far", "zoom all the way out first")
  .option("--webgl", "draw with WebGL, in software, rather than on Canvas")
  .action(async (flags) => {
    const run = await benchPan(flags);
    console.log(JSON.stringify(run));
    if (!run.isMet)
      throw new Error("the mean frame took 4 ms of script, the heap grew, or the map did not come to rest");
  });

program
  .command("scale")
  .description("compare the cost of one command, and of a close, as games, maps and turns grow")
  .addOption(seedOption())
  .action(async (flags) => console.log(JSON.stringify(await benchScale(flags))));

program
  .command("server")
  .description("load a real server, on its durable store, through four sockets a game")
  .option("--games <count>", "games played at once", wholeNumber(1, 5000), 1)
  .option("--seconds <count>", "how long to measure", wholeNumber(1, 3600), 8)
  .option("--warmup <count>", "seconds of load before measuring", wholeNumber(0, 600), 3)
  .addOption(sizeOption("standard"))
  .addOption(seedOption())
  .option("--runs <count>", "runs, of which the median is given", wholeNumber(1, 99), 1)
  .option("--peer <commands...>", "shell commands to run after each of ours, whose last line is JSON of the same form")
  .option("--profile <folder>", "write the server's CPU profile there")
  .action(async (flags) => console.log(JSON.stringify(await benchServer(flags))));

program
  .command("soak")
  .description("keep many games live at a human pace, and watch the server's memory")
  .option("--games <count>", "games played at once", wholeNumber(1, 5000), 1000)
  .option("--minutes <count>", "how long", wholeNumber(1, 1440), 10)
  .option("--pause <ms>", "mean time between a game's commands", wholeNumber(1, 60_000), 1000)
  .addOption(seedOption())
  .action(async (flags) => console.log(JSON.stringify(await benchSoak(flags))));

program
  .command("trials")
  .description("work out the odds of every preset in every trial")
  .action(() => console.log(JSON.stringify(benchTrials())));

program
  .command("turns")
  .description("time the wait for the next turn, through a socket, for a player who only ends turns")
  .option("--games <count>", "whole games", wholeNumber(1, 100), 3)
  .option("--rivals <count>", "AI gods", wholeNumber(1, 7), 7)
  .addOption(new Option("--ai <level>", "their level").choices(AI_LEVELS).default("hard"))
  .addOption(sizeOption("huge"))
  .action(async (flags) => console.log(JSON.stringify(await benchTurns(flags))));

// Leaving by `exit` lets the server and its data folder be cleared away.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
await program.parseAsync().catch((error) => program.error(`error: ${error.message}`));
process.exit(0);
