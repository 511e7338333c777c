import { klona } from "klona/json";
import { best } from "../../kernel/counts.ts";
import type { Draft, World } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import type { Venue } from "../../model/hero.ts";
import type { Joint, Member } from "../../model/joint.ts";
import { reinforce, startConflict } from "../../resolvers/fabula/conflict.ts";
import { pooledLore } from "../../resolvers/fabula/knowledge.ts";
import { standing } from "../../resolvers/fabula/stats.ts";
import type { Conflict } from "../../resolvers/fabula/types.ts";
import type { Participant } from "../../vocabulary/fabula/participants.ts";
import { heroWith } from "../adventure/company.ts";
import { challengersOf, delveOf } from "../adventure/perils.ts";
import { rivalHeroKey } from "../adventure/rest.ts";
import { stagingAt } from "../adventure/staging.ts";
import { heroParticipant } from "../hero/participant.ts";
import { warbandParticipant } from "../hero/warband.ts";
import { jointDice, playUnasked, pursesAt, type Table } from "./play.ts";
import { scaledFoes, scaledScene } from "./scaling.ts";

/** A god, and the party that they bring. */
export interface Company {
  draft: Draft;
  party: Party;
  /** The party stays out of the fight. */
  isHeroAlone?: boolean;
}

/** A hero's id is the one that other heroes' Bonds name. */
function fightersIn({ draft, party, isHeroAlone }: Company): Participant[] {
  const { seat } = draft;
  const { hero, warband } = challengersOf(draft, party);
  return [
    ...(hero ? [heroParticipant(hero, rivalHeroKey(seat))] : []),
    ...(warband && !isHeroAlone ? [warbandParticipant(warband, `warband:${seat}`)] : []),
  ].map((fighter) => ({ ...fighter, patron: seat }));
}

function enrol({ draft: { me, seat }, party, isHeroAlone }: Company): Member {
  me.held = { party: party.id, hasHero: heroWith(me, party) !== null };
  party.march = null;
  return { seat, units: isHeroAlone ? {} : { ...party.units }, isAuto: false };
}

export interface Opening extends Pick<Venue, "site" | "hex" | "peril">, Pick<World, "nemeses" | "placed"> {
  id: number;
  pausesForFoes: boolean;
}

/** Holds the companies, and plays up to the first choice that somebody must make. In a dungeon the foremost leads. */
export function openJoint(table: Table, opening: Opening, companies: readonly [Company, ...Company[]]): Joint {
  const { id, site, hex, peril, pausesForFoes } = opening;
  const [{ draft: first }] = companies;
  const delves = companies.map(({ draft }) => delveOf(draft.me, site));
  const delve = { ...(best(delves, ({ room }) => room) ?? delveOf(first.me, site)) };
  const { encounter, isAmbush, ...usual } = stagingAt(opening, opening, delve);
  const heroes = companies.flatMap(fightersIn);
  const setup = {
    heroes,
    foes: scaledFoes(usual.foes, 0, heroes.length),
    scene: scaledScene(usual.scene, 0, heroes.length),
    settings: first.setup.conflicts,
    power: pursesAt(table),
    lore: pooledLore(companies.map(({ draft }) => draft.me.lore)),
  };
  const conflict = startConflict(setup, jointDice(table.world.secret, id));
  const members = companies.map(enrol);
  const joint = {
    id,
    step: 0,
    undo: [],
    site,
    hex,
    peril,
    encounter,
    isAmbush,
    delve,
    members,
    pausesForFoes,
    conflict,
  };
  playUnasked(table, joint);
  return joint;
}

/** Makes a god's own conflict a joint one, just as it stands, with the foes waiting for the GM. */
export function adoptConflict(id: number, venue: Venue, conflict: Conflict, company: Company): Joint {
  const { site, hex, peril, encounter, isAmbush } = venue;
  const { me, seat } = company.draft;
  const combatants = conflict.combatants.map((one) => (one.side === "heroes" ? { ...one, patron: seat } : one));
  return {
    ...{ id, step: 0, undo: [], site, hex, peril, encounter, isAmbush },
    delve: { ...delveOf(me, site) },
    members: [enrol(company)],
    pausesForFoes: true,
    conflict: { ...conflict, combatants },
  };
}

/** Latecomers act from the next round, and the foes still standing grow to meet them. No earlier step can be undone. */
export function joinJoint(table: Table, before: Joint, companies: readonly Company[]): Joint {
  const joint = klona<Joint>({ ...before, undo: [] });
  const { conflict } = joint;
  const dice = jointDice(table.world.secret, joint.id);
  const count = () => conflict.combatants.filter(({ side }) => side === "heroes").length;
  const from = count();
  const lore = pooledLore(companies.map(({ draft }) => draft.me.lore));
  reinforce(conflict, companies.flatMap(fightersIn), lore, dice);
  const foes = standing(conflict, "foes");
  for (const [index, foe] of scaledFoes(foes, from, count()).entries()) Object.assign(foes[index] ?? {}, foe);
  conflict.scene = scaledScene(conflict.scene, from, count(), conflict.clocks);
  joint.members.push(...companies.map(enrol));
  return joint;
}
