// Serves the client through Vite, with hot reloading, in front of a game server that restarts when its sources change.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { createServer } from "vite";
import { wholeNumber } from "../server/cli/flags.ts";
import { SOCKET_PATH } from "../shared/model/protocol.ts";

const { port, serverPort, data } = program
  .name("npm run dev --")
  .option("--port <number>", "port of the pages", wholeNumber(1, 65_535), 5173)
  .option("--server-port <number>", "port of the game server behind them", wholeNumber(1, 65_535), 2568)
  .option("--data <folder>", "where games are saved", "data/dev")
  .parse()
  .opts<{ port: number; serverPort: number; data: string }>();

const target = `http://127.0.0.1:${serverPort}`;
const vite = await createServer({
  server: { host: "127.0.0.1", port, proxy: { "/api/": { target }, [`${SOCKET_PATH}/`]: { target, ws: true } } },
});
await vite.listen();
vite.printUrls();

const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
const serve = ["server/cli/main.ts", "serve", "--port", String(serverPort), "--data", data];
// Its stdout would only announce an address that is not the one to open.
const server = spawn(process.execPath, [tsx, "watch", "--include", "server/storage", ...serve], {
  stdio: ["ignore", "ignore", "inherit"],
});
process.on("exit", () => server.kill()).on("SIGINT", () => process.exit());
