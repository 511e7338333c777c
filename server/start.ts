import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MAX_MESSAGE_BYTES } from "../shared/model/protocol.ts";
import type { SharedPresence } from "./cluster/presence.ts";
import { turnOf } from "./hall/hall.ts";
import { createApp } from "./http/app.ts";
import { isCrossSite } from "./identity/same-site.ts";
import { log } from "./log.ts";
import { type Gauges, turnsClosed } from "./metrics.ts";
import { startMinds } from "./minds/minds.ts";
import { startAlarm } from "./play/alarm.ts";
import { Games } from "./play/games.ts";
import { alertsOf } from "./push/alerts.ts";
import { openPush } from "./push/push.ts";
import { Rooms } from "./rooms/rooms.ts";
import type { Store } from "./storage/store.ts";

export interface ServerOptions {
  port: number;
  host: string;
  rateScale: number;
  trustProxy: number;
  publicUrl?: string;
  pushService?: string;
}

export interface Cluster {
  name: string;
  presence: SharedPresence | undefined;
}

export interface RunningServer {
  port: number;
  gauges: Gauges;
  /** Stops listening and answers the commands already taken. */
  stop(): Promise<void>;
}

export async function startServer(store: Store, options: ServerOptions, cluster?: Cluster): Promise<RunningServer> {
  const { port, host, rateScale } = options;
  // Longer than a proxy keeps an idle connection, so that none is closed just as it is used again.
  const server = createServer({ keepAliveTimeout: 125_000 });
  const transport = new WebSocketTransport({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    pingInterval: 15_000,
    verifyClient: ({ req }, admit) => admit(!isCrossSite(req), 403),
  });
  // Colyseus prints a stack for each bad socket, and again for errors that we report. DEBUG=colyseus:errors shows them.
  const logger = log.child({}, { level: "silent" });
  const colyseus = new Server({
    transport,
    presence: cluster?.presence,
    greet: false,
    gracefullyShutdown: false,
    logger,
  });
  const minds = startMinds();
  const push = await openPush(store.shelf, options);
  const games = new Games({
    store,
    minds,
    onChange: (gameId, before, after, attendance) => {
      if (before.game && turnOf(after) > turnOf(before)) turnsClosed.inc();
      push.send(alertsOf(gameId, before, after, attendance));
    },
  });
  const rooms = new Rooms(games, rateScale, cluster?.name);
  // This takes away Colyseus's own /matchmake, which would let anyone make and join rooms.
  server.removeAllListeners("request");
  server.on("request", createApp({ store, minds, games, rooms, push, server, options, cluster }));
  await colyseus.listen(port, host);
  const alarm = startAlarm(store, games);
  return {
    port: (server.address() as AddressInfo).port,
    gauges: {
      games: { help: "Games in memory", read: () => games.count },
      sockets: { help: "Open game sockets", read: () => matchMaker.stats.local.ccu },
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      await Promise.all([rooms.closeAll(), alarm.stop()]);
      await games.idle();
      await minds.close();
    },
  };
}
