import { addAll } from "../../kernel/counts.ts";
import type { Hex } from "../../kernel/hex.ts";
import type { Draft } from "../../model/game.ts";
import type { God, Party } from "../../model/god.ts";
import type { Hero } from "../../model/hero.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { leaveFor } from "../diplomacy/pacts.ts";
import { prowessFor } from "../duels/prowess.ts";
import { isHeld } from "../joint/holds.ts";
import { characterFor } from "../trials/character.ts";
import { escortOf, leaveHeroAlone, residentsAt } from "../tribe/people.ts";
import { homeHexes, storeOf } from "../tribe/stores.ts";

/** Where the hero is, and with whom. */

export const isHeroHome = (god: God): boolean => escortOf(god)?.away === false;

/** Inside the settlement of a god who has given leave, the hero sleeps as well as at home. */
export function isHeroAGuest({ me, world, board, seat }: Draft): boolean {
  const hex = escortOf(me)?.hex;
  const host = world.land.settlements.find(({ hexes }) => hex !== undefined && hexes.includes(hex));
  return host !== undefined && leaveFor(board, host.seat, seat) !== undefined;
}

export const heroWith = (god: God, party: Party): Hero | null => (escortOf(god)?.id === party.id ? god.hero : null);

/** Whatever the hero was carrying alone goes to the party. */
export function joinParty(god: God, hero: Hero, party: Party): void {
  addAll(storeOf(god, party), hero.alone?.pack ?? {});
  hero.party = party.id;
  hero.alone = null;
}

/** A lone hero whose journey has ended among people joins them once all marching is over, so none is a relay. */
export function fallIn(god: God): void {
  const { hero } = god;
  if (!hero?.alone?.travel?.steps || hero.alone.march || isHeld(god, hero.alone)) return;
  const hosts = residentsAt(god, hero.alone.hex);
  if (hosts) joinParty(god, hero, hosts);
}

export function placeHero(god: God, hero: Hero, hex: Hex): void {
  const residents = residentsAt(god, hex);
  hero.alone = null;
  if (residents) hero.party = residents.id;
  else leaveHeroAlone(god, hero, { hex, away: false, travel: null });
}

/** They come back with nothing but their own gear. */
export function sendHeroHome(god: God, hero: Hero): void {
  const [home] = homeHexes(god);
  if (home !== undefined) placeHero(god, hero, home);
}

export function raiseHero(god: God, sheet: HeroSheet): void {
  god.hero = {
    sheet,
    character: characterFor(sheet),
    prowess: prowessFor(sheet),
    party: null,
    alone: null,
    levelsOwed: 0,
    bonding: "ready",
    project: null,
  };
  god.successorTurn = null;
  sendHeroHome(god, god.hero);
}
