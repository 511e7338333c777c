/** How many there are of each kind. A kind with none has no key. */
export type Counts<Kind extends string> = Partial<Record<Kind, number>>;

export const keysOf = <Key extends string>(table: Partial<Record<Key, unknown>>): Key[] => Object.keys(table) as Key[];

export const entriesOf = <Kind extends string>(counts: Counts<Kind>): [Kind, number][] =>
  Object.entries(counts) as [Kind, number][];

export function sum<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

// These run more than anything else in the game, and `for…in` makes no lists.

export function totalOf<Kind extends string>(counts: Counts<Kind>): number {
  let total = 0;
  for (const kind in counts) total += counts[kind] ?? 0;
  return total;
}

export function addTo<Kind extends string>(counts: Counts<Kind>, kind: Kind, amount: number): void {
  const next = (counts[kind] ?? 0) + amount;
  if (next !== 0) counts[kind] = next;
  else if (kind in counts) delete counts[kind];
}

export function addAll<Kind extends string>(counts: Counts<Kind>, more: Counts<Kind>, times = 1): Counts<Kind> {
  for (const kind in more) addTo(counts, kind, (more[kind] ?? 0) * times);
  return counts;
}

export const scaled = <Kind extends string>(counts: Counts<Kind>, times: number): Counts<Kind> =>
  addAll<Kind>({}, counts, times);

/** `part` in `whole` of each kind, rounded down. */
export function shareOf<Kind extends string>(counts: Counts<Kind>, part: number, whole: number): Counts<Kind> {
  const share: Counts<Kind> = {};
  for (const [kind, amount] of entriesOf(counts)) addTo(share, kind, Math.floor((amount * part) / whole));
  return share;
}

export const combined = <Kind extends string>(all: readonly Counts<Kind>[]): Counts<Kind> =>
  all.reduce<Counts<Kind>>((total, counts) => addAll(total, counts), {});

/** What `held` lacks to cover `needed`. */
export function shortfall<Kind extends string>(held: Counts<Kind>, needed: Counts<Kind>): Counts<Kind> {
  const missing: Counts<Kind> = {};
  for (const kind in needed) addTo(missing, kind, Math.max(0, (needed[kind] ?? 0) - (held[kind] ?? 0)));
  return missing;
}

export function covers<Kind extends string>(held: Counts<Kind>, needed: Counts<Kind>): boolean {
  for (const kind in needed) if ((held[kind] ?? 0) < (needed[kind] ?? 0)) return false;
  return true;
}

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let winner: T | undefined;
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) {
      winner = item;
      top = score;
    }
  }
  return winner;
}
