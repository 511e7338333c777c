import { RAID_RANGE, SAFE_TURNS_AFTER_RAID } from "../../content/basics.ts";
import { addAll, addTo, best, entriesOf, totalOf } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex } from "../../kernel/hex.ts";
import { type Random, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import type { God, Party, RaidTarget, Settlement } from "../../model/god.ts";
import type { Settled, Spoils } from "../../model/raid.ts";
import { playBattle } from "../../resolvers/battle/automatic.ts";
import { recordOf } from "../../resolvers/battle/battle.ts";
import type { Army } from "../../resolvers/battle/types.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { remember, wouldBetray } from "../diplomacy/memory.ts";
import { truceBetween } from "../diplomacy/pacts.ts";
import { hasDuels } from "../duels/commands.ts";
import { settleByChampions } from "../duels/raids.ts";
import { armyOf, lossesOf, wallLife } from "../encounters/armies.ts";
import { lapse, shareStore } from "../trade/escrow.ts";
import { peopleIn, removePeople, unitsOf } from "../tribe/people.ts";
import { isNear, reprovision, settlementOf, storeOf, unpack } from "../tribe/stores.ts";
import { type Closing, proclaim } from "./closing.ts";
import { dissolve } from "./parleys.ts";

/** One side of a raid: who fights, and where. */
export interface Host {
  god: God;
  parties: Party[];
  hex: Hex;
  settlement?: Settlement;
}

export function fightRaids(closing: Closing): void {
  for (const attacker of closing.byPriority) {
    for (const party of [...attacker.me.parties]) {
      const target = party.raid;
      if (target && attacker.me.parties.includes(party)) fightRaid(closing, attacker, party, target);
    }
  }
}

/** Who stands against a raider, or null if they have slipped out of range or are safe. */
export function defenceOf(god: God, target: RaidTarget, from: Hex, turn: number): Host | null {
  const inRange = god.parties.filter(
    ({ lineage, hex }) => lineage.includes(target.id) && distance(hex, from) <= RAID_RANGE,
  );
  const party = target.kind === "party" ? best(inRange, ({ units }) => peopleIn(units)) : undefined;
  const settlement = party ? god.settlements.find((town) => isNear(party.hex, town)) : settlementOf(god, target.id);
  if (settlement && (party || distanceToNearest(from, settlement.hexes) <= RAID_RANGE)) {
    const parties = god.parties.filter(({ hex }) => isNear(hex, settlement));
    return settlement.safeUntil > turn ? null : { god, parties, hex: settlement.hex, settlement };
  }
  if (!party || party.safeUntil > turn || party.veiledUntil > turn) return null;
  // Wanderers at their camp share one stock, so they all defend it.
  return { god, parties: party.away ? [party] : god.parties.filter(({ away }) => !away), hex: party.hex };
}

function fightRaid(closing: Closing, attacker: Draft, party: Party, target: RaidTarget): void {
  party.raid = null;
  party.veiledUntil = 0;
  const defender = closing.byPriority.find(({ seat }) => seat === target.seat);
  const defence = defender && defenceOf(defender.me, target, party.hex, closing.turn);
  // A truce agreed this very turn stays the raiders too.
  if (!defender || !defence || truceBetween(closing.board, attacker.seat, target.seat)) {
    attacker.me.journal.push({ kind: "raidMissed", hex: party.hex, seat: target.seat });
    return;
  }
  const offence: Host = { god: attacker.me, parties: [party], hex: party.hex };
  const counterRaiders = defence.parties.filter(
    ({ raid, hex }) =>
      raid?.seat === attacker.seat && defenceOf(attacker.me, raid, hex, closing.turn)?.parties.includes(party),
  );
  const isMutual = counterRaiders.length > 0;
  for (const rival of counterRaiders) rival.raid = null;

  const random = streamFor(closing.secret, closing.turn, "raid", attacker.seat, party.hex, target.seat);
  const hosts: [Host, Host] = [offence, defence];
  // Defenders who merely hold their ground take nothing.
  const spoils = (isWon: boolean): Goods =>
    isWon ? plunder(offence, defence, closing.turn) : isMutual ? plunder(defence, offence, closing.turn) : {};
  const { isWon, loot, reports } =
    (hasDuels(closing) && settleByChampions(hosts, closing.turn, random, spoils)) ||
    settleByBattle(hosts, isMutual, random, spoils);
  const facts = { hex: defence.hex, attacker: attacker.seat, defender: defender.seat, loot };
  attacker.me.journal.push({ ...facts, ...reports[0] });
  defender.me.journal.push({ ...facts, ...reports[1] });
  for (const { god } of hosts) reprovision(god);
  bearGrudge(closing, attacker, defender, isWon ? totalOf(loot) : 0);
  if (isMutual) bearGrudge(closing, defender, attacker, isWon ? 0 : totalOf(loot));
  dissolve(closing, ({ seats }) => seats.includes(attacker.seat) && seats.includes(defender.seat));
}

function settleByBattle(hosts: [Host, Host], isMutual: boolean, random: Random, spoils: Spoils): Settled {
  const [offence, defence] = hosts;
  const muster = ({ god, parties }: Host, role: "attacker" | "defender"): Army => ({
    ...armyOf(god, unitsOf(parties), defence.hex, role),
    power: Math.min(god.power, god.policy.battlePower),
  });
  const wall = isMutual ? 0 : wallLife(defence.settlement?.walls);
  const armies: [Army, Army] = [
    muster(offence, "attacker"),
    { ...muster(defence, isMutual ? "attacker" : "defender"), wall },
  ];
  const battle = playBattle(armies, () => random);
  const isWon = battle.winner === 0;
  const loot = spoils(isWon);
  for (const side of [0, 1] as const) {
    const { god, parties } = hosts[side];
    god.power -= battle.powerSpent[side];
    removePeople(god, parties, lossesOf(battle, side));
  }
  const report = { kind: "raid", battle: recordOf(battle) } as const;
  return { isWon, loot, reports: [report, report] };
}

/** A raid is remembered by its victim, and all the gods hear of a betrayal. */
function bearGrudge(closing: Closing, attacker: Draft, { me, seat: victim }: Draft, size: number): void {
  const { board, turn } = closing;
  const { seat } = attacker;
  const isBetrayal = wouldBetray(board, attacker, victim);
  const isKnown = me.dealings.some((past) => past.seat === seat && past.turn === turn && past.kind === "betrayal");
  remember(me, { seat, turn, kind: isBetrayal ? "betrayal" : "raid", size });
  if (isBetrayal && !isKnown) proclaim(closing, { kind: "betrayal", seat, victim });
}

function plunder(winner: Host, loser: Host, turn: number): Goods {
  const loot = despoil(loser, turn);
  addAll(storeOf(winner.god, winner.parties[0]), loot);
  addTo(winner.god.deeds, "raids", 1);
  return loot;
}

/** Takes half of what the beaten hold, and leaves them safe for a while. */
export function despoil({ god, parties, settlement }: Host, turn: number): Goods {
  const store = storeOf(god, parties[0]);
  // Neither a packed bag nor an open offer hides goods from a raider.
  for (const party of parties) if (!party.away) unpack(god, party);
  for (const offer of god.offers) {
    if (totalOf(offer.give) > 0 && shareStore(god, offer.party, parties[0]?.id ?? null)) lapse(god, offer);
  }
  const loot: Goods = {};
  for (const [good, amount] of entriesOf(store)) addTo(loot, good, Math.floor(amount / 2));
  addAll(store, loot, -1);
  for (const beaten of settlement ? [settlement] : parties) beaten.safeUntil = turn + 1 + SAFE_TURNS_AFTER_RAID;
  return loot;
}
