import { VILLAIN_STAGES } from "../../../content/fabula/villains.ts";
import { DIE_SIZES, NPC_LIMITS, NPC_RANGES, type Npc, npcSchema } from "../../../model/npc.ts";
import { DAMAGE_TYPES, SPECIES, STATUSES } from "../../../vocabulary/fabula/basics.ts";
import { blankNpc, SPECIES_ICONS } from "../blanks.ts";
import { BadFile, type Field, words } from "./field.ts";
import { readAttack, readSpell } from "./moves.ts";
import { readNotes } from "./notes.ts";
import { REMARKS, type Remark } from "./remarks.ts";

const SPECIES_WORDS: Record<string, Npc["species"]> = { ...words(SPECIES), "variant humanoid": "variantHumanoid" };
const AFFINITY_WORDS = { vu: "vulnerable", rs: "resistant", im: "immune", ab: "absorbs", no: "normal" } as const;
const RANK_WORDS: Record<string, Pick<Npc, "rank"> & Partial<Pick<Npc, "turns">>> = {
  soldier: { rank: "soldier" },
  elite: { rank: "elite" },
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((turns) => [`champion${turns}`, { rank: "champion", turns }])),
  companion: { rank: "companion" },
  groupvehicle: { rank: "vehicle" },
};
/** From this version, the `def` and `mdef` of armour and shields include their bonuses. */
const MERGED_GEAR_VERSION = 9;
/** Merged armour with less than this is light: its `def` adds to the Dexterity die. */
const HEAVY_ARMOUR = 10;
const { bonus: BONUS, pool: POOL, defense: DEFENSE } = NPC_RANGES;

function dieOf(attribute: Field): Npc["attributes"]["might"] {
  const field = attribute.isObject ? attribute.at("base") : attribute;
  const size = typeof field.value === "object" ? null : Number(field.value);
  return DIE_SIZES.find((die) => die === size) ?? field.expected("a die size of 6, 8, 10 or 12");
}

function affinitiesOf(table: Field): Npc["affinities"] {
  const affinities: Npc["affinities"] = {};
  for (const type of DAMAGE_TYPES) {
    const affinity = (type === "air" ? table.at(type).or(table.at("wind")) : table.at(type)).word(
      AFFINITY_WORDS,
      "normal",
    );
    if (affinity !== "normal") affinities[type] = affinity;
  }
  return affinities;
}

function gearOf(item: Field, isMerged: boolean) {
  const def = item.at("def").whole(BONUS, 0);
  return {
    def,
    bonus: isMerged ? 0 : item.at("defbonus").whole(BONUS, 0),
    magicDefense: item.at(isMerged ? "mdef" : "mdefbonus").whole(BONUS, 0),
  };
}

/** "No armour" is all zeros under a name in any language. */
function armourOf(item: Field, isMerged: boolean): Npc["armour"] {
  const { def, bonus, magicDefense } = gearOf(item, isMerged);
  const initiative = item.at("init").whole(BONUS, 0);
  if (!def && !bonus && !magicDefense && !initiative) return null;
  const base = def >= (isMerged ? HEAVY_ARMOUR : 1) ? def : null;
  return { name: item.at("name").name("Armour"), base, defense: bonus + def - (base ?? 0), magicDefense, initiative };
}

function shieldOf(item: Field, isMerged: boolean): Npc["shield"] {
  const { def, bonus, magicDefense } = gearOf(item, isMerged);
  return def || bonus || magicDefense
    ? { name: item.at("name").name("Shield"), defense: def + bonus, magicDefense }
    : null;
}

function defenceOf(sheet: Field, key: "def" | "mDef"): { bonus: number; fixed: number | null } {
  const [derived, legacy] = [sheet.at("derived", key.toLowerCase()), sheet.at("extra", key)];
  if (derived.isAbsent && sheet.at("extra", `${key}Override`).flag()) {
    return { bonus: 0, fixed: legacy.whole(DEFENSE, 0) };
  }
  const override = derived.at("override");
  return {
    bonus: derived.at("bonus").or(legacy).whole(BONUS, 0),
    fixed: override.isBlank ? null : override.whole(DEFENSE),
  };
}

export function readSheet(sheet: Field): { npc: Npc; review: Remark[] } {
  const [attributes, extra] = [sheet.at("attributes"), sheet.at("extra")];
  if (!attributes.isObject) attributes.expected("an object, as on every Fultimator NPC sheet");
  const isMerged =
    attributes.at("dexterity").isObject || sheet.at("schemaVersion").number([0, 9999], 0) >= MERGED_GEAR_VERSION;
  const species = sheet.at("species").word(SPECIES_WORDS);
  const rank = sheet.at("rank").word(RANK_WORDS, { rank: "soldier" });
  const [defense, magicDefense] = [defenceOf(sheet, "def"), defenceOf(sheet, "mDef")];
  const pool = (key: string) => sheet.at("resources", key, "bonus").or(extra.at(key)).whole(POOL, 0);
  const feature = (key: string) => sheet.at("features", key, "enabled").or(extra.at(key)).flag();
  const name = sheet.at("name").name("");
  const blank = blankNpc(name || "Nameless");
  const review: Remark[] = name ? [] : [{ subject: blank.name, message: REMARKS.nameless, text: "" }];
  const attacks = (key: string, isArmed: boolean) =>
    sheet
      .at(key)
      .list(NPC_LIMITS.attacks)
      .map((attack) => readAttack(attack, isArmed, review));
  const npc: Npc = {
    ...blank,
    ...rank,
    icon: SPECIES_ICONS[species],
    description: sheet.at("description").text(),
    traits: sheet.at("traits").text(NPC_LIMITS.traits),
    level: sheet.at("lvl").whole(NPC_RANGES.level),
    species,
    owner:
      rank.rank === "companion"
        ? {
            skillLevel: sheet.at("companionlvl").whole([0, NPC_RANGES.skillLevel[1]], 0) || blank.owner.skillLevel,
            level: sheet.at("companionpclvl").whole([0, NPC_RANGES.level[1]], 0) || blank.owner.level,
          }
        : blank.owner,
    villain: sheet.at("villain").word<Npc["villain"]>(words(VILLAIN_STAGES), null),
    attributes: {
      dexterity: dieOf(attributes.at("dexterity")),
      insight: dieOf(attributes.at("insight")),
      might: dieOf(attributes.at("might")),
      willpower: dieOf(attributes.at("willpower").or(attributes.at("will"))),
    },
    affinities: affinitiesOf(sheet.at("affinities")),
    immunities: STATUSES.filter((status) => sheet.at("immunities", status).flag()),
    bonuses: {
      hp: pool("hp"),
      mp: pool("mp"),
      initiative: sheet.at("derived", "init", "bonus").or(extra.at("extrainit")).whole(BONUS, 0),
      defense: defense.bonus,
      magicDefense: magicDefense.bonus,
    },
    fixed: { defense: defense.fixed, magicDefense: magicDefense.fixed },
    skills: { swift: feature("init"), precise: feature("precision"), potent: feature("magic"), flying: false },
    armour: armourOf(sheet.at("armor"), isMerged),
    shield: shieldOf(sheet.at("shield"), isMerged),
    attacks: [...attacks("attacks", false), ...attacks("weaponattacks", true)],
    spells: sheet
      .at("spells")
      .list(NPC_LIMITS.spells)
      .map((spell) => readSpell(spell, review)),
    notes: readNotes(sheet, review),
  };
  // Each field is sound, but some are summed or joined.
  const [issue] = npcSchema.safeParse(npc).error?.issues ?? [];
  if (issue)
    throw new BadFile(
      `${[sheet.path, ...issue.path].filter((part) => part !== "").join(".") || "the sheet"} is past a limit (${issue.message})`,
    );
  return { npc, review };
}
