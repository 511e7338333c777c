import { RITES } from "../../content/rites.ts";
import { best, keysOf, sum } from "../../kernel/counts.ts";
import { distance, distanceToNearest, type Hex, within } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import { aimsOf, planRite, type Worker } from "../../rules/adventure/rites.ts";
import { disciplinesOf } from "../../rules/hero/abilities.ts";
import { fieldOfStudy, isResearchOpen } from "../../rules/research/progress.ts";
import { escortOf, populationOf } from "../../rules/tribe/people.ts";
import { homeHexes } from "../../rules/tribe/stores.ts";
import { isOnMap, terrainAt } from "../../world/terrain.ts";
import { threatsTo } from "../dealings/threats.ts";
import { foragersIn, isGatheringSure } from "../household.ts";
import { xpFrom } from "../plan/xp.ts";
import { canMove, mainParty } from "../steps/parties.ts";
import { isPowerSpare } from "../steps/power.ts";
import { type Adviser, firstOf, ifLegal, type Step, type UsefulRite } from "../steps/step.ts";
import { XP_WORTH } from "../worth.ts";

/** Rituals and miracles: which would pay now, in the scale of `PRICES`. */

const LEAST_CHANCE = 0.7;
/** A ritual costs only MP, which a night at home restores, and the risk of its backlash. */
const LEAST_FOR_A_RITUAL = 3;
const LEAST_PER_POWER = { usually: 6, whenSpare: 3 };
const WORTH = { perForager: 1.2, perBuilder: 1, research: 5, ward: 6, sight: 3 };
/** A building that is further on than this needs no help. */
const BARELY_BEGUN = 50;
const HERD_RANGE = 5;
const SIGHT = { away: 6, radius: 2, leastUnseen: 10 };

interface Use {
  worth: (view: View) => number;
  aim?: (view: View, by: Worker) => Hex | undefined;
}

const threatened = (view: View): Hex | undefined =>
  view.me.settlements.find(({ hexes, safeUntil }) => safeUntil <= view.board.turn && threatsTo(view, hexes).length > 0)
    ?.hex;

function lacksHerd(view: View): boolean {
  const { me, atlas } = view;
  return !atlas.sites.some(({ kind, hex }) => kind === "herd" && distanceToNearest(hex, homeHexes(me)) <= HERD_RANGE);
}

function darkestNear({ me, atlas: { terrain } }: View): Hex | undefined {
  const from = escortOf(me)?.hex ?? 0;
  const isUnseen = (hex: Hex) => isOnMap(terrain, hex) && !terrainAt(terrain, hex);
  const unseenRound = (hex: Hex) => within(hex, SIGHT.radius).filter(isUnseen).length;
  const darkest = best(within(from, SIGHT.away).filter(isUnseen), unseenRound);
  return darkest !== undefined && unseenRound(darkest) >= SIGHT.leastUnseen ? darkest : undefined;
}

const USES: Record<UsefulRite, Use> = {
  blessHarvest: { worth: ({ me }) => sum(me.parties, ({ units }) => foragersIn(units)) * WORTH.perForager },
  singingStones: {
    worth: ({ me }) =>
      me.projects.some(({ progress }) => progress <= BARELY_BEGUN) ? populationOf(me) * WORTH.perBuilder : 0,
  },
  wakingDream: { worth: (view) => (isResearchOpen(view) && fieldOfStudy(view) ? WORTH.research : 0) },
  callHerd: {
    worth: (view) => (xpFrom(view, "firstAnimal") > 0 && lacksHerd(view) ? xpFrom(view, "firstAnimal") * XP_WORTH : 0),
    aim: (view, by) => best(aimsOf(view, "callHerd", by), (hex) => -distance(hex, mainParty(view)?.hex ?? hex)),
  },
  ward: { worth: (view) => (threatened(view) === undefined ? 0 : WORTH.ward), aim: threatened },
  farSight: { worth: () => WORTH.sight, aim: darkestNear },
};

function workRite(view: View, rite: UsefulRite, by: Worker, least: number): Step | null {
  const { worth, aim } = USES[rite];
  if ((view.me.ritesReady[rite] ?? 0) > view.board.turn || worth(view) < least) return null;
  const plan = planRite(view, rite, by);
  if (!plan.ok || (plan.value?.ritual.chance ?? 1) < LEAST_CHANCE) return null;
  const hex = aim?.(view, by);
  if (aim && hex === undefined) return null;
  return ifLegal(view, { type: "rite", rite, by, ...(aim && { hex }) }, { kind: "rite", rite, by }, hex);
}

/** Only a hero who will sleep at home has MP to spare. */
export const adviseRitual: Adviser = ({ view }) => {
  const { hero, thisTurn } = view.me;
  const party = escortOf(view.me);
  if (!canMove(view) || !hero || !party || party.away || party.march || thisTurn.hasWorkedRitual) return null;
  const known = disciplinesOf(hero.sheet);
  return firstOf(keysOf(USES), (rite) =>
    known.includes(RITES[rite].discipline) ? workRite(view, rite, "hero", LEAST_FOR_A_RITUAL) : null,
  );
};

/** Where gathering can fail, Power is kept against hunger. */
export const adviseMiracle: Adviser = ({ view }) => {
  if (!canMove(view) || view.me.power === 0 || !isGatheringSure(view)) return null;
  const least = LEAST_PER_POWER[isPowerSpare(view) ? "whenSpare" : "usually"];
  return firstOf(keysOf(USES), (rite) =>
    rite === "farSight" ? null : workRite(view, rite, "god", least * RITES[rite].power),
  );
};
