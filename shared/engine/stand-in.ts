import { klona } from "klona/json";
import type { RaceId } from "../content/races.ts";
import type { Units } from "../content/units.ts";
import type { View } from "../model/game.ts";
import type { Party } from "../model/god.ts";
import type { Hero } from "../model/hero.ts";
import type { HeroSheet } from "../model/hero-sheet.ts";
import { raiseHero } from "../rules/adventure/company.ts";
import { addParty } from "../rules/tribe/people.ts";
import { GOODS } from "../vocabulary/goods.ts";
import { createGame, newGod } from "./create.ts";
import { viewFor } from "./view.ts";

export interface StandIn {
  hero: HeroSheet | null;
  /** What a real hero has become since their sheet was new. */
  career?: Hero | null;
  race: RaceId;
  units: Units;
}

const PLENTY = 999;
const NOBODY = { name: "A god", ai: null };

let anyView: View | undefined;

/** A god outside any game, with one party, full stores and no Power, to try an ordeal against. */
export function standIn({ hero, career, race, units }: StandIn): { view: View; party: Party } {
  anyView ??= viewFor(
    createGame({ rules: "standard", size: "small", quick: false, gods: [NOBODY, NOBODY] }, "", ""),
    0,
  );
  const me = newGod({ ...NOBODY, race });
  Object.assign(me, { power: 0, stock: Object.fromEntries(GOODS.map((good) => [good, PLENTY])) });
  const party = addParty(me, 0, { ...units });
  if (hero) raiseHero(me, hero);
  if (me.hero) me.hero = { ...klona(career ?? me.hero), party: party.id, alone: null };
  return { view: { ...anyView, me }, party };
}
