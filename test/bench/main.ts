import { program } from "commander";
import { wholeNumber } from "../../server/cli/flags.ts";
import { benchServer } from "./server.ts";

program
  .name("npm run bench --")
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
