import { SCHEME_TOLL, VILLAIN_AWAY_TURNS } from "../../content/adventure.ts";
import { type SchemeHarm, ULTIMA_POINTS, VILLAIN_STAGES, VILLAINS } from "../../content/fabula/villains.ts";
import { addTo, best, sum } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, within } from "../../kernel/hex.ts";
import { pick, streamFor } from "../../kernel/random.ts";
import type { Draft } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import type { Nemesis } from "../../model/hero.ts";
import { type VillainSite, villainSites } from "../../model/land.ts";
import type { Goods, Resource } from "../../vocabulary/goods.ts";
import { landBetween } from "../../world/perils.ts";
import { terrainAt, withTerrain } from "../../world/terrain.ts";
import { nextStage } from "../hero/foes.ts";
import { escrowAt, recallToHome } from "../trade/escrow.ts";
import { homeHexes } from "../tribe/stores.ts";
import { type Closing, isFreeLand, maySpawn, settledLand } from "./closing.ts";

/** Each god is haunted by one Villain, who schemes while on the map and comes back after being driven off. */

const LAIR_RANGE = { nearest: 3, farthest: 4 };
const TAKES: Partial<Record<SchemeHarm, Resource>> = {
  blightFood: "food",
  stealGold: "gold",
  burnWood: "wood",
  takeStone: "stone",
};

function ascend(nemesis: Nemesis): void {
  const stage = nextStage(nemesis.stage);
  if (stage) Object.assign(nemesis, { stage, ultima: ULTIMA_POINTS[stage] });
}

export function stirVillains(closing: Closing, before: readonly Nemesis[]): Nemesis[] {
  return before.map((old) => {
    const nemesis = { ...old };
    const victim = closing.byPriority.find(({ seat }) => seat === nemesis.haunts);
    const lair = villainSites(closing.land.sites).find(({ peril }) => peril.villain === nemesis.villain);
    const isGone = remember(closing, nemesis);
    closing.land.sites = closing.land.sites.filter((site) => site !== lair);
    if (!victim) return { ...nemesis, returns: null };
    if (lair && !isGone) {
      // One whose lair has been built over moves next door with its scheme intact.
      const hex = settledLand(closing).includes(lair.hex) ? (lairFor(closing, victim) ?? lair.hex) : lair.hex;
      const peril = { ...lair.peril, stage: nemesis.stage, clock: scheme(closing, victim, lair) };
      closing.land.sites = [...closing.land.sites, { ...lair, hex, peril }];
    } else if (nemesis.returns !== null && nemesis.returns <= closing.turn + 1) appear(closing, victim, nemesis);
    return nemesis;
  });
}

/** Takes in this turn's meetings, and says whether any of them drove it from the map. */
function remember({ drafts, turn }: Closing, nemesis: Nemesis): boolean {
  const meetings = drafts
    .flatMap(({ secrets }) => secrets.meetings)
    .filter(({ villain }) => villain === nemesis.villain);
  if (meetings.length === 0) return false;
  const ascended = meetings.filter(({ hasAscended }) => hasAscended);
  if (ascended.length > 0) ascend(nemesis);
  nemesis.ultima = Math.min(...(ascended.length > 0 ? ascended : meetings).map(({ ultima }) => ultima));
  if (meetings.every(({ fate }) => fate === null)) return false;
  nemesis.meetings++;
  nemesis.returns = meetings.some(({ fate }) => fate === "destroyed") ? null : turn + VILLAIN_AWAY_TURNS;
  return true;
}

function lairFor(closing: Closing, { me, seat }: Draft): Hex | undefined {
  const [home] = homeHexes(me);
  const settled = settledLand(closing);
  const spots =
    home === undefined ? [] : landBetween(closing.land.terrain, home, LAIR_RANGE.nearest, LAIR_RANGE.farthest);
  const free = spots.filter((hex) => isFreeLand(closing, hex) && distanceToNearest(hex, settled) > 1);
  return pick(streamFor(closing.secret, closing.turn, "villain", seat), free);
}

function appear(closing: Closing, victim: Draft, nemesis: Nemesis): void {
  const hex = lairFor(closing, victim);
  if (hex === undefined || !maySpawn(closing)) return;
  const isOutgrown = victim.me.age > VILLAIN_STAGES.indexOf(nemesis.stage);
  if (nemesis.meetings > 0 && isOutgrown) ascend(nemesis);
  nemesis.returns = null;
  const { villain, stage, haunts } = nemesis;
  const peril = { kind: "villain", villain, stage, haunts, clock: 0 } as const;
  closing.land.sites = [...closing.land.sites, { id: closing.nextSiteId++, hex, kind: "peril", peril }];
  victim.me.journal.push({ kind: "villainAppeared", hex, villain, stage, isBack: nemesis.meetings > 0 });
}

/** Ticks its clock, does the harm if that fills it, and gives the new count. */
function scheme(closing: Closing, victim: Draft, { hex: lair, peril: { villain, stage, clock } }: VillainSite): number {
  const { size, harm } = VILLAINS[villain].scheme;
  if (clock + 1 < size) return clock + 1;
  const { me } = victim;
  const good = TAKES[harm];
  const lost = good ? levy(me, good) : {};
  const power = harm === "sapPower" ? Math.min(1, me.power) : 0;
  me.power -= power;
  const spoiled = harm === "spoilHex" ? spoil(closing, lair, homeHexes(me)) : undefined;
  victim.me.journal.push({
    kind: "scheme",
    hex: spoiled ?? lair,
    villain,
    stage,
    lost,
    power,
    spoiled: spoiled !== undefined,
  });
  return 0;
}

/** Neither a bag packed at home nor an open offer hides anything from it. */
function levy(god: God, good: Resource): Goods {
  const stores = [god.stock, ...god.parties.filter(({ away }) => !away).map(({ pack }) => pack)];
  const loose = sum(stores, (store) => store[good] ?? 0);
  const toll = Math.ceil((loose + (escrowAt(god, null)[good] ?? 0)) * SCHEME_TOLL);
  recallToHome(god, good, toll - loose);
  const lost: Goods = {};
  for (const store of stores) {
    const taken = Math.min(toll - (lost[good] ?? 0), store[good] ?? 0);
    addTo(store, good, -taken);
    addTo(lost, good, taken);
  }
  return lost;
}

/** The waste creeps from the lair toward home, and spares only settled ground. */
function spoil(closing: Closing, lair: Hex, home: Hex[]): Hex | undefined {
  const settled = settledLand(closing);
  const green = within(lair, LAIR_RANGE.farthest).filter(
    (hex) => !settled.includes(hex) && ["plains", "forest"].includes(terrainAt(closing.land.terrain, hex) ?? ""),
  );
  const hex = best(green, (spot) => -distance(spot, lair) - 1.5 * distanceToNearest(spot, home));
  if (hex !== undefined) closing.land.terrain = withTerrain(closing.land.terrain, hex, "desert");
  return hex;
}
