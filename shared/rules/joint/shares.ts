import type { ConflictReward } from "../../content/fabula/encounter.ts";
import { addTo, type Counts, entriesOf, keysOf } from "../../kernel/counts.ts";
import type { God } from "../../model/god.ts";
import type { Joint, Member } from "../../model/joint.ts";
import { type ConflictOutcome, outcomeAs } from "../../resolvers/fabula/outcome.ts";
import { fightersOf } from "../../resolvers/fabula/patrons.ts";
import type { Conflict } from "../../resolvers/fabula/types.ts";
import type { Part } from "../adventure/spoils.ts";
import { travellerOf } from "../tribe/people.ts";

/** What each member takes from a joint conflict. */

const hasLeft = (conflict: Conflict, seat: number): boolean =>
  fightersOf(conflict, seat).some(({ out }) => out === "fled");

/** Null until it is over for this god. Those who left have no part in what becomes of the foes. */
export function outcomeFor({ conflict }: Joint, seat: number): ConflictOutcome | null {
  if (hasLeft(conflict, seat)) return { ...outcomeAs(conflict, { winner: "foes", how: "flight" }, seat), foes: [] };
  const { ending } = conflict;
  return ending && outcomeAs(conflict, ending.how === "flight" ? { ...ending, how: "defeat" } : ending, seat);
}

/**
 * Goods, people and Power are dealt out one by one, and coins among the heroes. Knowledge goes to all.
 * Gear goes to the hero of the lowest level.
 */
export function shareOfReward({ conflict, members }: Joint, seat: number, reward: ConflictReward): ConflictReward {
  const stayers = members.map((member) => member.seat).filter((one) => !hasLeft(conflict, one));
  const heroes = stayers
    .flatMap((one) => fightersOf(conflict, one))
    .filter(({ role, out }) => role === "hero" && out !== "sacrificed")
    .sort((one, other) => one.level - other.level)
    .map(({ patron }) => patron);
  let dealt = 0;
  const deal = (amount: number, among = stayers): number => {
    const place = (among.indexOf(seat) + among.length - (dealt % among.length)) % among.length;
    dealt += amount;
    return Math.floor(amount / among.length) + (place < amount % among.length ? 1 : 0);
  };
  const dealAll = <Kind extends string>(counts: Counts<Kind> = {}): Counts<Kind> => {
    const share: Counts<Kind> = {};
    for (const [kind, amount] of entriesOf(counts).sort()) addTo(share, kind, deal(amount));
    return share;
  };
  const { goods: allGoods, units: allUnits, power: allPower = 0, coins = 0, gear, ...knowledge } = reward;
  const [goods, units, power] = [dealAll(allGoods), dealAll(allUnits), deal(allPower)];
  return {
    ...knowledge,
    ...(keysOf(goods).length > 0 && { goods }),
    ...(keysOf(units).length > 0 && { units }),
    ...(power > 0 && { power }),
    ...(coins > 0 && heroes.includes(seat) && { coins: deal(coins, heroes) }),
    ...(gear && heroes[0] === seat && { gear }),
  };
}

/** Only those who went in, and are still with the party, can fall. */
export function partOf(joint: Joint, member: Member, god: God): Part {
  const party = travellerOf(god, god.held?.party ?? null);
  const units: Member["units"] = {};
  for (const [unit, count] of entriesOf(member.units)) addTo(units, unit, Math.min(count, party?.units[unit] ?? 0));
  return {
    party: party?.id ?? null,
    units,
    delve: joint.delve,
    share: (reward) => shareOfReward(joint, member.seat, reward),
    allies: joint.members.map(({ seat }) => seat).filter((seat) => seat !== member.seat),
  };
}
