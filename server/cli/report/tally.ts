import { addAll, addTo, type Counts, entriesOf } from "../../../shared/kernel/counts.ts";
import type { SimulatedGame } from "../simulation.ts";
import { type History, KINDS_USED, type KindUsed } from "./chronicle.ts";

export interface Share {
  hits: number;
  of: number;
}

export const GROUPINGS = ["race", "temperament", "life", "seat", "level"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export const rateOf = ({ hits, of }: Share): number => (of === 0 ? 0 : hits / of);

const Z_95 = 1.96;

/** Wilson's 95% interval. */
export function intervalOf(share: Share): [number, number] {
  if (share.of === 0) return [0, 1];
  const [rate, spread] = [rateOf(share), Z_95 ** 2 / share.of];
  const margin = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4);
  return [(rate + spread / 2 - margin) / (1 + spread), (rate + spread / 2 + margin) / (1 + spread)];
}

const count = (share: Share, hit: number | boolean): void => {
  share.hits += Number(hit);
  share.of++;
};

const noShare = (): Share => ({ hits: 0, of: 0 });

const tableOf = <Key extends string, Value>(keys: readonly Key[], make: () => Value) =>
  Object.fromEntries(keys.map((key) => [key, make()])) as Record<Key, Value>;

/** Running totals over any number of games. */
export class Tally {
  games = 0;
  readonly wins = tableOf(GROUPINGS, () => new Map<string, Share>());
  /** Games by their last turn. */
  readonly lengths: Counts<string> = {};
  readonly endedByXp = noShare();
  readonly wipedOut = noShare();
  /** Gods who were level at midgame share the place. */
  readonly midgame = { first: noShare(), last: noShare() };
  readonly usedByWinners: Record<KindUsed, Counts<string>> = tableOf(KINDS_USED, () => ({}));
  /** Summed over the gods of each temperament. */
  readonly deeds = new Map<string, Counts<keyof History["deeds"]>>();

  add({ line, histories }: SimulatedGame): void {
    this.games++;
    addTo(this.lengths, String(line.turns), 1);
    count(this.endedByXp, line.reason === "xp");
    for (const [seat, { temperament, life, used, deeds }] of histories.entries()) {
      const { race, ai: level, wipedOut = false } = line.gods[seat] ?? {};
      const groups = { race, temperament, life, seat, level };
      for (const grouping of GROUPINGS) {
        const [shares, key] = [this.wins[grouping], String(groups[grouping])];
        const share = shares.get(key) ?? noShare();
        shares.set(key, share);
        count(share, seat === line.winner);
      }
      count(this.wipedOut, wipedOut);
      this.deeds.set(temperament, addAll(this.deeds.get(temperament) ?? {}, deeds));
      if (seat !== line.winner) continue;
      for (const kind of KINDS_USED) for (const id of used[kind]) addTo(this.usedByWinners[kind], id, 1);
    }
    const xps = histories.map(({ midgameXp }) => midgameXp);
    const winnersPartIn = (xp: number) =>
      xps[line.winner] === xp ? 1 / xps.filter((other) => other === xp).length : 0;
    count(this.midgame.first, winnersPartIn(Math.max(...xps)));
    count(this.midgame.last, winnersPartIn(Math.min(...xps)));
  }

  /** The lower of the two, for an even number of games. */
  get medianTurns(): number {
    let seen = 0;
    for (const [turns, games] of entriesOf(this.lengths)) {
      seen += games;
      if (2 * seen >= this.games) return Number(turns);
    }
    return 0;
  }
}
