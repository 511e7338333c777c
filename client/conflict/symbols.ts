import battleGear from "game-icon:battle-gear";
import bleedingHeart from "game-icon:bleeding-heart";
import broadsword from "game-icon:broadsword";
import brokenBone from "game-icon:broken-bone";
import crossedSwords from "game-icon:crossed-swords";
import dolmen from "game-icon:dolmen";
import enrage from "game-icon:enrage";
import fastForward from "game-icon:fast-forward-button";
import wing from "game-icon:feathered-wing";
import flame from "game-icon:flame";
import flag from "game-icon:flying-flag";
import footTrip from "game-icon:foot-trip";
import footsteps from "game-icon:footsteps";
import hourglass from "game-icon:hourglass";
import knockedOut from "game-icon:knocked-out-stars";
import lens from "game-icon:magnifying-glass";
import moon from "game-icon:moon";
import poison from "game-icon:poison-bottle";
import polarStar from "game-icon:polar-star";
import potion from "game-icon:potion-ball";
import lightning from "game-icon:power-lightning";
import quill from "game-icon:quill-ink";
import shield from "game-icon:round-shield";
import run from "game-icon:run";
import screaming from "game-icon:screaming";
import snail from "game-icon:snail";
import snowflake from "game-icon:snowflake-1";
import sparkles from "game-icon:sparkles";
import spellBook from "game-icon:spell-book";
import starSwirl from "game-icon:star-swirl";
import stonePile from "game-icon:stone-pile";
import sun from "game-icon:sun";
import whirlwind from "game-icon:whirlwind";
import type { Seen } from "../../shared/resolvers/fabula/view.ts";
import type { DamageType, Status } from "../../shared/vocabulary/fabula/basics.ts";
import type { ActionKind } from "../../shared/vocabulary/fabula/moves.ts";
import { blend } from "../map/paint/colour.ts";
import type { Shades } from "../map/picture.ts";

export const ACTION_ICONS: Record<ActionKind, string> = {
  attack: crossedSwords,
  spell: spellBook,
  skill: starSwirl,
  guard: shield,
  hinder: footTrip,
  study: lens,
  inventory: potion,
  objective: dolmen,
  equipment: battleGear,
  move: footsteps,
  flee: run,
  opportunity: sparkles,
};

export const DAMAGE_ICONS: Record<DamageType, string> = {
  physical: broadsword,
  air: whirlwind,
  bolt: lightning,
  dark: moon,
  earth: stonePile,
  fire: flame,
  ice: snowflake,
  light: sun,
  poison,
};

export const STATUS_ICONS: Record<Status, string> = {
  dazed: knockedOut,
  shaken: screaming,
  slow: snail,
  weak: brokenBone,
  enraged: enrage,
  poisoned: poison,
};

export const SYMBOLS = {
  crisis: bleedingHeart,
  fabula: polarStar,
  chronicle: quill,
  auto: fastForward,
  flying: wing,
  superiority: flag,
  waiting: hourglass,
};

const VILLAIN: Shades = ["#7a48c0", "#1c0e3c"];
const MOSS: Shades = ["#4f8478", "#12282c"];
const CREATURES: readonly Shades[] = [MOSS, ["#66709c", "#1a1c38"], ["#8c6a50", "#2c1a14"], ["#8c506c", "#2c1224"]];

/** Allies wear their god's colours. A creature's come from its icon, so that its kind always looks alike. */
export function shadesOf({ side, role, icon }: Seen, [light, dark]: Shades): Shades {
  if (side === "heroes")
    return role === "hero" ? [light, dark] : [blend(light, dark, 0.4), blend(dark, "#000000", 0.4)];
  return role === "villain" ? VILLAIN : (CREATURES[icon.length % CREATURES.length] ?? MOSS);
}

export const GM_SHADES: Shades = ["#7a4cc0", "#2a1458"];
