import {
  type Affinities,
  type Attributes,
  DAMAGE_TYPES,
  type DamageType,
  type Rank,
  type Side,
  type Species,
  type Status,
} from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Knowledge, Participant } from "../../vocabulary/fabula/participants.ts";
import type { ConflictSettings, Scene } from "../../vocabulary/fabula/scene.ts";
import { mostStudyOf, noKnowledge, STUDY_TIERS } from "./knowledge.ts";
import type { LogEntry } from "./log.ts";
import { boonPerk, defenceOf, inCrisis, isFlying, perkOf } from "./stats.ts";
import type { Combatant, Conflict, Ending, Fate, HeldBoon, Prompt } from "./types.ts";

export interface Vitals {
  species: Species;
  rank: Rank;
  level: number;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  points: number;
}

/** A combatant as one side sees it. Null is "not known". */
export interface Seen {
  id: string;
  side: Side;
  patron: number;
  name: string;
  icon: string;
  role: Participant["role"];
  out: Fate | null;
  /** It has taken a turn this round. Whether it has more would give away its rank. */
  acted: boolean;
  /** Its place in the order of a tactical round, from 0. */
  order: number;
  crisis: boolean;
  wounds: number;
  statuses: readonly Status[];
  boons: readonly HeldBoon[];
  guarding: boolean;
  covering: string | null;
  flying: boolean;
  far: boolean;
  engaged: readonly string[];
  study: number;
  /** The highest tier that Study can reach. */
  mostStudy: number;
  vitals: Vitals | null;
  attributes: Attributes | null;
  defense: number | null;
  magicDefense: number | null;
  /** Damage it is known to ignore from each blow, and what it is known to take from ranged attacks on its side. */
  softens: number;
  deflect: number;
  /** The damage types whose affinity is known; `affinities` says nothing of the rest. */
  tested: readonly DamageType[];
  affinities: Affinities;
  immunities: readonly Status[];
  moves: readonly Move[];
}

/** All that one side may know. It shares objects with the conflict: copy it to keep it past the next choice. */
export interface ConflictView {
  side: Side;
  scene: Scene;
  settings: ConflictSettings;
  round: number;
  clocks: readonly number[];
  /** This side's Superiority Points; negative when the other side holds them. */
  superiority: number;
  /** Power that this side may still spend. */
  power: number;
  /** Everyone, for drawing and aiming. */
  seen: Seen[];
  /** Those whom the viewer commands, in full. */
  own: Combatant[];
  /** Null when it is somebody else's to answer, or the conflict is over. */
  prompt: Prompt | null;
  ending: Ending | null;
  log: readonly LogEntry[];
}

const EVERYTHING: Knowledge = { ...noKnowledge(), study: STUDY_TIERS.moves };
const NOTHING = noKnowledge();

/** The foes' side, which is the GM's, sees everything. One patron of several commands only their own fighters. */
export function conflictView(conflict: Conflict, side: Side = "heroes", patron?: number): ConflictView {
  const own = conflict.combatants.filter((one) => one.side === side && (patron === undefined || one.patron === patron));
  const prompt = conflict.prompt?.side === side ? conflict.prompt : null;
  const knowledgeFor = ({ side: its, kind }: Combatant) =>
    side === "foes" || its === "heroes" ? EVERYTHING : (conflict.lore[kind] ?? NOTHING);
  return {
    side,
    scene: conflict.scene,
    settings: conflict.settings,
    round: conflict.round,
    clocks: conflict.clocks,
    superiority: side === "heroes" ? conflict.superiority : 0 - conflict.superiority,
    power: side === "heroes" ? (conflict.power[patron ?? 0] ?? 0) : 0,
    seen: conflict.combatants.map((combatant) => see(conflict, combatant, knowledgeFor(combatant))),
    own,
    prompt: prompt && patron !== undefined ? promptTo(own, prompt) : prompt,
    ending: conflict.ending,
    log: conflict.log,
  };
}

function promptTo(own: readonly Combatant[], prompt: Prompt): Prompt | null {
  const isOwn = (id: string) => own.some((one) => one.id === id);
  if (prompt.kind !== "turn") return isOwn(prompt.actor) ? prompt : null;
  return prompt.ready.some(isOwn) ? { ...prompt, ready: prompt.ready.filter(isOwn) } : null;
}

function see(conflict: Conflict, combatant: Combatant, knowledge: Knowledge): Seen {
  const { study, tested } = knowledge;
  const { species, rank, level, hp, maxHp, mp, maxMp, points, boons } = combatant;
  const knowsDefences = study >= STUDY_TIERS.defences;
  return {
    id: combatant.id,
    side: combatant.side,
    patron: combatant.patron,
    name: combatant.name,
    icon: combatant.icon,
    role: combatant.role,
    out: combatant.out,
    acted: combatant.acted,
    order: conflict.settings.tactical ? conflict.combatants.filter(({ place }) => place > combatant.place).length : 0,
    crisis: inCrisis(combatant),
    wounds: combatant.wounds,
    statuses: combatant.statuses,
    boons,
    guarding: combatant.guarding,
    covering: combatant.covering,
    flying: isFlying(combatant),
    far: combatant.far,
    engaged: combatant.engaged,
    study,
    mostStudy: mostStudyOf(conflict, combatant),
    vitals: study >= STUDY_TIERS.vitals ? { species, rank, level, hp, maxHp, mp, maxMp, points } : null,
    attributes: knowsDefences ? combatant.attributes : null,
    defense: knowsDefences || knowledge.defense ? defenceOf(combatant, "defense") : null,
    magicDefense: knowsDefences || knowledge.magicDefense ? defenceOf(combatant, "magicDefense") : null,
    softens: knowsDefences ? perkOf(combatant, "softens") : boonPerk(boons, "softens"),
    deflect: knowsDefences ? perkOf(combatant, "deflect") : boonPerk(boons, "deflect"),
    tested: knowsDefences ? DAMAGE_TYPES : tested,
    affinities: knowsDefences ? combatant.affinities : testedAffinities(combatant, tested),
    immunities: knowsDefences ? combatant.immunities : knowledge.shrugged,
    moves:
      study >= STUDY_TIERS.moves ? combatant.moves : combatant.moves.filter(({ id }) => knowledge.moves.includes(id)),
  };
}

function testedAffinities({ affinities }: Combatant, tested: readonly DamageType[]): Affinities {
  const known: Affinities = {};
  for (const type of tested) if (affinities[type]) known[type] = affinities[type];
  return known;
}

export const seenIn = (view: ConflictView, id: string): Seen | undefined => view.seen.find((seen) => seen.id === id);

export const ownIn = (view: ConflictView, id: string): Combatant | undefined => view.own.find((own) => own.id === id);

export const rivalsIn = (view: ConflictView): Seen[] =>
  view.seen.filter(({ side, out }) => side !== view.side && out === null);
