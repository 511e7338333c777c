import { NPC_LIMITS, NPC_RANGES, type NpcAttack, type NpcSpell } from "../../../model/npc.ts";
import { ATTRIBUTES, type Attribute, DAMAGE_TYPES, type DamageType } from "../../../vocabulary/fabula/basics.ts";
import { blankSpell, NATURAL_DAMAGE } from "../blanks.ts";
import { Field, words } from "./field.ts";
import { paragraphs, REMARKS, type Remark } from "./remarks.ts";

// The format changed in steps, so each attack and spell is judged by its own fields.

const ATTRIBUTE_WORDS: Record<string, Attribute> = { ...words(ATTRIBUTES), will: "willpower" };
const TYPE_WORDS: Record<string, DamageType | null> = { ...words(DAMAGE_TYPES), wind: "air", nodmg: null };
const REACH_WORDS = { melee: "melee", distance: "ranged", ranged: "ranged" } as const;
const DEFENCE_WORDS = { def: "defense", mdef: "magicDefense" } as const;
const NOTHING = new Field(undefined);
const { bonus: BONUS, damage: DAMAGE } = NPC_RANGES;

const diceOf = (first: Field, second: Field): NpcAttack["attributes"] => [
  first.word(ATTRIBUTE_WORDS),
  second.word(ATTRIBUTE_WORDS),
];

function proseOf(move: Field): string {
  const special = move.at("special");
  const specials = typeof special.value === "string" ? [special] : special.list(NPC_LIMITS.notes);
  return paragraphs(...[move.at("effect"), move.at("description"), ...specials].map((field) => field.text()));
}

const labelled = (label: string, text: string): string => text && `${label}: ${text}`;

export function readAttack(attack: Field, isArmed: boolean, review: Remark[]): NpcAttack {
  const weapon = attack.at("weapon");
  const name = attack.at("name").name(weapon.at("name").name("Attack"));
  const accuracy = attack.at("accuracy").or(weapon.at("accuracy"));
  const damage = attack.at("damage").isObject ? attack.at("damage") : weapon.at("damage");
  const die = (number: number) => {
    const legacy = weapon.isObject ? weapon.at(`att${number}`) : attack.at(`attr${number}`);
    return accuracy.isObject ? accuracy.at(`attr${number}`) : legacy;
  };
  const [flatHit, flatDamage] = [attack.at("flathit").whole(BONUS, 0), attack.at("flatdmg").whole(DAMAGE, 0)];
  const ownType = attack.at("type").isBlank ? weapon.at("type") : attack.at("type");
  const type = (damage.isObject ? damage.at("type").or(ownType) : ownType).word(TYPE_WORDS, "physical");
  const amount = damage.isObject
    ? damage.at("value").whole(DAMAGE, NATURAL_DAMAGE)
    : damage.whole(DAMAGE, weapon.isObject ? 0 : NATURAL_DAMAGE) + flatDamage;
  const prose = paragraphs(proseOf(attack), attack.at("quality").text(), weapon.at("quality").text());
  const uncounted = paragraphs(
    accuracy.isObject && flatHit ? `Uncounted bonus to accuracy: ${flatHit}` : "",
    damage.isObject && flatDamage ? `Uncounted bonus to damage: ${flatDamage}` : "",
  );
  if (prose) review.push({ subject: name, message: REMARKS.attack, text: prose });
  if (uncounted) review.push({ subject: name, message: REMARKS.uncounted, text: uncounted });
  if (damage.isObject && !isArmed && type && amount === 0) {
    review.push({ subject: name, message: REMARKS.noBase, text: "" });
  }
  return {
    name,
    attributes: diceOf(die(1), die(2)),
    against: accuracy.isObject ? accuracy.at("defense").word(DEFENCE_WORDS, "defense") : "defense",
    reach: weapon.at("range").or(attack.at("range")).word(REACH_WORDS, "melee"),
    accuracy: accuracy.isObject ? accuracy.at("value").whole(BONUS, 0) : weapon.at("prec").whole(BONUS, 0) + flatHit,
    damage: type && { amount, type, highRoll: !(damage.isObject && damage.at("hrZero").flag()) },
    mighty: attack.at("extraDamage").flag(),
    weapon: isArmed,
    status: null,
    targets: 1,
    note: paragraphs(prose, uncounted),
  };
}

/** "10", or "10 × T" for each target, with the initial of "target" in any language. */
const LEGACY_COST = /^(\d{1,3}) ?(?:mp|pm)? ?([×x*] ?\p{L})?$/iu;

/** A cost that cannot be read as MP is given back in the sheet's words. */
function costOf(spell: Field): Pick<NpcSpell, "mp" | "perTarget"> & { unread: string } {
  const cost = spell.at("cost");
  if (cost.isObject) {
    const [resource, mp] = [cost.at("resource"), cost.at("amount").whole(NPC_RANGES.mp, 0)];
    if (resource.isBlank || resource.is("mp")) return { mp, perTarget: cost.at("perTarget").flag(), unread: "" };
    return { mp: 0, perTarget: false, unread: `${mp} ${resource.text()}` };
  }
  const text = spell.at("mp").text().replace(/\s+/g, " ");
  const [, digits, each] = LEGACY_COST.exec(text) ?? [];
  return { mp: Number(digits ?? 0), perTarget: each !== undefined, unread: digits ? "" : text };
}

export function readSpell(spell: Field, review: Remark[]): NpcSpell {
  const name = spell.at("name").name("Spell");
  const blank = blankSpell(name);
  const offensive = spell.at("isOffensive").isAbsent
    ? spell.at("type").is("offensive")
    : spell.at("isOffensive").flag();
  // The dice and damage of a spell that does not roll are filler.
  const [accuracy, damage] = offensive ? [spell.at("accuracy"), spell.at("damage")] : [NOTHING, NOTHING];
  const die = (key: string) => (accuracy.isObject ? accuracy : spell).at(key);
  // Converted spells have a damage of 0, with the real number in their prose.
  const amount = damage.isObject ? damage.at("value").whole(DAMAGE, 0) : 0;
  const type = amount === 0 ? null : damage.at("type").word(TYPE_WORDS, "physical");
  const { unread, ...cost } = costOf(spell);
  const bonus = accuracy.at("value").whole(BONUS, 0);
  const uncounted = bonus ? `Uncounted bonus to accuracy: ${bonus}` : "";
  const prose = paragraphs(
    proseOf(spell),
    labelled("Target", spell.at("targetDescription").or(spell.at("target")).text()),
    labelled("Duration", spell.at("duration").text()),
  );
  if (prose || !type) review.push({ subject: name, message: type ? REMARKS.spellEffect : REMARKS.spell, text: prose });
  if (unread) review.push({ subject: name, message: REMARKS.cost, text: unread });
  if (uncounted) review.push({ subject: name, message: REMARKS.uncounted, text: uncounted });
  return {
    ...blank,
    ...cost,
    offensive,
    attributes: offensive ? diceOf(die("attr1"), die("attr2")) : blank.attributes,
    against: accuracy.at("defense").word(DEFENCE_WORDS, "magicDefense"),
    damage: type && { amount, type, highRoll: !damage.at("hrZero").flag() },
    // No side has more members than a move can have targets.
    targets: Math.min(spell.at("maxTargets").whole([0, 9999], 0) || 1, NPC_RANGES.targets[1]),
    note: paragraphs(prose, labelled("Cost", unread), uncounted),
  };
}
