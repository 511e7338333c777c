import { type Ordeal, resolverOf } from "../../content/ordeals.ts";
import type { View } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { allow, type Result } from "../../model/result.ts";
import { setupFor } from "./play.ts";

const MOST_REMEMBERED = 500;
const known = new Map<string, number>();

/** The chance that Auto-resolve wins it for this party, which spends no Power. */
export function ordealOdds(view: View, party: Party, ordeal: Ordeal, runs?: number): Result<number> {
  const setup = setupFor({ ...view, me: { ...view.me, power: 0 } }, party, ordeal);
  if (!setup.ok) return setup;
  const key = JSON.stringify([setup.value, runs]);
  const odds = known.get(key) ?? resolverOf(ordeal.kind).odds(setup.value, runs);
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, odds);
  return allow(odds);
}
