import { type Creature, type CreatureAttack, SPECIES_TRAITS } from "../../content/fabula/creature.ts";
import { afflict, against, blow } from "../../content/fabula/phrases.ts";
import { type SpellId, spell } from "../../content/fabula/spells.ts";
import {
  ULTIMA_POINTS,
  VILLAIN_STAGES,
  VILLAINS,
  type VillainId,
  type VillainStage,
} from "../../content/fabula/villains.ts";
import { combined } from "../../kernel/counts.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import type { Perk } from "../../vocabulary/fabula/perks.ts";
import { PLAIN } from "./participant.ts";

function attackOf({ level, force, precise }: Creature, attack: CreatureAttack): Move {
  const { name, attributes, type = "physical", reach = "melee", status, most = 1 } = attack;
  // A blow that falls on several has half the force.
  const amount = 5 + 5 * Math.floor(level / 20) + Math.floor(force / most);
  return {
    // Its place in the list would tell how many attacks are yet to be seen.
    id: name,
    kind: "attack",
    name,
    text: `High Roll + ${amount} ${type}${most > 1 ? ` to ${most} targets` : ""}${status ? `; leaves the target ${status}` : ""}.`,
    target: "rival",
    reach,
    most,
    check: against("defense", attributes, Math.floor(level / 10) + (precise ? 3 : 0)),
    effects: status ? [blow(amount, type), afflict(status)] : [blow(amount, type)],
  };
}

/** A party of two cannot weather a champion's every turn in fire, so a spell that takes several targets comes once. */
function rationed(id: SpellId): Move {
  const move = spell(id);
  return { limit: move.most ? "conflict" : "round", ...move };
}

export function creatureParticipant(creature: Creature, kind: string, id: string): Participant {
  const { level, rank, species } = creature;
  const [dexterity, insight, might, willpower] = creature.dice;
  const turns = rank === "soldier" ? 1 : rank === "elite" ? 2 : (creature.turns ?? 2);
  const maxHp = (2 * level + 5 * might + creature.hp) * turns;
  const maxMp = (level + 5 * willpower + (creature.mp ?? 0)) * (rank === "champion" ? 2 : 1);
  const innate = SPECIES_TRAITS[species];
  const byFormula = {
    initiative: rank === "soldier" ? 0 : turns,
    magic: Math.floor(level / 10),
    flying: creature.flies ? 1 : 0,
  };
  return {
    ...PLAIN,
    id,
    kind,
    name: creature.name,
    icon: creature.icon,
    role: "creature",
    level,
    species,
    rank,
    turns,
    attributes: { dexterity, insight, might, willpower },
    hp: maxHp,
    maxHp,
    mp: maxMp,
    maxMp,
    perks: combined<Perk>([byFormula, creature.perks ?? {}]),
    affinities: { ...innate?.affinities, ...creature.affinities },
    immunities: innate?.immunities ?? [],
    statuses: [],
    moves: [...creature.attacks.map((attack) => attackOf(creature, attack)), ...(creature.spells ?? []).map(rationed)],
    bonds: [],
    temper: creature.temper ?? "bold",
    far: creature.far ?? false,
  };
}

export const nextStage = (stage: VillainStage): VillainStage | null =>
  VILLAIN_STAGES[VILLAIN_STAGES.indexOf(stage) + 1] ?? null;

/** What a Villain carries from one meeting to the next. */
export interface VillainState {
  ultima: number;
  /** Whether, beaten with no Ultima Points, it rises at once as its next form. */
  mayAscend: boolean;
}

export const VILLAIN_ID = "villain";

/** Its `kind` is the Villain's id at every stage, so that Bonds and knowledge follow it. */
export function villainParticipant(villain: VillainId, stage: VillainStage, state?: VillainState): Participant {
  const { forms, ...common } = VILLAINS[villain];
  const next = state?.mayAscend ? nextStage(stage) : null;
  return {
    ...creatureParticipant({ ...common, ...forms[stage], rank: "champion" }, villain, VILLAIN_ID),
    role: "villain",
    points: state?.ultima ?? ULTIMA_POINTS[stage],
    traits: [common.scheme.name],
    ascension: next ? villainParticipant(villain, next) : null,
  };
}
