import type { ChronicleTurn, Episode, EpisodeKind } from "../../../shared/model/fable.ts";

/** Leaves out what a teller would: the same thing over again, and the small doings of far-off peoples. */

const FOR_EVER = Number.POSITIVE_INFINITY;

/** How many turns pass before the same thing is told of the same people. */
const RESTS: Partial<Record<EpisodeKind, number>> = {
  built: FOR_EVER,
  tamed: FOR_EVER,
  met: FOR_EVER,
  nearVictory: FOR_EVER,
  find: FOR_EVER,
  truce: 25,
  leave: 25,
  trade: 15,
  gift: 10,
  mammoth: 10,
  ritual: 15,
  miracle: 15,
  invented: 15,
  scheme: 6,
  perilWon: 5,
  perilLost: 5,
  lairLost: 5,
  starved: 2,
  froze: 2,
  raidWon: 2,
  raidLost: 2,
};

/** Of a far-off people, these are told only if nobody has done the like. */
const FIRSTS: EpisodeKind[] = ["built", "discovered", "invented", "tamed", "mammoth"];
/** And of these, one now and then. */
const RUMOURS: EpisodeKind[] = [
  "perilWon",
  "perilLost",
  "ordealWon",
  "lairWon",
  "starved",
  "froze",
  "miracle",
  "villain",
  "villainFled",
  "trade",
  "met",
];
const RUMOUR_REST = 8;
/** And these never. */
const LOCAL: EpisodeKind[] = [
  "find",
  "ritual",
  "scheme",
  "drowned",
  "gift",
  "lairLost",
  "ordealLost",
  "villainBack",
  "town",
];

/** Gives a sieve to put each turn through, in order. `leads` are the gods whose tale it is. */
export function sieveFor(leads: readonly number[]): (entry: ChronicleTurn) => Episode[] {
  let isDecided = false;
  const told = new Map<string, number>();
  function passes({ kind, seat, other = seat, name }: Episode, turn: number): boolean {
    if (kind === "nearVictory" && isDecided) return false;
    const isDue = (key: string, rest: number) => !told.has(key) || turn - (told.get(key) ?? 0) >= rest;
    const [anyones, rumour] = [`${kind} ${name}`, `rumour ${seat}`];
    const theirs = `${Math.min(seat, other)} ${Math.max(seat, other)} ${anyones}`;
    if (!isDue(theirs, RESTS[kind] ?? 0)) return false;
    if (!leads.includes(seat) && !leads.includes(other)) {
      if (LOCAL.includes(kind) || (FIRSTS.includes(kind) && told.has(anyones))) return false;
      if (RUMOURS.includes(kind)) {
        if (!isDue(rumour, RUMOUR_REST)) return false;
        told.set(rumour, turn);
      }
    }
    told.set(theirs, turn).set(anyones, turn);
    return true;
  }
  return ({ turn, episodes }) => {
    isDecided ||= episodes.some(({ kind }) => kind === "finalTurns");
    return episodes.filter((episode) => passes(episode, turn));
  };
}
