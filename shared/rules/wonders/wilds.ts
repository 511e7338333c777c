import { distanceToNearest, type Hex, neighbours, within } from "../../kernel/hex.ts";
import { pick, streamFor } from "../../kernel/random.ts";
import type { Site } from "../../model/land.ts";
import type { SiteSeed } from "../../world/sites.ts";
import { isLand } from "../../world/terrain.ts";
import { addSite, type Closing, maySpawn, settledLand } from "./closing.ts";

const MAMMOTH_ROAMS = 0.5;
/** New sites appear this far from a people: out of the way, but worth the walk. */
const SPAWN_RANGE = { nearest: 3, farthest: 6 };
const SPAWNS: SiteSeed["kind"][] = ["lair", "lair", "conflict", "conflict", "dungeon", "find", "herd", "mammoth"];

/** Cleared sites go, mammoths roam, and one new site appears while the world has fewer than its quota. */
export function stirWilds(closing: Closing, quota: number): void {
  const { land } = closing;
  const random = streamFor(closing.secret, closing.turn, "wilds");
  const settled = settledLand(closing);
  const cleared = closing.drafts.flatMap(({ me }) => me.thisTurn.sitesCleared);
  // A Villain outlasts a village built on its lair; nothing else does.
  const isBuiltOver = (site: Site) =>
    settled.includes(site.hex) &&
    (site.kind === "encounter" || site.kind === "ordeal" || (site.kind === "peril" && site.peril.kind !== "villain"));
  const sites = land.sites.filter((site) => !cleared.includes(site.id) && !isBuiltOver(site));
  const occupied = new Set([...settled, ...sites.map(({ hex }) => hex)]);
  const isFree = (hex: Hex) => isLand(land.terrain, hex) && !occupied.has(hex);

  const roam = (site: Site): Site => {
    const hex =
      site.kind === "mammoth" && random() < MAMMOTH_ROAMS && pick(random, neighbours(site.hex).filter(isFree));
    if (typeof hex !== "number") return site;
    occupied.add(hex);
    return { ...site, hex };
  };
  land.sites = sites.map(roam);

  const peopled = [...settled, ...closing.byPriority.flatMap(({ me }) => me.parties.map(({ hex }) => hex))];
  const host = pick(random, closing.byPriority)?.me;
  const home = host?.settlements[0]?.hex ?? host?.parties[0]?.hex;
  if (!host || home === undefined || land.sites.length >= quota || !maySpawn(closing)) return;
  const spots = within(home, SPAWN_RANGE.farthest).filter(
    (hex) => isFree(hex) && distanceToNearest(hex, peopled) >= SPAWN_RANGE.nearest,
  );
  const hex = pick(random, spots);
  if (hex === undefined) return;
  const seed = { hex, kind: pick(random, SPAWNS) ?? "lair", level: Math.min(3, host.age + 1) };
  addSite(closing, seed, random, host);
}
