import type { Hex } from "../../kernel/hex.ts";
import { type Random, streamFor } from "../../kernel/random.ts";
import type { PublicEvent } from "../../model/events.ts";
import type { Board, Draft, Setup } from "../../model/game.ts";
import type { Gm, Placed } from "../../model/gm.ts";
import type { God } from "../../model/god.ts";
import type { Land, Site } from "../../model/land.ts";
import { drawKind, ordealFor } from "../../world/ordeals.ts";
import { populateSite, type SiteSeed } from "../../world/sites.ts";
import { isLand } from "../../world/terrain.ts";

/** The whole game, open for change, while a turn closes. */
export interface Closing {
  turn: number;
  secret: string;
  setup: Setup;
  /** By seat. */
  drafts: Draft[];
  /** The gods still in the game, in this turn's order of priority. */
  byPriority: Draft[];
  land: Land;
  board: Board;
  nextSiteId: number;
  placed: readonly Placed[];
  gm: Gm | null;
}

/** With spawning turned low, the world makes sites on one turn in this many. */
const LOW_SPAWNING = 3;

export const maySpawn = ({ gm, turn }: Closing): boolean =>
  gm?.spawning === "low" ? turn % LOW_SPAWNING === 0 : gm?.spawning !== "off";

export function proclaim(closing: Closing, event: PublicEvent): void {
  for (const { me } of closing.drafts) me.journal.push(event);
  // Pacts are renewed without end, and the board goes into every view and every save.
  if (event.kind === "pact") return;
  closing.board.annals = [...closing.board.annals, { turn: closing.turn, event }];
}

export const settledLand = ({ byPriority }: Closing): number[] =>
  byPriority.flatMap(({ me }) => me.settlements.flatMap(({ hexes }) => hexes));

export const isFreeLand = (closing: Closing, hex: Hex): boolean =>
  isLand(closing.land.terrain, hex) &&
  !closing.land.sites.some((site) => site.hex === hex) &&
  !closing.byPriority.some(({ me }) => me.settlements.some(({ hexes }) => hexes.includes(hex)));

/** A conflict that is meant for one god may come as an ordeal instead. */
export function addSite(closing: Closing, seed: SiteSeed, random: Random, host?: God): void {
  const { land, setup } = closing;
  const id = closing.nextSiteId++;
  const luck = streamFor(closing.secret, "ordeal", id);
  const kind = seed.kind === "conflict" ? drawKind(setup, luck) : undefined;
  const ordeal = host && kind && ordealFor(kind, seed, land, host.ordealsMet, luck);
  const site: Site = ordeal
    ? { id, hex: seed.hex, kind: "ordeal", ordeal }
    : populateSite(id, seed, land.terrain, random);
  land.sites = [...land.sites, site];
}

/** The seats still in the game, in the order of this turn's claims. It rotates by one each turn. */
export const seatsByPriority = ({ turn, standings }: Board): number[] =>
  standings.map((_, offset) => (turn - 1 + offset) % standings.length).filter((seat) => !standings[seat]?.out);
