import { afflict, against, blow, damage } from "../../content/fabula/phrases.ts";
import { type SpellId, spell } from "../../content/fabula/spells.ts";
import type { Npc, NpcAttack, NpcDamage, NpcSpell } from "../../model/npc.ts";
import type { Move, MoveEffect } from "../../vocabulary/fabula/moves.ts";
import { attackAccuracy, attackDamageBonus } from "./stats.ts";

/** Leaves room for a count within the longest id that a choice may name. */
const LONGEST_ID = 56;

const damageText = ({ amount, type, highRoll }: NpcDamage): string =>
  `${highRoll ? `High Roll ${amount < 0 ? "−" : "+"} ${Math.abs(amount)}` : Math.max(0, amount)} ${type}`;

/** Heroes who Study a foe read this text, so it never holds the GM's note. */
function outcomeOf({ status, targets }: NpcAttack | NpcSpell, harm: NpcDamage | null): Pick<Move, "text" | "effects"> {
  const effects: MoveEffect[] = [];
  if (harm) effects.push((harm.highRoll ? blow : damage)(harm.amount, harm.type));
  if (status) effects.push(afflict(status));
  if (harm) {
    const spread = targets > 1 ? ` to ${targets} targets` : "";
    return { effects, text: `${damageText(harm)}${spread}${status ? `; leaves the target ${status}` : ""}.` };
  }
  const whom = targets > 1 ? `${targets} targets` : "the target";
  return { effects, text: status ? `Leaves ${whom} ${status}.` : "The GM says what it does." };
}

export function attackMove(npc: Npc, attack: NpcAttack): Move {
  const { name, reach, targets, damage: own } = attack;
  return {
    id: name,
    kind: "attack",
    name,
    target: "rival",
    reach,
    most: targets,
    check: against(attack.against, attack.attributes, attackAccuracy(npc, attack)),
    ...outcomeOf(attack, own && { ...own, amount: own.amount + attackDamageBonus(npc, attack) }),
  };
}

export function spellMove(own: NpcSpell): Move {
  const { name, offensive, targets } = own;
  const harm = own.damage && { ...own.damage, highRoll: own.damage.highRoll && offensive };
  const isHostile = offensive || harm !== null || own.status !== null;
  return {
    id: name,
    kind: "spell",
    name,
    target: isHostile ? "rival" : "ally",
    most: targets,
    cost: { mp: own.mp },
    ...(own.perTarget && { perTarget: true }),
    ...(isHostile && { reach: "ranged" }),
    ...(offensive && { check: against(own.against, own.attributes) }),
    ...outcomeOf(own, harm),
  };
}

/** A party of two cannot weather a champion's every turn in fire, so a spell that takes several targets comes once. */
export function knownSpellMove(id: SpellId): Move {
  const move = spell(id);
  return { limit: move.most ? "conflict" : "round", ...move };
}

/**
 * A move's id is its name, as its place in the list would tell how many are yet to be seen.
 * A capital keeps it apart from the game's own ids, and a count from another move of the same name.
 */
function withOwnIds(moves: Move[]): Move[] {
  const taken = new Set<string>();
  return moves.map((move) => {
    const stem = move.name.charAt(0).toUpperCase() + move.name.slice(1, LONGEST_ID);
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem} ${count}`;
    taken.add(id);
    return { ...move, id };
  });
}

export const npcMoves = (npc: Npc): Move[] => [
  ...withOwnIds([...npc.attacks.map((attack) => attackMove(npc, attack)), ...npc.spells.map(spellMove)]),
  ...[...new Set(npc.knownSpells)].map(knownSpellMove),
];
