import { BASIC_STATUSES, type Side } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { ConflictSettings, Opportunity, Scene } from "../../vocabulary/fabula/scene.ts";
import type { Combatant } from "./types.ts";

const STANDARD_DIFFICULTY = 10;

export const GUARD: Move = {
  id: "guard",
  kind: "guard",
  name: "Guard",
  text: "Resist all damage until your next turn.",
  target: "self",
  limit: "round",
  effects: [{ kind: "guard" }],
};

const COVER: Move = {
  ...GUARD,
  id: "cover",
  name: "Cover",
  text: "Guard, and stand between an ally and harm until your next turn.",
  target: "other",
};

const STUDY: Move = {
  id: "study",
  kind: "study",
  name: "Study",
  text: "10 shows species, rank, HP and MP; 13 attributes, defences and affinities; 16 attacks and spells.",
  target: "rival",
  check: { attributes: ["insight", "insight"], bonus: 0, against: "open" },
  effects: [{ kind: "study" }],
};

const FLEE: Move = {
  id: "flee",
  kind: "flee",
  name: "Flee",
  text: "Break off and get away, with no reward.",
  target: "self",
  check: { attributes: ["dexterity", "insight"], bonus: 0, against: STANDARD_DIFFICULTY },
  effects: [{ kind: "flee" }],
};

const VILLAINY: Move[] = [
  {
    id: "recover",
    kind: "skill",
    name: "Dark Resolve",
    text: "Shake off every status and regain 50 MP.",
    target: "self",
    cost: { points: 1 },
    effects: [
      { kind: "cure", status: "all" },
      { kind: "recover", pool: "mp", amount: 50 },
    ],
  },
  {
    id: "vanish",
    kind: "flee",
    name: "Vanish",
    text: "Leave the scene unharmed.",
    target: "self",
    cost: { points: 1 },
    effects: [{ kind: "flee" }],
  },
];

const MANOEUVRES: Move[] = [
  {
    id: "advance",
    kind: "move",
    name: "Advance",
    text: "Close on a foe: from Long range to Medium, or from Medium to Close.",
    target: "rival",
    effects: [{ kind: "advance" }],
  },
  {
    id: "withdraw",
    kind: "move",
    name: "Withdraw",
    text: "Fall back to Long range.",
    target: "self",
    effects: [{ kind: "withdraw" }],
  },
];

const REORDER: Move = {
  id: "reorder",
  kind: "skill",
  name: "Seize the Moment",
  text: "Roll your initiative again. It counts from the next round.",
  target: "self",
  cost: { points: 1 },
  free: true,
  limit: "round",
  effects: [{ kind: "reorder" }],
};

const hinder = (scene: Scene): Move => ({
  id: "hinder",
  kind: "hinder",
  name: "Hinder",
  text: "Leave a foe dazed, shaken, slow or weak.",
  target: "rival",
  options: BASIC_STATUSES,
  check: { attributes: scene.hinder, bonus: 0, against: STANDARD_DIFFICULTY },
  effects: [{ kind: "status", status: "chosen" }],
});

const equipment = (actor: Combatant): Move => ({
  id: "equip",
  kind: "equipment",
  name: "Change Arms",
  text: "Take other weapons or a shield in hand.",
  target: "self",
  options: actor.loadouts.filter((_, index) => index !== actor.loadout).map(({ name }) => name),
  effects: [{ kind: "equip" }],
});

function addObjectives(moves: Move[], scene: Scene, side: Side): void {
  scene.objectives.forEach(({ name, owner, approaches, difficulty, isGone }, clock) => {
    if (isGone) return;
    approaches.forEach((approach, index) => {
      moves.push({
        id: `objective:${clock}:${index}`,
        kind: "objective",
        // Approaches are worded for the heroes.
        name: side === "heroes" ? approach.name : name,
        text: `${owner === side ? "Fill" : "Empty"} the clock "${name}".`,
        target: "self",
        check: { attributes: approach.attributes, bonus: 0, against: difficulty },
        effects: [{ kind: "clock", clock }],
      });
    });
  });
}

/** Everything that a combatant could do with a turn, whether or not it can just now. */
export function movesOf(actor: Combatant, scene: Scene, settings: ConflictSettings): Move[] {
  const moves = [...(actor.loadouts[actor.loadout]?.moves ?? []), ...actor.moves, GUARD, COVER, hinder(scene)];
  if (actor.side === "heroes") moves.push(STUDY);
  addObjectives(moves, scene, actor.side);
  if (actor.loadouts.length > 1) moves.push(equipment(actor));
  if (settings.tactical) moves.push(...MANOEUVRES);
  if (settings.tactical && actor.role === "hero") moves.push(REORDER);
  if (actor.role === "villain") moves.push(...VILLAINY);
  else moves.push(FLEE);
  return moves;
}

type Twist = Omit<Move, "id" | "kind">;

const TWISTS: Record<Exclude<Opportunity, "progress">, Twist> = {
  advantage: {
    name: "Advantage",
    text: "You or an ally add 4 to your next check.",
    target: "ally",
    effects: [{ kind: "boon", boon: { name: "Advantage", lasts: "check", perks: { checks: 4 } } }],
  },
  affliction: {
    name: "Affliction",
    text: "A foe is dazed, shaken, slow or weak.",
    target: "rival",
    options: BASIC_STATUSES,
    effects: [{ kind: "status", status: "chosen" }],
  },
  bonding: {
    name: "Bonding",
    text: "Form or deepen a Bond with an ally.",
    target: "other",
    effects: [{ kind: "bond" }],
  },
  lostItem: {
    name: "Lost Item",
    text: "A foe's weapon, claw or fang is broken: its attacks deal 3 less damage.",
    target: "rival",
    effects: [{ kind: "boon", boon: { name: "Disarmed", lasts: "scene", perks: { damage: -3 } } }],
  },
  scan: { name: "Scan", text: "Find a foe's vulnerability.", target: "rival", effects: [{ kind: "scan" }] },
};

/** The ways in which a combatant may spend an opportunity. */
export function opportunitiesOf(actor: Combatant, scene: Scene): Move[] {
  const offered = new Set<Opportunity>(["advantage", ...scene.opportunities]);
  if (actor.role !== "hero") offered.delete("bonding");
  if (actor.side === "foes") offered.delete("scan");
  return [...offered].flatMap((id): Move[] => {
    if (id !== "progress") return [{ id, kind: "opportunity", ...TWISTS[id] }];
    return scene.objectives.flatMap(({ name, isGone }, clock) =>
      isGone
        ? []
        : {
            id: `progress:${clock}`,
            kind: "opportunity",
            name: "Progress",
            text: `Turn the clock "${name}" two sections your way.`,
            target: "self",
            effects: [{ kind: "clock", clock, sections: 2 }],
          },
    );
  });
}
