import { program } from "commander";
import { textUpTo, wholeNumber } from "../../server/cli/flags.ts";
import { benchConflicts } from "./conflicts.ts";
import { benchServer } from "./server.ts";

program.name("npm run bench --");

program
  .command("conflicts")
  .description("play every preset, with a warband of four, against every encounter")
  .option("--runs <count>", "conflicts for each preset and encounter", wholeNumber(1, 10_000), 25)
  .option("--seed <text>", "a fresh one by default", textUpTo(64))
  .option("--tactical", "play the tactical variant")
  .action((flags) => console.log(JSON.stringify(benchConflicts(flags))));

program
  .command("server")
  .description("load a real server, on its durable store, through four sockets a game")
  .option("--games <count>", "games played at once", wholeNumber(1, 5000), 1)
  .option("--seconds <count>", "how long to measure", wholeNumber(1, 3600), 8)
  .option("--warmup <count>", "seconds of load before measuring", wholeNumber(0, 600), 3)
  .option("--profile <folder>", "write the server's CPU profile there")
  .action(async (flags) => console.log(JSON.stringify(await benchServer(flags))));

// Leaving by `exit` lets the server and its data folder be cleared away.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
await program.parseAsync().catch((error) => program.error(`error: ${error.message}`));
process.exit(0);
