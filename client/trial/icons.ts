import beehive from "game-icon:beehive";
import bigWave from "game-icon:big-wave";
import burningForest from "game-icon:burning-forest";
import camel from "game-icon:camel";
import campfire from "game-icon:campfire";
import cow from "game-icon:cow";
import deer from "game-icon:deer";
import dualityMask from "game-icon:duality-mask";
import eclipse from "game-icon:eclipse";
import flood from "game-icon:flood";
import footprint from "game-icon:footprint";
import foxHead from "game-icon:fox-head";
import frozenOrb from "game-icon:frozen-orb";
import gemPendant from "game-icon:gem-pendant";
import ghost from "game-icon:ghost";
import goldMine from "game-icon:gold-mine";
import greekSphinx from "game-icon:greek-sphinx";
import healthPotion from "game-icon:health-potion";
import lighthouse from "game-icon:lighthouse";
import menhir from "game-icon:menhir";
import sparkles from "game-icon:sparkles";
import spears from "game-icon:spears";
import spermWhale from "game-icon:sperm-whale";
import stoneBridge from "game-icon:stone-bridge";
import stoneThrone from "game-icon:stone-throne";
import tombstone from "game-icon:tombstone";
import volcano from "game-icon:volcano";
import well from "game-icon:well";
import type { Shades } from "../map/picture.ts";

export const TRIAL_SHADES: Shades = ["#e08a3c", "#6a2a10"];
export const KEEPSAKE_ICON = gemPendant;
export const ART_ICON = sparkles;

const PATHS = new Map(
  Object.entries({
    beehive,
    "big-wave": bigWave,
    "burning-forest": burningForest,
    camel,
    campfire,
    cow,
    deer,
    "duality-mask": dualityMask,
    eclipse,
    flood,
    footprint,
    "fox-head": foxHead,
    "frozen-orb": frozenOrb,
    ghost,
    "gold-mine": goldMine,
    "greek-sphinx": greekSphinx,
    "health-potion": healthPotion,
    lighthouse,
    menhir,
    spears,
    "sperm-whale": spermWhale,
    "stone-bridge": stoneBridge,
    "stone-throne": stoneThrone,
    tombstone,
    volcano,
    well,
  }),
);

export const trialIcon = (name: string): string => PATHS.get(name) ?? menhir;

export const TRIAL_ICON_NAMES = [...PATHS.keys()];
