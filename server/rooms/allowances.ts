import { ipKeyGenerator } from "express-rate-limit";
import { RateLimiter } from "limiter";
import { BYTES_PER_MESSAGE, FLOOD_TIMES, RATES } from "../limits.ts";

const perSecond = (tokensPerInterval: number) => new RateLimiter({ tokensPerInterval, interval: "second" });

export interface Allowance {
  /** Counts one message, or several for a long one. */
  take(bytes: number): "allowed" | "tooFast" | "flood";
  release(): void;
}

/** How much each socket, and all the sockets of one address, may send. */
export class Allowances {
  readonly #addresses = new Map<string, { sockets: number; messages: RateLimiter }>();

  constructor(private readonly scale: number) {}

  hasRoom(address: string): boolean {
    return (this.#addresses.get(ipKeyGenerator(address))?.sockets ?? 0) < RATES.socketsPerAddress * this.scale;
  }

  forSocket(address: string): Allowance {
    const key = ipKeyGenerator(address);
    const shared = this.#addresses.get(key) ?? {
      sockets: 0,
      messages: perSecond(RATES.messagesPerAddressPerSecond * this.scale),
    };
    this.#addresses.set(key, shared);
    shared.sockets++;
    const rate = RATES.messagesPerSocketPerSecond * this.scale;
    const [own, excess] = [perSecond(rate), perSecond(rate * FLOOD_TIMES)];
    return {
      take(bytes) {
        const cost = Math.max(1, Math.ceil(bytes / BYTES_PER_MESSAGE));
        if (own.tryRemoveTokens(cost) && shared.messages.tryRemoveTokens(cost)) return "allowed";
        return excess.tryRemoveTokens(cost) ? "tooFast" : "flood";
      },
      release: () => void (--shared.sockets === 0 && this.#addresses.delete(key)),
    };
  }

  forChat(): RateLimiter {
    return new RateLimiter({ tokensPerInterval: RATES.chatLinesPerMemberPerMinute * this.scale, interval: "minute" });
  }
}
