import { expect, test } from "vitest";
import { CREATURES } from "../../../../shared/content/fabula/creatures.ts";
import { VILLAIN_STAGES, VILLAINS } from "../../../../shared/content/fabula/villains.ts";
import { npcSchema } from "../../../../shared/model/npc.ts";
import { enlist } from "../../../../shared/resolvers/fabula/enlist.ts";
import { initiativeOf } from "../../../../shared/resolvers/fabula/initiative.ts";
import { defenceOf } from "../../../../shared/resolvers/fabula/stats.ts";
import { conflictOdds } from "../../../../shared/rules/hero/odds.ts";
import { npcFromCreature, npcFromVillain } from "../../../../shared/rules/npc/bestiary.ts";
import { blankAttack, blankNpc, blankSpell, withSpecies } from "../../../../shared/rules/npc/blanks.ts";
import { skillBudget } from "../../../../shared/rules/npc/budget.ts";
import { npcParticipant } from "../../../../shared/rules/npc/participant.ts";
import { npcStats } from "../../../../shared/rules/npc/stats.ts";

const npc = (more = {}) => ({ ...blankNpc(), ...more });
const winRate = (foe) =>
  conflictOdds({ heroes: ["ysolde"], foes: [], npcs: [npcParticipant(foe, "npc", "npc1")], runs: 30, seed: 1 }).value
    .winRate;

test("every bestiary entry is a valid starting point", () => {
  const villains = Object.keys(VILLAINS).flatMap((id) => VILLAIN_STAGES.map((stage) => npcFromVillain(id, stage)));
  for (const entry of [...Object.values(CREATURES).map(npcFromCreature), ...villains, blankNpc()]) {
    expect(npcSchema.parse(JSON.parse(JSON.stringify(entry)))).toEqual(entry);
  }
});

test.each([
  { name: " " },
  { level: 100 },
  { more: 1 },
  { description: "\u001b[2J" },
  { knownSpells: ["constructor"] },
  { attacks: Array(25).fill(blankAttack("Jab")) },
  { notes: Array(10).fill({ kind: "note", name: "Lore", text: "x".repeat(8000), skills: 0 }) },
])("the schema refuses case %#", (more) => expect(npcSchema.safeParse(npc(more)).success).toBe(false));

const plate = { name: "Plate", base: 11, defense: 1, magicDefense: 1, initiative: -3 };
test.each([
  { rank: "champion", turns: 4, armour: plate, shield: { name: "Shield", defense: 2, magicDefense: 2 } },
  { rank: "vehicle", armour: { ...plate, base: null } },
  { armour: plate, fixed: { defense: 5, magicDefense: 14 } },
])("a conflict uses the numbers on the card, in case %#", (more) => {
  const foe = enlist(npcParticipant(npc(more), "kind", "foe"), "foes");
  expect(npcStats(npc(more))).toMatchObject({
    hp: foe.maxHp,
    initiative: initiativeOf(foe),
    defense: defenceOf(foe, "defense"),
    magicDefense: defenceOf(foe, "magicDefense"),
  });
});

test("no note enters a conflict", () => {
  const secretive = npc({
    description: "SECRET",
    attacks: [{ ...blankAttack("Jab"), note: "SECRET" }],
    spells: [{ ...blankSpell("Hex"), damage: null, note: "SECRET" }],
    notes: [{ kind: "note", name: "SECRET", text: "SECRET", skills: 0 }],
  });
  expect(JSON.stringify(npcParticipant(secretive, "kind", "foe"))).not.toContain("SECRET");
});

test("moves have ids of their own, which a choice can name", () => {
  const attacks = ["guard", "Jab", "Jab", "x".repeat(120)].map(blankAttack);
  const { moves } = npcParticipant(npc({ attacks, spells: [blankSpell("Jab")] }), "kind", "foe");
  expect(moves.map(({ id }) => id)).toEqual(["Guard", "Jab", "Jab 2", `X${"x".repeat(55)}`, "Jab 3"]);
});

test("conflicts end, and answer to the design", () => {
  expect(winRate(npc({ attacks: [], spells: [{ ...blankSpell("Mutter"), damage: null }] }))).toBeGreaterThan(0.9);
  expect(winRate(npc({ level: 40, rank: "champion", turns: 4, villain: "supreme" }))).toBeLessThan(0.1);
});

test("a change of species trades its traits and keeps the designer's", () => {
  const undead = withSpecies(npc({ affinities: { fire: "resistant" }, immunities: ["slow"] }), "undead");
  expect(undead.affinities).toEqual({ fire: "resistant", dark: "immune", poison: "immune", light: "vulnerable" });
  expect(skillBudget(undead)).toMatchObject({ available: 2, used: 1 });
  const beast = withSpecies(undead, "beast");
  expect([beast.affinities, beast.immunities]).toEqual([{ fire: "resistant" }, ["slow"]]);
});

test("the skill budget follows the book", () => {
  const demon = npc({
    species: "demon",
    level: 20,
    rank: "elite",
    affinities: { physical: "vulnerable", fire: "resistant", ice: "resistant", air: "resistant", dark: "absorbs" },
    bonuses: { hp: 20, mp: 20, initiative: 0, defense: 2, magicDefense: 1 },
    armour: plate,
    attacks: [{ ...blankAttack("Claw"), mighty: true, status: "weak" }],
    knownSpells: ["leech"],
  });
  expect(skillBudget(demon)).toEqual({
    earned: { species: 3, level: 2, rank: 2, vulnerabilities: 2 },
    spent: { pools: 3, defences: 1, affinities: 2.5, attacks: 2, spells: 0.5, gear: 1 },
    available: 9,
    used: 10,
  });
});
