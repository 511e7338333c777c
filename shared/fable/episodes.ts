import { ageAt } from "../content/ages.ts";
import { BUILDINGS } from "../content/buildings.ts";
import { encounterOf, isGuarded } from "../content/encounters.ts";
import { VILLAINS, type VillainId, type VillainStage } from "../content/fabula/villains.ts";
import { INVENTIONS } from "../content/inventions.ts";
import { RITES } from "../content/rites.ts";
import { TECHNOLOGIES } from "../content/technologies.ts";
import { WONDERS } from "../content/wonders.ts";
import { keysOf, totalOf } from "../kernel/counts.ts";
import type { GameEvent } from "../model/events.ts";
import { type Episode, PUBLIC_EPISODES } from "../model/fable.ts";
import type { Game } from "../model/game.ts";
import { villainSites } from "../model/land.ts";
import { boutOf } from "../rules/adventure/perils.ts";
import { rankOf } from "../rules/growth/plots.ts";

/** Picks out what is worth telling of a turn. An event of a kind that is not named here is left out. */

export const isPublic = ({ kind }: Episode): boolean => PUBLIC_EPISODES.some((one) => one === kind);

const villainName = ({ villain, stage }: { villain: VillainId; stage: VillainStage }): string =>
  VILLAINS[villain].forms[stage].name;

export function publicEpisodes(event: GameEvent): Episode[] {
  switch (event.kind) {
    case "age":
      return [{ kind: "age", seat: event.seat, name: ageAt(event.age).name }];
    case "wonder":
      return [{ kind: "wonder", seat: event.seat, name: WONDERS[event.wonder].name }];
    case "nearVictory":
    case "out":
      return [{ kind: event.kind, seat: event.seat }];
    case "finalTurns":
      return [{ kind: "finalTurns", seat: event.seat, count: event.lastTurn }];
    case "pact":
      return [{ kind: event.pact.kind, seat: event.pact.seats[0], other: event.pact.seats[1] }];
    case "betrayal":
      return [{ kind: "betrayal", seat: event.seat, other: event.victim }];
    default:
      return [];
  }
}

type Deed = Omit<Episode, "seat">;

function conflictDeeds({ world }: Game, seat: number, event: Extract<GameEvent, { kind: "conflict" }>): Deed[] {
  const { winner, levels, fallen, lost, villain } = event.result;
  // Only a hero who was there gains a level, or falls.
  const hero = fallen?.name ?? (levels > 0 && world.board.standings[seat]?.hero);
  const lair = villainSites(world.land.sites).find(({ hex }) => hex === event.hex);
  const place = boutOf(event.encounter).name;
  const kind = villain && lair && (villain === "destroyed" ? "villainSlain" : "villainFled");
  const deed: Deed = kind
    ? { kind, name: villainName(lair.peril) }
    : { kind: winner === "heroes" ? "perilWon" : "perilLost", name: place };
  const told = { ...deed, ...(hero && { hero }), count: totalOf(lost) };
  return fallen?.fate === "sacrificed" ? [told, { kind: "sacrifice", hero: fallen.name }] : [told];
}

/** What two gods share is in the report of each, and is taken from one. */
function deedsOf(before: Game, seat: number, event: GameEvent): Deed[] {
  switch (event.kind) {
    case "founded":
      return [{ kind: "founded", name: event.name }];
    case "built":
      return [{ kind: "built", name: BUILDINGS[event.building].name }];
    case "discovered":
      return [{ kind: "discovered", name: TECHNOLOGIES[event.technology].name }];
    case "invented":
      return [{ kind: "invented", name: INVENTIONS[event.invention].name }];
    case "tamed":
      return keysOf(event.gained).map((name) => ({ kind: "tamed", name }));
    case "miracle":
      return [{ kind: "miracle", name: RITES[event.rite].name }];
    case "ritual":
      return event.success ? [{ kind: "ritual", name: RITES[event.rite].name }] : [];
    case "starved":
    case "froze":
    case "forded": {
      const count = totalOf(event.lost);
      return count > 0 ? [{ kind: event.kind === "forded" ? "drowned" : event.kind, count }] : [];
    }
    case "restarted":
      return [{ kind: "restarted" }];
    case "hunt":
      return event.quarry === "mammoth" && event.food > 0 ? [{ kind: "mammoth", count: totalOf(event.lost) }] : [];
    case "encounter":
    case "assault": {
      const [won, lost] =
        event.kind === "assault" ? (["siegeHeld", "siegeLost"] as const) : (["lairWon", "lairLost"] as const);
      const kind = isGuarded(event.encounter) ? (event.won ? won : lost) : "find";
      return [{ kind, name: encounterOf(event.encounter).name, count: totalOf(event.lost) }];
    }
    case "conflict":
      return conflictDeeds(before, seat, event);
    case "ordeal":
      return [
        {
          kind: event.result.hasWon ? "ordealWon" : "ordealLost",
          name: event.name,
          count: totalOf(event.result.toll.units),
        },
      ];
    case "villainAppeared":
      return [{ kind: event.isBack ? "villainBack" : "villain", name: villainName(event) }];
    case "scheme":
      return [{ kind: "scheme", name: villainName(event) }];
    case "raid":
      if (event.attacker !== seat) return [];
      return [{ kind: event.battle.winner === 0 ? "raidWon" : "raidLost", other: event.defender }];
    case "championRaid":
      if (event.attacker !== seat) return [];
      return [{ kind: event.duel.ending?.loser === 1 ? "raidWon" : "raidLost", other: event.defender }];
    case "traded":
      if (totalOf(event.got) === 0) return [{ kind: "gift", other: event.seat }];
      return totalOf(event.gave) > 0 && seat < event.seat ? [{ kind: "trade", other: event.seat }] : [];
    default:
      return [];
  }
}

/** What no report tells, and is seen only by setting the two turns side by side. */
function changesFor({ world: was }: Game, { world }: Game, seat: number): Deed[] {
  const grown = world.land.settlements.flatMap((settlement): Deed[] => {
    const old = was.land.settlements.find((one) => one.seat === seat && one.id === settlement.id);
    const rank = rankOf(settlement);
    if (settlement.seat !== seat || !old || rank === "village" || rank === rankOf(old)) return [];
    return [{ kind: rank, name: settlement.name, hex: settlement.hex }];
  });
  const hero = world.board.standings[seat]?.hero;
  const heirs: Deed[] = hero && !was.board.standings[seat]?.hero ? [{ kind: "heir", hero }] : [];
  return [...grown, ...heirs];
}

function meetingsOf({ world: was }: Game, { world }: Game, seat: number): Deed[] {
  const known = was.briefings[seat]?.contacts.map((contact) => contact.seat);
  const met = world.briefings[seat]?.contacts.filter((contact) => !known?.includes(contact.seat)) ?? [];
  return met.map((contact) => ({ kind: "met", other: contact.seat }));
}

/** Of the turn that closed between the two games. */
export function episodesOf(before: Game, after: Game): Episode[] {
  const { briefings } = after.world;
  const own = briefings.flatMap(({ report }, seat) => {
    const reported = report.flatMap((event) =>
      deedsOf(before, seat, event).map((deed) => ("hex" in event ? { ...deed, hex: event.hex } : deed)),
    );
    return [...meetingsOf(before, after, seat), ...reported, ...changesFor(before, after, seat)].map((deed) => ({
      ...deed,
      seat,
    }));
  });
  // Every report holds all that was proclaimed.
  return [...own, ...(briefings[0]?.report.flatMap(publicEpisodes) ?? [])];
}
