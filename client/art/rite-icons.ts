import allSeeingEyeIcon from "game-icon:all-seeing-eye";
import ancientRuinsIcon from "game-icon:ancient-ruins";
import bellowsIcon from "game-icon:bellows";
import bigWaveIcon from "game-icon:big-wave";
import circularSawbladeIcon from "game-icon:circular-sawblade";
import craneIcon from "game-icon:crane";
import dungeonGateIcon from "game-icon:dungeon-gate";
import fireworkRocketIcon from "game-icon:firework-rocket";
import forestIcon from "game-icon:forest";
import huntingHornIcon from "game-icon:hunting-horn";
import invisibleIcon from "game-icon:invisible";
import kiteIcon from "game-icon:kite";
import magicShieldIcon from "game-icon:magic-shield";
import nightSleepIcon from "game-icon:night-sleep";
import peaksIcon from "game-icon:peaks";
import powderIcon from "game-icon:powder";
import runeStoneIcon from "game-icon:rune-stone";
import screwIcon from "game-icon:screw";
import sparklesIcon from "game-icon:sparkles";
import sproutIcon from "game-icon:sprout";
import spyglassIcon from "game-icon:spyglass";
import wheatIcon from "game-icon:wheat";
import wingfootIcon from "game-icon:wingfoot";
import type { InventionId } from "../../shared/content/inventions.ts";
import type { RiteId } from "../../shared/content/rites.ts";

export const RITE_ICONS: Record<RiteId, string> = {
  farSight: allSeeingEyeIcon,
  blessHarvest: wheatIcon,
  partWaters: bigWaveIcon,
  shortenRoad: wingfootIcon,
  singingStones: runeStoneIcon,
  wakingDream: nightSleepIcon,
  veil: invisibleIcon,
  ward: magicShieldIcon,
  callHerd: huntingHornIcon,
  greening: sproutIcon,
  wildwood: forestIcon,
  upthrust: peaksIcon,
};

export const INVENTION_ICONS: Record<InventionId, string> = {
  blastingJar: powderIcon,
  spyKite: kiteIcon,
  skyFlowers: fireworkRocketIcon,
  waterScrew: screwIcon,
  sawWheel: circularSawbladeIcon,
  treadCrane: craneIcon,
  roaringBellows: bellowsIcon,
  starGlass: spyglassIcon,
};

export const PERIL_ICONS = {
  conflict: ancientRuinsIcon,
  dungeon: dungeonGateIcon,
  rites: sparklesIcon,
};
