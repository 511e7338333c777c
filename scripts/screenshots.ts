// Draws the README's pictures and the title page's backdrop from a real game, with the last build of the client.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { tableAround } from "../server/hall/create.ts";
import { GUEST_COOKIE, guestFor, newToken } from "../server/identity/guest.ts";
import { startServer } from "../server/start.ts";
import { newGameRecord } from "../server/storage/records.ts";
import { openSqliteStore } from "../server/storage/sqlite-store.ts";
import { settleTurn } from "../shared/ai/table.ts";
import { CLASSICAL_AGE } from "../shared/content/ages.ts";
import { applyCommand } from "../shared/engine/apply.ts";
import { createGame } from "../shared/engine/create.ts";
import { sectionOf, viewFor } from "../shared/engine/view.ts";
import { type Game, isOver } from "../shared/model/game.ts";
import { gameOptionsSchema } from "../shared/rules/options.ts";
import { escortOf } from "../shared/rules/tribe/people.ts";
import { withTerrain } from "../shared/world/terrain.ts";
import { findBrowser } from "./find-browser.ts";

/** Several, so that a change to the rules or the AI still leaves one good picture. */
const SEEDS = ["ember", "heron", "barrow", "salt", "amber", "thorn", "loom", "ford", "oak", "tide", "flint", "reed"];
const SEAT = 0;
const PICTURED_PERIL = { kind: "conflict", encounter: "hangingWood" } as const;
const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const JPEG = { type: "jpeg", quality: 80 } as const;
const BACKDROP = { width: 1100, quality: 0.3 };

function* turnsOf(seed: string): Generator<Game> {
  const options = gameOptionsSchema.parse({ gods: Array.from({ length: 4 }, () => ({ ai: "hard" })) });
  for (let game = createGame(options, seed, seed); !isOver(game.world.board); game = settleTurn(game)) yield game;
}

/** How much a position has to show. The tray needs Power to offer, and each party makes it taller. */
function splendourOf(game: Game): number {
  const { me } = viewFor(game, SEAT);
  const [capital] = me.settlements;
  if (!capital || me.age < CLASSICAL_AGE || me.power === 0 || !me.hero?.party || me.question) return 0;
  const { buildings, wonders, walls } = capital;
  const kinds = new Set(buildings.map(({ kind }) => kind));
  const jobs = me.parties.flatMap(({ orders }) => orders);
  return buildings.length + kinds.size + wonders.length * 5 + (walls ? 5 : 0) - jobs.length * 2;
}

function handedToPlayer(game: Game): Game {
  const { board } = game.world;
  const standings = board.standings.map((standing, seat) => (seat === SEAT ? { ...standing, ai: null } : standing));
  const { god, ...section } = sectionOf(game, SEAT);
  // With the advisor assigning the work, no warning about idle people comes before the roll.
  const sections = game.sections.with(SEAT, { ...section, god: { ...god, policy: { ...god.policy, steward: true } } });
  return { ...game, sections, world: { ...game.world, board: { ...board, standings } } };
}

/** With the whole land known there is no parchment, and with no sites or rivals' parties there are no labels. */
function unveiled(game: Game): Game {
  const atlas = { ...game.world.land, sites: [], parties: [], settlements: [] };
  const section = sectionOf(game, SEAT);
  const god = { ...section.god, parties: section.god.parties.map((party) => ({ ...party, march: null })) };
  return { ...game, sections: game.sections.with(SEAT, { ...section, god, atlas }) };
}

/** Sets a peril down beside the hero, and goes in. */
function atTheRuin(game: Game): Game {
  const section = sectionOf(game, SEAT);
  const party = escortOf(section.god);
  if (!party) throw new Error("The pictured god has no hero");
  const site = { id: game.world.nextSiteId, hex: party.hex, kind: "peril", peril: PICTURED_PERIL } as const;
  const atlas = { ...section.atlas, terrain: withTerrain(section.atlas.terrain, party.hex, "forest"), sites: [site] };
  const staged = { ...game, sections: game.sections.with(SEAT, { ...section, atlas }) };
  const entered = applyCommand(staged, SEAT, { type: "enter", party: party.id, site: site.id });
  if (!entered.ok) throw new Error(entered.message);
  return entered.value;
}

const painted = (page: Page) => page.locator(".map[data-painted=true]").waitFor();

async function drag(page: Page, across: number, down: number): Promise<void> {
  const [x, y] = [720, 300];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 4 });
  await page.mouse.up();
  // Off the map, so that no hex is lit.
  await page.mouse.move(-1, -1);
  await painted(page);
}

/** Playwright writes no WebP, but Chromium's canvas does. */
async function asWebp(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(
    async ({ source, width, quality }) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const height = Math.round((image.height * width) / image.width);
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
      return canvas.toDataURL("image/webp", quality);
    },
    { source: `data:image/png;base64,${png.toString("base64")}`, ...BACKDROP },
  );
  return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
}

function save(path: string, picture: Buffer): void {
  writeFileSync(path, picture);
  console.log(`${path}: ${Math.round(picture.length / 1024)} KB`);
}

const position = handedToPlayer(
  SEEDS.flatMap((seed) => [...turnsOf(seed)]).reduce((one, other) =>
    splendourOf(other) > splendourOf(one) ? other : one,
  ),
);
const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined, args: ["--disable-3d-apis"] });
const data = mkdtempSync(join(tmpdir(), "worlds-fable-"));
const store = await openSqliteStore(data);
const server = await startServer(store, {
  port: 0,
  host: "127.0.0.1",
  rateScale: 1,
  trustProxy: 0,
  publicUrl: "https://fable.example.org",
});

async function open(game: Game, device: BrowserContextOptions): Promise<Page> {
  const url = `http://127.0.0.1:${server.port}`;
  const token = newToken();
  const record = newGameRecord(tableAround(game, () => [guestFor(token)]));
  await store.createGame(record);
  const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
  await context.addCookies([{ name: GUEST_COOKIE, value: token, url }]);
  await context.addInitScript('localStorage.setItem("guide", "false")');
  const page = await context.newPage();
  await page.goto(`${url}/game/${record.gameId}`);
  await painted(page);
  return page;
}

try {
  mkdirSync("docs/images", { recursive: true });
  const desktop = await open(position, DESKTOP);
  await desktop.getByRole("button", { name: "Roll", exact: true }).click();
  await desktop.getByRole("region", { name: "The dice" }).waitFor();
  await drag(desktop, 0, -110);
  save("docs/images/map.jpg", await desktop.screenshot(JPEG));

  const phone = await open(position, PHONE);
  await phone.getByRole("button", { name: "Close" }).tap();
  save("docs/images/phone.jpg", await phone.screenshot(JPEG));

  const ruin = await open(atTheRuin(position), DESKTOP);
  await ruin.getByRole("button", { name: "Attack", exact: true }).click();
  await ruin.mouse.move(-1, -1);
  save("docs/images/conflict.jpg", await ruin.screenshot(JPEG));

  const gm = await open(position, DESKTOP);
  await gm.goto(new URL("/", gm.url()).href);
  await gm.getByRole("button", { name: "Run a game as GM" }).click();
  await gm.getByRole("button", { name: "Start game" }).waitFor();
  await gm.waitForLoadState("networkidle");
  save("docs/images/lobby.jpg", await gm.screenshot(JPEG));
  await gm.getByRole("button", { name: "Start game" }).click();
  await painted(gm);
  await gm.mouse.move(-1, -1);
  save("docs/images/gm.jpg", await gm.screenshot(JPEG));

  const page = await open(unveiled(position), DESKTOP);
  await page.locator(".table > :not(.map)").evaluateAll((panels) => {
    for (const panel of panels) panel.style.display = "none";
  });
  // The title covers the left third, and the dice lie at the foot.
  for (const key of ["+", "+"]) await page.keyboard.press(key);
  await drag(page, 300, -50);
  save("client/art/backdrop.webp", await asWebp(page, await page.screenshot()));
} finally {
  await browser.close();
  await server.stop();
  await store.close();
  rmSync(data, { recursive: true });
}
// Colyseus leaves timers running.
process.exit(0);
