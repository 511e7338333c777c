import { RALLY_HEARD } from "../content/adventure.ts";
import { distanceToNearest, type Hex } from "../kernel/hex.ts";
import type { Game } from "../model/game.ts";
import type { God } from "../model/god.ts";
import type { Gathering, JointView } from "../model/joint.ts";
import { conflictView } from "../resolvers/fabula/view.ts";
import { resultOf } from "../rules/adventure/spoils.ts";
import { freePower } from "../rules/joint/play.ts";
import { outcomeFor, partOf } from "../rules/joint/shares.ts";
import { travellersOf } from "../rules/tribe/people.ts";
import { homeHexes } from "../rules/tribe/stores.ts";
import { awaitedIn } from "./joints.ts";

export function jointViewFor({ joints }: Game, seat: number, god: God): JointView | null {
  for (const joint of joints) {
    const member = joint.members.find((one) => one.seat === seat);
    if (!member) continue;
    const { id, step, site, hex, peril, encounter, isAmbush } = joint;
    const outcome = outcomeFor(joint, seat);
    return {
      ...{ id, step, site, hex, peril, encounter, isAmbush },
      members: joint.members.map((one) => ({ seat: one.seat, isAuto: one.isAuto })),
      awaited: awaitedIn(joint),
      isRunByGm: joint.pausesForFoes,
      conflict: { ...conflictView(joint.conflict, "heroes", seat), power: freePower(god) },
      result: outcome && resultOf(god, joint, outcome, partOf(joint, member, god)),
    };
  }
  return null;
}

/** The rallies and joint conflicts within earshot of a god's people. */
export function gatheringsNear({ world, sections, joints }: Game, god: God): Gathering[] {
  const gatherings: Gathering[] = joints.map(({ site, hex, members }) => {
    return { site, hex, called: [], fighting: members.map(({ seat }) => seat) };
  });
  for (const [seat, section] of sections.entries()) {
    const { rally } = section.god.thisTurn;
    if (!rally || section.god.out) continue;
    const known = gatherings.find(({ site }) => site === rally.site);
    if (known) known.called.push(seat);
    else gatherings.push({ site: rally.site, hex: rally.hex, called: [seat], fighting: [] });
  }
  const isHeard = (hex: Hex) =>
    distanceToNearest(hex, [...homeHexes(god), ...travellersOf(god).map((party) => party.hex)]) <= RALLY_HEARD;
  return gatherings.filter(({ hex }) => world.setup.openMap || isHeard(hex));
}
