import { type AddressInfo, isIPv6 } from "node:net";
import { log } from "../log.ts";
import { serveMetrics } from "../metrics.ts";
import { type ServerOptions, startServer } from "../start.ts";
import { lockFolder } from "../storage/folder-lock.ts";
import { nameOf, type Place, placeOf, unusable } from "../storage/place.ts";
import { openSqliteStore } from "../storage/sqlite-store.ts";
import type { Store } from "../storage/store.ts";

export interface ServeFlags extends ServerOptions {
  data?: string;
  name: string;
  logLevel: string;
  metricsPort?: number;
  metricsHost: string;
}

async function openStore({ folder, url }: Place, name: string): Promise<Store> {
  if (url !== undefined) {
    const onOusted = () => {
      log.fatal({ name }, "Another server has taken this one's name");
      process.exit(1);
    };
    return (await import("../storage/postgres/postgres-store.ts")).openPostgresStore(url, { name, onOusted });
  }
  const lock = lockFolder(folder);
  const store = await openSqliteStore(folder);
  return { ...store, close: () => store.close().then(lock.release) };
}

async function openPresence(place: Place, { data }: ServeFlags) {
  const url = data === undefined && process.env.REDIS_URL;
  if (!url) return undefined;
  if (!place.url) throw new Error("REDIS_URL is set without DATABASE_URL; servers cannot share a data folder");
  return (await import("../cluster/presence.ts")).SharedPresence.connect(url);
}

const cannotListen = (host: string, port: number, flag: string) => (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE") throw new Error(`port ${port} is in use; choose another with ${flag}`);
  throw new Error(`cannot listen on ${host}, port ${port}: ${error.message}`);
};

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, port, name, metricsHost, metricsPort } = flags;
  log.level = flags.logLevel;
  const place = placeOf(flags.data);
  const presence = await openPresence(place, flags);
  const store = await openStore(place, name).catch((error) => {
    throw unusable(place, error);
  });
  try {
    const cluster = place.url === undefined ? undefined : { name, presence };
    const server = await startServer(store, flags, cluster).catch(cannotListen(host, port, "--port"));
    const metrics =
      metricsPort !== undefined &&
      (await serveMetrics(metricsPort, metricsHost, server.gauges).catch(
        cannotListen(metricsHost, metricsPort, "--metrics-port"),
      ));

    // Colyseus leaves some of its promises unwatched, and one socket's failure must not end every game.
    process.on("unhandledRejection", (err) => log.error({ err }, "A promise was rejected"));
    const signalled = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
    const lines = [`World's Fable is at ${urlOf(host, server.port)}`, `Games are saved in ${nameOf(place)}`];
    if (metrics) lines.push(`Metrics are at ${urlOf(metricsHost, (metrics.address() as AddressInfo).port)}/metrics`);
    // In one write, as its reader may leave after the first line.
    console.log(lines.join("\n"));
    log.info({ port: server.port, ...(cluster && { name }) }, "The server has started");

    log.info({ signal: await signalled }, "The server is stopping");
    await server.stop();
  } finally {
    await store.close();
  }
  process.exit(0);
}
