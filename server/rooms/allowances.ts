import { ipKeyGenerator } from "express-rate-limit";
import { RateLimiter } from "limiter";
import { BYTES_PER_MESSAGE, FLOOD_TIMES, RATES, WORK_BURST_MS } from "../limits.ts";
import { Budget } from "../play/effort.ts";

const MEMORY_MS = 60_000;

const perSecond = (tokensPerInterval: number) => new RateLimiter({ tokensPerInterval, interval: "second" });

export interface Allowance {
  /** Counts one message, or several for a long one. */
  take(bytes: number): "allowed" | "tooFast" | "flood";
  /** Shared by the address. */
  budget: Budget;
  release(): void;
}

/** How much each socket, and all the sockets of one address, may send. */
export class Allowances {
  readonly #addresses = new Map<
    string,
    { sockets: number; messages: RateLimiter; budget: Budget; forgetting?: NodeJS.Timeout }
  >();

  constructor(private readonly scale: number) {}

  hasRoom(address: string): boolean {
    return (this.#addresses.get(ipKeyGenerator(address))?.sockets ?? 0) < RATES.socketsPerAddress * this.scale;
  }

  forSocket(address: string): Allowance {
    const key = ipKeyGenerator(address);
    const shared = this.#addresses.get(key) ?? {
      sockets: 0,
      budget: new Budget(RATES.workMsPerAddressPerSecond * this.scale, WORK_BURST_MS * this.scale),
      messages: perSecond(RATES.messagesPerAddressPerSecond * this.scale),
    };
    this.#addresses.set(key, shared);
    shared.sockets++;
    clearTimeout(shared.forgetting);
    const rate = RATES.messagesPerSocketPerSecond * this.scale;
    const [own, excess] = [perSecond(rate), perSecond(rate * FLOOD_TIMES)];
    return {
      budget: shared.budget,
      take(bytes) {
        const cost = Math.max(1, Math.ceil(bytes / BYTES_PER_MESSAGE));
        if (own.tryRemoveTokens(cost) && shared.messages.tryRemoveTokens(cost)) return "allowed";
        return excess.tryRemoveTokens(cost) ? "tooFast" : "flood";
      },
      release: () => {
        // It is remembered for a while, or closing and opening a socket would wipe out its debts.
        if (--shared.sockets === 0)
          shared.forgetting = setTimeout(() => this.#addresses.delete(key), MEMORY_MS).unref();
      },
    };
  }

  forChat(): RateLimiter {
    return new RateLimiter({ tokensPerInterval: RATES.chatLinesPerMemberPerMinute * this.scale, interval: "minute" });
  }
}
