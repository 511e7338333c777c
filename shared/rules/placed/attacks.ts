import { encounterOf } from "../../content/encounters.ts";
import { best } from "../../kernel/counts.ts";
import { distance } from "../../kernel/hex.ts";
import { streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import type { Placed } from "../../model/gm.ts";
import type { RaidTarget } from "../../model/god.ts";
import type { Site } from "../../model/land.ts";
import { playBattle } from "../../resolvers/battle/automatic.ts";
import { recordOf } from "../../resolvers/battle/battle.ts";
import { heroWith } from "../adventure/company.ts";
import { armyOf, guardsOf, lossesOf, wallLife } from "../encounters/armies.ts";
import { clearSite, countEncounter } from "../encounters/sites.ts";
import { peopleIn, removePeople, travellersOf, unitsOf } from "../tribe/people.ts";
import { grant } from "../tribe/rewards.ts";
import { isNear, reprovision } from "../tribe/stores.ts";
import type { Closing } from "../wonders/closing.ts";
import { defenceOf, despoil, type Host } from "../wonders/raids.ts";

/** The GM's encounters attack only from where they stood all turn, so that a god always has a turn's warning. */

export const TURNS_OF_REST = 3;

const rested = (placed: Placed, turn: number): Placed => ({ ...placed, restsUntil: turn + 1 + TURNS_OF_REST });

/** A hunting peril draws the people beside it into a conflict, just as if they had rallied there. */
export function ambush({ byPriority, turn }: Closing, placed: Placed, site: Site): Placed | null {
  const { roving } = placed;
  const god = byPriority.find(({ seat }) => roving.kind === "hunt" && seat === roving.seat)?.me;
  if (site.kind !== "peril" || !god || god.held || god.thisTurn.rally) return null;
  const isCaught = ({ hex }: { hex: number }) =>
    distance(hex, site.hex) <= 1 || god.settlements.some((town) => isNear(site.hex, town) && isNear(hex, town));
  const caught = travellersOf(god).filter((party) => party.veiledUntil <= turn && party.safeUntil <= turn);
  const party = best(caught.filter(isCaught), (one) => (heroWith(god, one) ? Infinity : peopleIn(one.units)));
  if (!party) return null;
  // Villagers turn out to meet it at the edge of their land.
  if (distance(party.hex, site.hex) > 1)
    party.hex = god.settlements.flatMap(({ hexes }) => hexes).find((hex) => distance(hex, site.hex) <= 1) ?? party.hex;
  god.thisTurn.rally = { site: site.id, hex: site.hex, party: party.id };
  god.journal.push({ kind: "ambushed", hex: site.hex });
  return rested(placed, turn);
}

function hostBeside({ me, seat }: Draft, { hex }: Site, turn: number): Host | undefined {
  const targets: RaidTarget[] = [
    ...me.settlements.filter((town) => isNear(hex, town)).map(({ id }) => ({ seat, kind: "settlement" as const, id })),
    ...me.parties
      .filter((party) => distance(party.hex, hex) <= 1)
      .flatMap(({ lineage }) => lineage.map((id) => ({ seat, kind: "party" as const, id }))),
  ];
  return targets.flatMap((target) => defenceOf(me, target, hex, turn) ?? [])[0];
}

/** An army raids anyone beside it, and a lair's beasts raid the people whom they hunt. Says whether they did. */
function raidFrom(closing: Closing, { roving }: Placed, site: Extract<Site, { kind: "encounter" }>): boolean {
  const { turn, secret, byPriority } = closing;
  const encounter = encounterOf(site.encounter);
  const raiders = guardsOf(encounter);
  const prey = byPriority.filter(({ seat }) => roving.kind === "hunt" && seat === roving.seat);
  const victim = [...prey, ...(encounter.army ? byPriority : [])].find((draft) => hostBeside(draft, site, turn));
  const host = victim && hostBeside(victim, site, turn);
  if (!raiders || !victim || !host) return false;
  const { me } = victim;
  const defenders = {
    ...armyOf(me, unitsOf(host.parties), host.hex, "defender"),
    power: Math.min(me.power, me.policy.battlePower),
    wall: wallLife(host.settlement?.walls),
  };
  const random = streamFor(secret, turn, "assault", site.id);
  const battle = playBattle([raiders, defenders], () => random);
  const won = battle.winner === 1;
  const loot = won ? {} : despoil(host, turn);
  const lost = lossesOf(battle, 1);
  me.power -= battle.powerSpent[1];
  removePeople(me, host.parties, lost);
  reprovision(me);
  me.journal.push({
    kind: "assault",
    hex: host.hex,
    encounter: site.encounter,
    won,
    lost,
    loot,
    battle: recordOf(battle),
  });
  if (won) {
    clearSite(victim, site.id);
    countEncounter(me, encounter.level);
    const survivors = host.parties.find((party) => me.parties.includes(party));
    grant(victim, encounter.reward, host.hex, survivors);
  }
  return true;
}

export function fightAssaults(closing: Closing): void {
  const { land, drafts, turn } = closing;
  closing.placed = closing.placed.map((placed) => {
    const site = land.sites.find(({ id }) => id === placed.site);
    if (site?.kind !== "encounter" || turn < placed.restsUntil) return placed;
    const isBeaten = drafts.some(({ me }) => me.thisTurn.sitesCleared.includes(site.id));
    return !isBeaten && raidFrom(closing, placed, site) ? rested(placed, turn) : placed;
  });
}
