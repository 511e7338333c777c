import { entriesOf } from "../kernel/counts.ts";
import type { Produce, Yield } from "../rules/work/yields.ts";

/** Goods and other produce in words. */

const SINGULARS: Partial<Record<Produce, string>> = { dogs: "dog", horses: "horse", cattle: "cow", boats: "boat" };

function amountOf(produce: Produce, amount: number): string {
  if (produce === "progress") return `${amount}% of the work`;
  return `${amount} ${(amount === 1 && SINGULARS[produce]) || produce}`;
}

export function listOf(made: Yield): string {
  const parts = entriesOf(made).flatMap(([produce, amount]) => (amount > 0 ? amountOf(produce, amount) : []));
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}
