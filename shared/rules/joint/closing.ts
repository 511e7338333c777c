import { klona } from "klona/json";
import { distance } from "../../kernel/hex.ts";
import type { Nemesis } from "../../model/hero.ts";
import type { Joint } from "../../model/joint.ts";
import { withdrawPatron } from "../../resolvers/fabula/conflict.ts";
import { settleConflict } from "../adventure/spoils.ts";
import { travellerOf } from "../tribe/people.ts";
import type { Closing } from "../wonders/closing.ts";
import { type Company, joinJoint, openJoint } from "./muster.ts";
import { jointDice, playUnasked, powerSpentBy, progressOf, pursesAt, type Table } from "./play.ts";
import { outcomeFor, partOf } from "./shares.ts";

/** Joint conflicts open and pay only at the close, so that no command of one god's gives anything to another. */

const tableOf = ({ secret, board, drafts }: Closing): Table => ({
  world: { secret, board },
  gods: drafts.map(({ me }) => me),
});

/** Pays and frees each god for whom it is over, and gives the conflicts that go on. */
export const settleJoints = (closing: Closing, joints: readonly Joint[]): Joint[] =>
  joints.flatMap((before) => {
    const joint = klona(before);
    const purses = pursesAt(tableOf(closing));
    joint.conflict.power = [...purses];
    const present = joint.members.flatMap((member) => {
      const draft = closing.drafts[member.seat];
      return draft ? { member, draft } : [];
    });
    for (const { me, seat } of present.map(({ draft }) => draft)) {
      const isGone = !travellerOf(me, me.held?.party ?? null) || me.parties.length === 0;
      if (isGone) withdrawPatron(joint.conflict, seat, jointDice(closing.secret, joint.id));
    }
    playUnasked(tableOf(closing), joint);
    for (const { draft } of present) draft.me.power -= powerSpentBy(draft.seat, purses, joint);
    const staying = present.filter(({ member, draft }) => {
      const outcome = outcomeFor(joint, member.seat);
      if (!outcome && !draft.me.out) return true;
      if (outcome && !draft.me.out) settleConflict(draft, joint, outcome, partOf(joint, member, draft.me));
      draft.me.held = null;
      return false;
    });
    const hasMoved = progressOf(joint) !== progressOf(before);
    if (staying.length === 0) return [];
    if (!hasMoved && staying.length === present.length) return before;
    const members = staying.map(({ member }) => member);
    // Somebody may have been paid, so no step can be taken back.
    return { ...joint, step: joint.step + Number(hasMoved), members, undo: [] };
  });

/** Those who rallied to one site open a conflict there, or join the one under way. */
export function answerRallies(closing: Closing, running: readonly Joint[], nemeses: readonly Nemesis[]): Joint[] {
  const bySite = new Map<number, [Company, ...Company[]]>();
  for (const draft of closing.byPriority) {
    const { rally } = draft.me.thisTurn;
    if (!rally) continue;
    const party = travellerOf(draft.me, rally.party);
    const site = closing.land.sites.find(({ id }) => id === rally.site);
    // A GM may have undone the end of the conflict that held them.
    if (party && site && !draft.me.held && distance(party.hex, site.hex) <= 1) {
      const earlier = bySite.get(site.id);
      bySite.set(site.id, earlier ? [...earlier, { draft, party }] : [{ draft, party }]);
    } else draft.me.journal.push({ kind: "rallyLapsed", hex: rally.hex });
  }
  const table = tableOf(closing);
  let joints = [...running];
  for (const site of closing.land.sites) {
    const companies = bySite.get(site.id);
    if (!companies || site.kind !== "peril") continue;
    const before = joints.find((joint) => joint.site === site.id);
    const opening = {
      site: site.id,
      hex: site.hex,
      peril: site.peril,
      nemeses,
      placed: closing.placed,
      pausesForFoes: site.runByGm === true,
    };
    const joint = before
      ? joinJoint(table, before, companies)
      : openJoint(table, { ...opening, id: closing.nextSiteId++ }, companies);
    joints = [...joints.filter((other) => other !== before), joint];
    const seats = joint.members.map(({ seat }) => seat);
    for (const seat of seats) {
      const allies = seats.filter((other) => other !== seat);
      closing.drafts[seat]?.me.journal.push({ kind: "rallied", hex: site.hex, encounter: joint.encounter, allies });
    }
  }
  return joints;
}
