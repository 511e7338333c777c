import { createGame } from "../../shared/engine/create.ts";
import { libraryFile } from "../../shared/gm/library/file.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { SECRET, SEED } from "../server/games.ts";
import { openTab } from "../server/tab.ts";
import { peril, seatWithGm } from "../support/designs.ts";
import type { Guide } from "../support/guide.ts";
import { endingAt, playOut } from "../support/history.ts";
import { findItem, mapItem, npcItem } from "../support/library.ts";
import { conflictAt, east, lairAt, nemesis, ordealAt, order, scenario } from "../support/scenario.ts";
import { newGuest, seatAround } from "../support/server.ts";
import { besideTrial } from "../support/trials.ts";

const RICH = { food: 400, wood: 90, stone: 45, metal: 10, gold: 12, dog: 2 };

/** A town late in the game, with a neighbour, a Villain and sites all round it. */
const realm = (red = {}, world = {}) =>
  scenario({
    rules: "standard",
    turn: 25,
    ordealsOff: [],
    terrain: { forest: [east(-1), east(-2)], mountains: [east(-3)] },
    sites: [
      { kind: "encounter", encounter: "bearCave", hex: east(-1) },
      conflictAt(east(1)),
      lairAt(east(-2), nemesis(), 2),
    ],
    nemeses: [nemesis()],
    blue: { name: "Corvath", ai: "normal", age: 2, at: east(2), stock: RICH },
    green: { name: "Ilmari", ai: "easy", age: 1 },
    ...world,
    red: {
      name: "Solenne",
      age: 2,
      life: 12,
      hero: "ysolde",
      sheet: { coins: 900, fabula: 2 },
      units: { tribesman: 6, warrior: 4, farmer: 2 },
      orders: [order("gatherFood", 4), order("gatherWood", 2)],
      village: { buildings: ["market", "farm"] },
      stock: RICH,
      ...red,
    },
  });

async function linkTo({ server }: Guide, id: string, guest, kind: string): Promise<string> {
  return (await (await server.api(guest, "POST", `/games/${id}/links`, { kind })).json()).path;
}

/** Every screen and dialog of the product, in legs that each start afresh. */
export const TOUR: Record<string, (guide: Guide) => Promise<void>> = {
  async "title and setup"({ visit, show, dialog, press }) {
    const player = await visit("/", undefined, { lessons: true });
    await player.button(/^Import/).waitFor();
    await show("title");
    await dialog("preferences", "Preferences");
    await player.page.goto("/new");
    await player.button("Start game").waitFor();
    await show("setup");
    await dialog("hero builder", "Build your own");
    await press("Start game");
    await player.page.getByRole("region", { name: "Lesson" }).waitFor();
    await show("first lesson");
    await player.page.goto("/");
    await player.page.getByRole("region", { name: "My games" }).waitFor();
    await show("my games");
    await player.page.goto("/game/none");
    await player.page.getByRole("heading").waitFor();
    await show("dead end");
  },

  async lobby({ visit, show, dialog, press }) {
    const { page, sees } = await visit("/");
    await press("Host a game");
    const link = await page.getByRole("textbox", { name: "Invite link" }).inputValue();
    await show("lobby");
    await dialog("lobby god", "Choose your god");
    for (const summary of await page.locator("summary").all()) await summary.click();
    await show("lobby settings");
    await press("Add a hotseat player", "Start game");
    await sees("Pass the device to");
    await show("curtain");
    const stranger = await visit(link);
    await stranger.page.getByRole("heading").first().waitFor();
    await show("join");
  },

  async "a turn"({ resume, show, dialog, press, tabs }) {
    const player = await resume(realm());
    await show("map");
    await tabs("panel", ["Goals", "Wonders", "Research", "Upkeep", "Work", "Movement", "Growth"]);
    for (const shelf of ["Buildings", "Market"]) {
      await press(shelf);
      await show(`panel ${shelf}`);
    }
    await dialog("menu", "Menu", ["Resign"]);
    await player.press("?");
    await show("keys");
    await press("Done");
    await player.open("Movement");
    await dialog("split", "Split");
    await press(/^The Rooted Field/);
    await show("hex");
    await player.open("Movement");
    await press(/^Village 1 Corvath/);
    await show("hex of a rival");
    await player.press("Escape");
    await player.open("Work");
    await press(/^Roll/);
    await show("guard");
    await player.press("Enter");
    await show("dice");
    await player.endTurn();
    await show("report");
  },

  async "hero and codex"({ resume, show, dialog, press }) {
    const quests = [
      { id: 1, of: { kind: "story", story: "foxWedding" }, state: "offered", due: 30, mark: 0, verdict: null },
    ];
    const player = await resume(realm({ quests }));
    await dialog("hero", "Your hero", ["Gear", "Nature", "Quests", "Duels", "Bonds", "Rites", "Projects"]);
    await press("Codex");
    await player.sees("How to play");
    await show("codex");
    await player.dialog().getByRole("searchbox").fill("warrior");
    await show("codex search");
    await player.press("Enter");
    await show("codex page");
  },

  async questions({ resume, show, press }) {
    for (const question of [{ kind: "trait" }, { kind: "wonder", project: 300 }, { kind: "level" }, { kind: "heir" }]) {
      const game = realm({ projects: [{ kind: "wonder" }] });
      game.state.sections[0].god.question = question;
      const player = await resume(game);
      await show(`question ${question.kind}`);
      if (question.kind !== "wonder") continue;
      await press(/Advised/);
      await player.endTurn(/^Behold/);
      await player.dialog(/^Behold/).waitFor();
      await show("wonder");
    }
    const game = realm({ power: 0 });
    game.red.do("enter", { party: 1, site: 0 });
    await resume(game);
    await show("battle");
    await press("Auto-resolve");
    await show("battle told");
  },

  async conflict({ resume, show, press }) {
    const game = realm();
    game.red.do("enter", { party: 1, site: 1 });
    const player = await resume(game);
    await player.button("Auto-resolve").waitFor();
    await show("conflict");
    if (await player.can(/^Act with Ysolde/)) await press(/^Act with Ysolde/);
    await press("Item");
    await show("conflict items");
    await press(/^Elemental Shard/);
    await show("conflict forecast");
    await press("Auto-resolve");
    await show("conflict over");
  },

  async ordeals({ resume, show, press }) {
    for (const [kind, script] of [
      ["trial", "brownWater"],
      ["duel", "logBridge"],
    ]) {
      const game = scenario(
        besideTrial(script, {}, { blue: { ai: "easy" }, sites: [ordealAt(east(1), kind, script)] }),
      );
      game.red.do("enter", { party: 1, site: 0 });
      const player = await resume(game);
      await player.button("Auto-resolve").waitFor();
      await show(kind);
      await player.press("Enter");
      await show(`${kind} roll`);
      if (await player.can("Auto-resolve")) await press("Auto-resolve");
      await player.page.getByRole("heading", { name: /^(Victory|Defeat)$/ }).waitFor();
      await show(`${kind} over`);
    }
  },

  async company(guide) {
    const { server, sit, visit, show, dialog, press, tabs } = guide;
    const guests = [newGuest(), newGuest()];
    const game = realm(
      { parties: [{ at: east(1), units: { tribesman: 2 }, pack: { food: 9 } }] },
      { openMap: true, blue: { name: "Corvath", age: 2, at: east(2), stock: RICH } },
    );
    const id = server.plant(game.state, ...guests);
    const player = await sit(id, guests[0]);
    await show("company");
    await dialog("players", "Players", ["Manage Corvath", "Links", "Pace", "Alerts"]);
    await press("Chat");
    await player.page
      .getByRole("textbox", { name: "Message to everyone" })
      .fill("Meet me at the ford, and bring stone.");
    await player.press("Enter");
    await show("chat");
    await player.press("Escape");
    await player.open("Movement");
    await dialog("pack", "Pack");
    await tabs("company", ["Goals"]);
    await dialog("caravan", "Trade with Ilmari", ["Send a caravan"]);
    await press("Trade with Corvath");
    await player.page.getByRole("spinbutton", { name: "You ask: Gold" }).fill("6");
    await player.page.getByRole("spinbutton", { name: "You give: Stone" }).fill("4");
    await show("trade");
    await press("Make the offer");
    await player.endTurn();
    await show("waiting");
    await (await sit(id, guests[1])).sees(/^Solenne offers/);
    await show("offer");
    await (await visit(await linkTo(guide, id, guests[0], "watch"))).sees("Corvath");
    await show("spectator");
  },

  async "GM's table"({ server, sit, show, dialog, press, tabs }) {
    const [teller, guest] = [newGuest(), newGuest()];
    const id = server.plantTable(seatWithGm(realm({}, { gm: true }).state, teller, guest));
    const socket = await openTab(server, teller, id);
    await socket.order("gm", { type: "spawn", what: peril(), hex: east(3) });
    const gm = await sit(id, teller);
    await show("gm");
    await tabs("gm", ["Log", "Paint", "Story", "Tribes", "Placed", "Spawn"]);
    await press(/^Mossfang/);
    if (await gm.can(/^Choose a hex/)) await press(/^Choose a hex/);
    await show("gm hand");
    await gm.press("Escape");
    await dialog("gm menu", "Menu");
    await socket.order("gm", { type: "narrate", to: "all", text: "Something is breathing in the barley." });
    const test = { kind: "check", attributes: ["might", "willpower"], needed: 12 };
    await socket.order("gm", { type: "askRoll", of: [0], reason: "Hold the rope bridge", test });
    await sit(id, guest);
    await show("from the gm");
  },

  async "GM's conflict"({ server, sit, show, press }) {
    const [teller, guest] = [newGuest(), newGuest()];
    const id = server.plantTable(seatWithGm(realm({}, { gm: true, sites: [], nemeses: [] }).state, teller, guest));
    const socket = await openTab(server, teller, id);
    const what = peril({ foes: [{ kind: "creature", id: "mossfang", count: 2, rank: null, stage: null }] });
    await socket.order("gm", { type: "spawn", what, hex: east(1), runByGm: true });
    await sit(id, guest);
    await press("Ask the GM");
    await show("ask the gm");
    await press("Close", "Show", "Enter");
    const gm = await sit(id, teller);
    await gm.open("Placed");
    await press("Begin now");
    await gm.dialog().waitFor();
    await show("gm conflict");
    await (await sit(id, guest)).button("Auto-resolve").waitFor();
    await show("joint conflict");
  },

  async library({ server, visit, show, dialog, press }) {
    const guest = newGuest();
    await server.api(guest, "POST", "/library", libraryFile([npcItem(), findItem(), mapItem()]));
    await (await visit("/library", guest)).sees("Ferryman");
    await show("library");
    await dialog("composer", "New encounter", ["Lair", "Dungeon", "Trial", "Duel"]);
    await dialog("npc", "Edit Ferryman", ["Defences", "Attacks", "Spells", "Notes"]);
    await press("Import from Fultimator");
    await show("fultimator");
  },

  async "ending and replay"({ server, sit, show, dialog, press }) {
    const gods = [{ ai: null }, { ai: "normal" }, { ai: "normal" }];
    const start = createGame(gameOptionsSchema.parse({ size: "small", gods }), SEED, SECRET);
    const { game, leaves } = playOut(endingAt(start, 6));
    const guest = newGuest();
    const player = await sit(server.plantTable(seatAround(game, guest), leaves), guest);
    await player.takeDefaults(/Victory|The fable is told/);
    await player.page.getByRole("img", { name: /^xp by turn/ }).waitFor();
    await show("ending");
    await dialog("chronicle", /chronicle/i);
    await press("Watch the replay");
    await player.page.getByRole("slider").or(player.button("Lift it")).waitFor();
    if (await player.can("Lift it")) await player.button("Lift it").click();
    await player.page.getByRole("slider").fill("4");
    await show("replay");
    await dialog("share", "Share");
    await press("Graphs");
    await show("graphs");
  },
};
