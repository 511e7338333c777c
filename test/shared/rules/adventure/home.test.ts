import { expect, test } from "vitest";
import { PRESETS } from "../../../../shared/content/fabula/presets.ts";
import { VILLAINS } from "../../../../shared/content/fabula/villains.ts";
import { INVENTIONS } from "../../../../shared/content/inventions.ts";
import { createGame } from "../../../../shared/engine/create.ts";
import { projectPrice } from "../../../../shared/rules/hero/projects.ts";
import { gameOptionsSchema } from "../../../../shared/rules/options.ts";
import { poolFor } from "../../../../shared/rules/tribe/pools.ts";
import { terrainAt } from "../../../../shared/world/terrain.ts";
import { conflictAt, east, scenario } from "../../../support/scenario.ts";

const withSheet = (sheet, spec = {}) => scenario({ rules: "standard", red: { hero: "pell", sheet }, ...spec });
const knowing = (...skills) => ({ skills: [...PRESETS.pell.skills, ...skills] });
const leaveHome = (god) => god.walkTo(east(2), { party: god.do("escort", { party: null }).me.hero.alone.id });
const buy = (gear) => ({ change: { kind: "buy", gear } });

test("the shop sells, buys back at half price, and refills the inventory", () => {
  const god = withSheet({ coins: 200, ip: 7, pack: [] }).red.do("outfit", buy("dagger"));
  expect(god.sheet).toMatchObject({ coins: 50, pack: ["dagger"] });
  expect(() => god.do("outfit", buy("dagger"))).toThrow("It costs 150 coins");
  god.do("outfit", { change: { kind: "equip", gear: "dagger", slot: "main" } });
  const sale = { change: { kind: "sell", gear: "crossbow" } };
  expect([god.do("outfit", sale).sheet.coins, god.refusal("outfit", sale)]).toEqual([125, "because"]);
  expect(god.do("outfit", { change: { kind: "restock" } }).sheet).toMatchObject({ coins: 95, ip: 10 });
});

test("Haggler takes a tenth off for each rank", () => {
  const god = withSheet({ ...knowing("haggler", "haggler"), coins: 120 }).red;
  expect(god.do("outfit", buy("dagger")).sheet.coins).toBe(0);
});

test("taking gear off and buying more cannot stretch the pack", () => {
  const god = withSheet({ coins: 999, pack: Array(8).fill("dagger") }).red;
  god.do("outfit", { change: { kind: "unequip", slot: "armour" } });
  expect(() => god.do("outfit", buy("silkShirt"))).toThrow("The pack is full.");
});

test("away from home, only a tent brings rest and a shop", () => {
  const game = withSheet({ ip: 4, hp: 1, mp: 0, statuses: ["weak"] });
  leaveHome(game.red);
  expect([game.endTurn().red.sheet.hp, game.red.refusal("outfit", buy("dagger"))]).toEqual([1, "noShop"]);
  const { ip } = game.red.sheet;
  expect(game.red.do("tent").sheet).toMatchObject({ hp: 35, mp: 45, ip: ip - 4, statuses: [] });
  expect([game.red.refusal("outfit", buy("dagger")), game.red.refusal("tent")]).toEqual([null, "because"]);
  expect(game.endTurn().red.refusal("outfit", buy("dagger"))).toBe("noShop");
});

test("a Bond grows once at the start, and then once for each rest after a conflict", () => {
  const game = withSheet({}, { sites: [conflictAt(east(1))] });
  const feel = (feeling) => ({ with: "people", feeling });
  expect(game.red.refusal("bond", feel(null))).toBe("noSuch");
  game.red.do("bond", feel("loyalty"));
  expect(game.endTurn().red.refusal("bond", feel("affection"))).toBe("noBondYet");
  expect(game.red.brave().settle().refusal("bond", feel("affection"))).toBe("noBondYet");
  const bondOf = ({ sheet }) => sheet.bonds.find((bond) => bond.with === "people");
  expect(bondOf(game.endTurn().red.do("bond", feel("affection"))).feelings).toEqual(["loyalty", "affection"]);
  expect([bondOf(game.red.do("bond", feel(null))), game.red.refusal("bond", feel("loyalty"))]).toEqual([
    undefined,
    "noBondYet",
  ]);
});

test("a Bond needs someone who has been met", () => {
  const refusal = (other, at) =>
    withSheet({}, { blue: { hero: "ulm", at } }).red.refusal("bond", { with: other, feeling: "hatred" });
  expect([refusal("hero:1", east(1)), refusal("hero:1", east(5)), refusal("orrach", east(1))]).toEqual([
    null,
    "noSuch",
    "noSuch",
  ]);
});

const gain = (read, amount) => (god, plain) => expect(read(god) - read(plain)).toBe(amount);
const freeStar = (roll) => gain(({ view }) => poolFor(view, roll).free, 1);
const FRUITS = {
  blastingJar: gain(({ stock }) => stock.stone ?? 0, 12),
  spyKite: gain(({ view }) => Number(terrainAt(view.atlas.terrain, east(8)) === "plains"), 1),
  skyFlowers: gain(({ me }) => me.power, 2),
  waterScrew: gain(({ stock }) => stock.food, 2),
  sawWheel: gain(({ stock }) => stock.wood, 2),
  treadCrane: freeStar("build"),
  roaringBellows(god, plain) {
    freeStar("mine")(god, plain);
    gain(({ view }) => poolFor(view, "huntDeer").dice, -1)(god, plain);
  },
  starGlass: freeStar("research"),
};

test.each(Object.keys(INVENTIONS))("%s is paid for, takes its days, and bears its fruit", (invention) => {
  const spec = { fog: true, red: { hero: "pell", sheet: { coins: 500 }, power: 0 } };
  const [game, plain] = [scenario(spec), scenario(spec)];
  const { coins, progress } = projectPrice(INVENTIONS[invention]);
  expect(game.red.do("invent", { invention }).sheet.coins).toBe(500 - coins);
  expect(game.red.refusal("invent", { invention: "spyKite" })).toBe("oneProject");
  const days = Math.ceil(progress / 2);
  expect(game.endTurn(days - 1).red.events("invented")).toEqual([]);
  expect(game.endTurn().red.events("invented")).toEqual([{ kind: "invented", invention }]);
  FRUITS[invention](game.red, plain.endTurn(days).red);
  expect(game.red.refusal("invent", { invention })).toBe(INVENTIONS[invention].gift ? "riteResting" : "alreadyThere");
});

test("Drawing Board makes a project cheaper and quicker, but never a fountain of Power", () => {
  const game = withSheet({ ...knowing("drawingBoard", "drawingBoard"), coins: 300 });
  const flowers = { invention: "skyFlowers" };
  expect(game.red.do("invent", flowers).sheet.coins).toBe(300);
  expect(game.endTurn(4).red.refusal("invent", flowers)).toBe("riteResting");
  expect(game.endTurn().red.refusal("invent", flowers)).toBe(null);
  game.red.do("invent", { invention: "sawWheel" });
  expect([game.red.sheet.coins, game.endTurn().red.me.hero.project.progress]).toEqual([0, 4]);
});

test("a project needs an Artificer, and waits while the hero is away", () => {
  expect(() => scenario({ red: { hero: "ulm" } }).red.do("invent", { invention: "spyKite" })).toThrow("Artificer");
  expect(leaveHome(withSheet({}).red).refusal("invent", { invention: "spyKite" })).toBe("notHome");
  const game = withSheet({});
  leaveHome(game.red.do("invent", { invention: "spyKite" }));
  expect(game.endTurn(2).red.me.hero.project).toEqual({ invention: "spyKite", progress: 0 });
});

const optionsWith = (hero, more = {}) => ({
  size: "small",
  gods: [{ ai: null, hero }, ...Array(7).fill({ ai: "easy" })],
  ...more,
});

test("each of eight gods starts with a hero of their own, and a Villain to come", () => {
  const conflicts = { tactical: true, surprise: true, superiority: false, successAtCost: false };
  const { world, sections } = createGame(gameOptionsSchema.parse(optionsWith("ulm", { conflicts })), "eight", "secret");
  const names = world.board.standings.map(({ hero }) => hero);
  expect([names[0], new Set(names).size, world.setup.conflicts]).toEqual([PRESETS.ulm.name, 8, conflicts]);
  expect(sections.map(({ god }) => god.hero.party)).toEqual(Array(8).fill(1));
  expect(world.nemeses.map(({ villain }) => villain).sort()).toEqual(Object.keys(VILLAINS).sort());
});

test("a built hero enters the game", () => {
  const options = gameOptionsSchema.parse(optionsWith({ ...PRESETS.ulm, name: " Ada " }));
  expect(createGame(options, "built", "secret").sections[0].god.hero.sheet).toMatchObject({ name: "Ada", hp: 65 });
});

test.each([
  ["5 levels", { skills: [...PRESETS.ulm.skills, "drilled"] }],
  ["too rare", { gear: ["dawnSpear"] }],
  ["portraits", { icon: "no-such-icon" }],
  ["control characters", { name: "Ada\n" }],
])("a built hero is refused with a reason: %s", (reason, change) => {
  const { error } = gameOptionsSchema.safeParse(optionsWith({ ...PRESETS.ulm, ...change }));
  expect(error.issues[0].message).toContain(reason);
});
