import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";

const PREFIX = "worlds_fable_";

const orderSeconds = new Histogram({
  name: `${PREFIX}order_seconds`,
  help: "From taking an order to answering it, by the answer",
  labelNames: ["answer"],
  buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
});

export const turnsClosed = new Counter({ name: `${PREFIX}turns_closed_total`, help: "Turns closed" });
export const gamesLost = new Counter({
  name: `${PREFIX}games_lost_total`,
  help: "Games let go because the database was away or another server took them",
});

const SERVER_FAULTS = ["fault", "notSaved"];

/** `code` is that of a refusal. */
export function countOrder(startedAt: number, code?: string): void {
  const answer = code === undefined ? "ok" : SERVER_FAULTS.includes(code) ? code : "refused";
  orderSeconds.observe({ answer }, (performance.now() - startedAt) / 1000);
}

export type Gauges = Record<string, { help: string; read(): number }>;

/** On a port of their own, so that no proxy in front of the game makes them public. */
export async function serveMetrics(port: number, host: string, gauges: Gauges): Promise<Server> {
  collectDefaultMetrics();
  for (const [name, { help, read }] of Object.entries(gauges))
    new Gauge({
      name: PREFIX + name,
      help,
      collect() {
        this.set(read());
      },
    });
  const server = createServer(async ({ url }, response) => {
    if (url === "/metrics") response.setHeader("Content-Type", register.contentType).end(await register.metrics());
    else response.writeHead(404).end();
  });
  await once(server.listen(port, host), "listening");
  return server;
}
