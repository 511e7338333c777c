import { once } from "node:events";
import { RedisPresence } from "@colyseus/redis-presence";
import { type RedisReply, RedisStore } from "rate-limit-redis";
import { log } from "../log.ts";
import { Adrift } from "../storage/store.ts";

/** What the servers of a cluster know of each other: Colyseus's processes and rooms, and each address's requests. */
export class SharedPresence extends RedisPresence {
  static async connect(url: string): Promise<SharedPresence> {
    if (!/^rediss?:\/\//.test(url)) throw new Error("REDIS_URL must begin with redis:// or rediss://");
    const presence = new SharedPresence(url);
    await Promise.all([presence.pub, presence.sub].map((client) => once(client, "ready"))).catch((error: Error) => {
      throw new Error(`cannot use Redis at REDIS_URL: ${error.message || "it cannot be reached"}`);
    });
    for (const client of [presence.pub, presence.sub])
      client.on("error", ({ message }) => log.warn({ problem: message }, "Redis did not answer"));
    return presence;
  }

  counter(name: string): RedisStore {
    return new RedisStore({
      prefix: `worlds-fable:${name}:`,
      sendCommand: (command = "", ...values) =>
        this.pub.call(command, ...values).catch((error: Error) => {
          throw error.name === "ReplyError" ? error : new Adrift(error.message);
        }) as Promise<RedisReply>,
    });
  }
}
