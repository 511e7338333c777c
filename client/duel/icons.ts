import archer from "game-icon:archer";
import barbarian from "game-icon:barbarian";
import bleedingWound from "game-icon:bleeding-wound";
import clover from "game-icon:clover";
import cobra from "game-icon:cobra";
import dominoMask from "game-icon:domino-mask";
import donkey from "game-icon:donkey";
import fencer from "game-icon:fencer";
import hoodedAssassin from "game-icon:hooded-assassin";
import horseHead from "game-icon:horse-head";
import hound from "game-icon:hound";
import pirateCaptain from "game-icon:pirate-captain";
import shamblingZombie from "game-icon:shambling-zombie";
import spartan from "game-icon:spartan";
import sunPriest from "game-icon:sun-priest";
import swordClash from "game-icon:sword-clash";
import templarShield from "game-icon:templar-shield";
import tigerHead from "game-icon:tiger-head";
import visoredHelm from "game-icon:visored-helm";
import warlockHood from "game-icon:warlock-hood";
import wizardFace from "game-icon:wizard-face";
import { fabulaIcon } from "../art/fabula-icons.ts";
import type { Shades } from "../map/picture.ts";

const PATHS = new Map(
  Object.entries({
    barbarian,
    fencer,
    "visored-helm": visoredHelm,
    "pirate-captain": pirateCaptain,
    "domino-mask": dominoMask,
    archer,
    spartan,
    "hooded-assassin": hoodedAssassin,
    "warlock-hood": warlockHood,
    "templar-shield": templarShield,
    "sun-priest": sunPriest,
    "wizard-face": wizardFace,
    "horse-head": horseHead,
    donkey,
    hound,
    "shambling-zombie": shamblingZombie,
    "tiger-head": tigerHead,
    cobra,
  }),
);

/** A hero keeps their own icon in a duel. */
export const duelIcon = (name: string): string => PATHS.get(name) ?? fabulaIcon(name);

export const DUEL_ICONS = { duel: swordClash, fortune: clover, major: bleedingWound };

/** Steel, which is no god's colour. */
export const DUEL_SHADES: Shades = ["#7d8798", "#1c202c"];
