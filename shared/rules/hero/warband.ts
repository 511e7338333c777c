import { against, BALANCED, blow, KEEN } from "../../content/fabula/phrases.ts";
import { UNITS, type Unit, type Units } from "../../content/units.ts";
import { addTo, entriesOf, keysOf, sum } from "../../kernel/counts.ts";
import type { Stat } from "../../vocabulary/effects.ts";
import { LARGEST_DIE, SMALLEST_DIE, THE_PEOPLE } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { PLAIN } from "./participant.ts";

export const WARBAND_ID = "warband";

export interface Warband {
  name: string;
  /** A race will do. */
  stats: Record<Stat, number>;
  units: Units;
}

const HP_PER_LIFE = 10;
const WARBAND_MP = 20;
/** Only so many can reach a foe at once, so a horde is hard to kill but does not kill at a stroke. */
const FRONT_RANK = 6;

const dieFor = (stat: number): number => Math.max(SMALLEST_DIE, Math.min(LARGEST_DIE, 4 + 2 * stat));

const total = (units: Units, amountOf: (unit: Unit) => number): number =>
  sum(entriesOf(units), ([id, count]) => count * amountOf(UNITS[id]));

export function warbandParticipant({ name, stats, units }: Warband, id = WARBAND_ID): Participant {
  const inFront = (counts: (unit: Unit) => boolean | undefined) =>
    Math.min(
      FRONT_RANK,
      total(units, (unit) => (counts(unit) ? unit.people : 0)),
    );
  const [people, soldiers, archers] = [
    inFront(() => true),
    inFront((unit) => unit.soldier),
    inFront((unit) => unit.shoots),
  ];
  const melee = 2 + 2 * people + soldiers;
  const ranged = 1 + people + 2 * archers;
  const maxHp = HP_PER_LIFE * (1 + total(units, ({ life }) => life));
  const charge: Move = {
    id: "charge",
    kind: "attack",
    name: "Charge",
    text: `High Roll + ${melee} physical, in melee.`,
    target: "rival",
    reach: "melee",
    check: against("defense", BALANCED, 2),
    effects: [blow(melee, "physical")],
  };
  const moves: Move[] = [
    charge,
    {
      ...charge,
      id: "volley",
      name: "Volley",
      text: `High Roll + ${ranged} physical, at range.`,
      reach: archers > 0 ? "long" : "ranged",
      check: against("defense", KEEN, 1),
      effects: [blow(ranged, "physical")],
    },
  ];
  if (people > 1)
    moves.push({
      ...charge,
      id: "surround",
      kind: "skill",
      name: "Surround",
      text: "Charge up to two foes with one roll.",
      cost: { mp: 15 },
      most: 2,
    });
  return {
    ...PLAIN,
    id,
    kind: THE_PEOPLE,
    name,
    icon: "spears",
    role: "warband",
    level: 5,
    attributes: {
      dexterity: dieFor(stats.agility),
      insight: dieFor(stats.wisdom),
      might: dieFor(stats.might),
      willpower: 8,
    },
    hp: maxHp,
    maxHp,
    mp: WARBAND_MP,
    maxMp: WARBAND_MP,
    perks: { defense: soldiers * 2 >= people ? 2 : 1 },
    affinities: {},
    statuses: [],
    moves,
    bonds: [],
  };
}

/** Who dies for the HP that a warband lost: half the party at 0 HP, rounded down, and the cheapest first. */
export function casualtiesOf(units: Units, { hp, maxHp }: { hp: number; maxHp: number }): Units {
  let toll = Math.floor((total(units, ({ people }) => people) * (maxHp - hp)) / (2 * maxHp));
  const dead: Units = {};
  for (const id of keysOf(UNITS)) {
    const lost = Math.min(units[id] ?? 0, Math.floor(toll / UNITS[id].people));
    addTo(dead, id, lost);
    toll -= lost * UNITS[id].people;
  }
  return dead;
}
