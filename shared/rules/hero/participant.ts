import { ARCANA, type ArcanumId, SUMMONING_MP } from "../../content/fabula/arcana.ts";
import { ITEMS } from "../../content/fabula/items.ts";
import { boon } from "../../content/fabula/phrases.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { entriesOf } from "../../kernel/counts.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import type { Affinities } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { ranksOf } from "./abilities.ts";
import { loadoutsOf } from "./arms.ts";
import { armourOf, heroStats, perksOf, wornBy } from "./stats.ts";

export const HERO_ID = "hero";

/** What a participant of any sort has unless it says otherwise. */
export const PLAIN = {
  species: "humanoid",
  rank: "soldier",
  turns: 1,
  ip: 0,
  maxIp: 0,
  points: 0,
  armour: null,
  immunities: [],
  loadouts: [],
  traits: [],
  temper: "bold",
  far: false,
  ascension: null,
} as const satisfies Partial<Participant>;

function arcanumMoves(id: ArcanumId): Move[] {
  const { name, text, perks, resists, parting } = ARCANA[id];
  return [
    {
      id: `summon:${id}`,
      kind: "skill",
      name,
      text: `Summon it. ${text}`,
      target: "self",
      cost: { mp: SUMMONING_MP },
      summons: true,
      effects: [boon(name, { ...perks, merged: 1 }, { resists })],
    },
    {
      ...parting,
      id: `dismiss:${id}`,
      kind: "skill",
      text: `Dismiss ${name}, without using your turn. ${parting.text}`,
      free: true,
      requires: name,
      after: [{ kind: "dismiss" }],
    },
  ];
}

/** `id` is also what other heroes' Bonds with this one name. */
export function heroParticipant(sheet: HeroSheet, id = HERO_ID): Participant {
  const { level, attributes, maxHp, maxMp, maxIp } = heroStats(sheet);
  const affinities: Affinities = {};
  for (const { resists } of wornBy(sheet)) if (resists) affinities[resists] = "resistant";
  const skillMoves = entriesOf(ranksOf(sheet)).flatMap(([skill, rank]) => SKILLS[skill].moves?.(rank) ?? []);
  return {
    ...PLAIN,
    id,
    kind: id,
    name: sheet.name,
    icon: sheet.icon,
    role: "hero",
    level,
    attributes,
    hp: sheet.hp,
    maxHp,
    mp: sheet.mp,
    maxMp,
    ip: sheet.ip,
    maxIp,
    points: sheet.fabula,
    armour: armourOf(sheet),
    perks: perksOf(sheet),
    affinities,
    statuses: sheet.statuses,
    loadouts: loadoutsOf(sheet),
    moves: [...skillMoves, ...sheet.arcana.flatMap(arcanumMoves), ...ITEMS],
    traits: [sheet.identity, sheet.theme, sheet.origin],
    bonds: sheet.bonds,
  };
}
