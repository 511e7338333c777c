import * as z from "zod";
import { SIGHT } from "../../content/basics.ts";
import { addTo, keysOf } from "../../kernel/counts.ts";
import { distanceToNearest } from "../../kernel/hex.ts";
import type { Draft, View } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import type { Hero } from "../../model/hero.ts";
import { allow, refuse } from "../../model/result.ts";
import { FEELING_PAIRS, THE_PEOPLE } from "../../vocabulary/fabula/basics.ts";
import { defineCommand } from "../command.ts";
import { worldPerk } from "../hero/abilities.ts";
import { feel, forget } from "../hero/bonds.ts";
import { restAtHome, restInTent } from "../hero/rest.ts";
import { look } from "../tribe/rolls.ts";
import { homeHexes } from "../tribe/stores.ts";

function reflect(hero: Hero): void {
  if (hero.bonding === "stirred") hero.bonding = "ready";
}

/** A hero who is at home as a turn opens has rested. */
export function sleepAtHome(draft: Draft, hero: Hero): void {
  hero.sheet = restAtHome(hero.sheet);
  hero.character.hits = {};
  reflect(hero);
  const rumours = worldPerk(hero.sheet, "rumours");
  if (rumours === 0) return;
  const home = homeHexes(draft.me);
  const hexes = draft.world.land.sites.map(({ hex }) => hex);
  look(
    draft,
    hexes.filter((hex) => distanceToNearest(hex, home) <= SIGHT.settlement + rumours),
  );
}

export function pitchTent(god: God, hero: Hero): void {
  const rested = restInTent(hero.sheet);
  if (!rested.ok) return;
  hero.sheet = rested.value;
  for (const source of keysOf(hero.character.hits)) addTo(hero.character.hits, source, -1);
  god.thisTurn.hasPitchedTent = true;
  reflect(hero);
}

export const tent = defineCommand({
  schema: z.strictObject({ type: z.literal("tent") }),
  until: "research",
  check({ me }) {
    if (!me.hero) return refuse("noHero");
    const rested = restInTent(me.hero.sheet);
    return rested.ok ? allow(me.hero) : refuse("because", rested.reason);
  },
  run: ({ me }, hero) => pitchTent(me, hero),
});

export const rivalHeroKey = (seat: number): string => `hero:${seat}`;

/** The people, every Villain met, the heroes of rivals in contact, and anyone already bound. */
export function bondTargets({ me, briefing, board }: View): string[] {
  const rivals = briefing.contacts
    .filter(({ seat }) => board.standings[seat]?.hero)
    .map(({ seat }) => rivalHeroKey(seat));
  return [
    ...new Set([THE_PEOPLE, ...me.villainsMet, ...rivals, ...(me.hero?.sheet.bonds ?? []).map((held) => held.with)]),
  ];
}

/** Adds one feeling to a Bond, once for each rest after a conflict. With no feeling it lets the Bond go. */
export const bond = defineCommand({
  schema: z.strictObject({
    type: z.literal("bond"),
    with: z.string().max(40),
    feeling: z.enum(FEELING_PAIRS.flat()).nullable(),
  }),
  until: "research",
  check(view, { with: other, feeling }) {
    const { hero } = view.me;
    if (!hero) return refuse("noHero");
    if (!bondTargets(view).includes(other)) return refuse("noSuch", "one to be bound to");
    if (feeling === null) {
      if (!hero.sheet.bonds.some((held) => held.with === other)) return refuse("noSuch", "Bond");
      return allow({ hero, sheet: forget(hero.sheet, other), bonding: hero.bonding });
    }
    if (hero.bonding !== "ready") return refuse("noBondYet");
    const felt = feel(hero.sheet, other, feeling);
    return felt.ok
      ? allow({ hero, sheet: felt.value, bonding: "none" as Hero["bonding"] })
      : refuse("because", felt.reason);
  },
  run(_, { hero, sheet, bonding }) {
    Object.assign(hero, { sheet, bonding });
  },
});
