import anticlockwiseRotationIcon from "game-icon:anticlockwise-rotation";
import anvilIcon from "game-icon:anvil";
import barnIcon from "game-icon:barn";
import bearHeadIcon from "game-icon:bear-head";
import beehiveIcon from "game-icon:beehive";
import berriesBowlIcon from "game-icon:berries-bowl";
import bigWaveIcon from "game-icon:big-wave";
import boarIcon from "game-icon:boar";
import bookshelfIcon from "game-icon:bookshelf";
import bowmanIcon from "game-icon:bowman";
import campfireIcon from "game-icon:campfire";
import canoeIcon from "game-icon:canoe";
import cavalryIcon from "game-icon:cavalry";
import chariotIcon from "game-icon:chariot";
import checkedShieldIcon from "game-icon:checked-shield";
import cogIcon from "game-icon:cog";
import coliseumIcon from "game-icon:coliseum";
import cowIcon from "game-icon:cow";
import crossedSwordsIcon from "game-icon:crossed-swords";
import deadWoodIcon from "game-icon:dead-wood";
import deathSkullIcon from "game-icon:death-skull";
import deerIcon from "game-icon:deer";
import dolmenIcon from "game-icon:dolmen";
import dragonHeadIcon from "game-icon:dragon-head";
import egyptianPyramidsIcon from "game-icon:egyptian-pyramids";
import erlenmeyerIcon from "game-icon:erlenmeyer";
import fallingStarIcon from "game-icon:falling-star";
import fishingNetIcon from "game-icon:fishing-net";
import fishingPoleIcon from "game-icon:fishing-pole";
import flintSparkIcon from "game-icon:flint-spark";
import flyingFlagIcon from "game-icon:flying-flag";
import footstepsIcon from "game-icon:footsteps";
import fruitTreeIcon from "game-icon:fruit-tree";
import gearsIcon from "game-icon:gears";
import giantIcon from "game-icon:giant";
import goldMineIcon from "game-icon:gold-mine";
import greatPyramidIcon from "game-icon:great-pyramid";
import greekTempleIcon from "game-icon:greek-temple";
import griffinSymbolIcon from "game-icon:griffin-symbol";
import hammerNailsIcon from "game-icon:hammer-nails";
import heartPlusIcon from "game-icon:heart-plus";
import heartsIcon from "game-icon:hearts";
import horseHeadIcon from "game-icon:horse-head";
import hourglassIcon from "game-icon:hourglass";
import hutIcon from "game-icon:hut";
import hydraIcon from "game-icon:hydra";
import jugIcon from "game-icon:jug";
import lassoIcon from "game-icon:lasso";
import laurelCrownIcon from "game-icon:laurel-crown";
import laurelsTrophyIcon from "game-icon:laurels-trophy";
import lyreIcon from "game-icon:lyre";
import mammothIcon from "game-icon:mammoth";
import manaclesIcon from "game-icon:manacles";
import meatCleaverIcon from "game-icon:meat-cleaver";
import meepleIcon from "game-icon:meeple";
import metalBarIcon from "game-icon:metal-bar";
import mineWagonIcon from "game-icon:mine-wagon";
import miningIcon from "game-icon:mining";
import moonIcon from "game-icon:moon";
import mountedKnightIcon from "game-icon:mounted-knight";
import openBookIcon from "game-icon:open-book";
import oreIcon from "game-icon:ore";
import owlIcon from "game-icon:owl";
import palisadeIcon from "game-icon:palisade";
import quillInkIcon from "game-icon:quill-ink";
import rockGolemIcon from "game-icon:rock-golem";
import rollingDicesIcon from "game-icon:rolling-dices";
import saberToothedCatHeadIcon from "game-icon:saber-toothed-cat-head";
import scalesIcon from "game-icon:scales";
import scorpionIcon from "game-icon:scorpion";
import scrollUnfurledIcon from "game-icon:scroll-unfurled";
import shakingHandsIcon from "game-icon:shaking-hands";
import shopIcon from "game-icon:shop";
import sickleIcon from "game-icon:sickle";
import sittingDogIcon from "game-icon:sitting-dog";
import snakeIcon from "game-icon:snake";
import spartanHelmetIcon from "game-icon:spartan-helmet";
import spiderAltIcon from "game-icon:spider-alt";
import stoneBlockIcon from "game-icon:stone-block";
import stoneBridgeIcon from "game-icon:stone-bridge";
import stoneCraftingIcon from "game-icon:stone-crafting";
import stonePathIcon from "game-icon:stone-path";
import stonePileIcon from "game-icon:stone-pile";
import stoneSpearIcon from "game-icon:stone-spear";
import stoneWallIcon from "game-icon:stone-wall";
import twoCoinsIcon from "game-icon:two-coins";
import villageIcon from "game-icon:village";
import warPickIcon from "game-icon:war-pick";
import wheatIcon from "game-icon:wheat";
import whiteTowerIcon from "game-icon:white-tower";
import wolfHeadIcon from "game-icon:wolf-head";
import woodAxeIcon from "game-icon:wood-axe";
import woodPileIcon from "game-icon:wood-pile";
import woodenPierIcon from "game-icon:wooden-pier";
import type { BuildingId } from "../../shared/content/buildings.ts";
import type { BeastId, EncounterId } from "../../shared/content/encounters.ts";
import type { TaskId } from "../../shared/content/tasks.ts";
import type { FieldId } from "../../shared/content/technologies.ts";
import type { UnitId } from "../../shared/content/units.ts";
import type { WonderId } from "../../shared/content/wonders.ts";
import type { Ware } from "../../shared/vocabulary/goods.ts";

export const WARE_ICONS: Record<Ware, string> = {
  food: wheatIcon,
  wood: woodPileIcon,
  stone: stoneBlockIcon,
  metal: metalBarIcon,
  gold: twoCoinsIcon,
  dogs: sittingDogIcon,
  horses: horseHeadIcon,
  cattle: cowIcon,
  slaves: manaclesIcon,
};

export const UNIT_ICONS: Record<UnitId, string> = {
  slave: manaclesIcon,
  tribesman: stoneSpearIcon,
  lumberjack: woodAxeIcon,
  farmer: sickleIcon,
  miner: warPickIcon,
  fisherman: fishingPoleIcon,
  archer: bowmanIcon,
  warrior: spartanHelmetIcon,
  horseArcher: cavalryIcon,
  lightCavalry: mountedKnightIcon,
  champion: laurelCrownIcon,
  chariot: chariotIcon,
};

export const TASK_ICONS: Record<TaskId, string> = {
  gatherFood: berriesBowlIcon,
  huntDeer: deerIcon,
  gatherResources: stoneCraftingIcon,
  gatherWood: woodPileIcon,
  gatherStone: stonePileIcon,
  huntBoar: boarIcon,
  huntMammoth: mammothIcon,
  build: hammerNailsIcon,
  cutWood: woodAxeIcon,
  tendFarm: sickleIcon,
  tame: lassoIcon,
  milk: jugIcon,
  breed: heartsIcon,
  slaughter: meatCleaverIcon,
  mine: warPickIcon,
  buildBoat: canoeIcon,
  fish: fishingNetIcon,
};

export const BUILDING_ICONS: Record<BuildingId, string> = {
  village: villageIcon,
  house: hutIcon,
  farm: barnIcon,
  blacksmith: anvilIcon,
  docks: woodenPierIcon,
  tinMine: mineWagonIcon,
  copperMine: oreIcon,
  quarry: stonePileIcon,
  temple: greekTempleIcon,
  ironMine: miningIcon,
  goldMine: goldMineIcon,
  market: shopIcon,
  woodenWalls: palisadeIcon,
  stoneWalls: stoneWallIcon,
  road: stonePathIcon,
  bridge: stoneBridgeIcon,
  wonder: egyptianPyramidsIcon,
};

export const WONDER_ICONS: Record<WonderId, string> = {
  greatLibrary: bookshelfIcon,
  colosseum: coliseumIcon,
  towerToHeaven: whiteTowerIcon,
  pyramid: greatPyramidIcon,
  hangingGardens: fruitTreeIcon,
  titan: giantIcon,
  stoneArmy: rockGolemIcon,
};

export const FIELD_ICONS: Record<FieldId, string> = {
  science: erlenmeyerIcon,
  culture: lyreIcon,
  invention: gearsIcon,
  business: scalesIcon,
};

export const BEAST_ICONS: Record<BeastId, string> = {
  boar: boarIcon,
  mammoth: mammothIcon,
  wolf: wolfHeadIcon,
  bear: bearHeadIcon,
  scorpion: scorpionIcon,
  sabreCat: saberToothedCatHeadIcon,
  spider: spiderAltIcon,
  serpent: snakeIcon,
  griffin: griffinSymbolIcon,
  hydra: hydraIcon,
  drake: dragonHeadIcon,
};

export const ENCOUNTER_ICONS: Record<EncounterId, string> = {
  honeyTree: beehiveIcon,
  stormfall: deadWoodIcon,
  flintBed: flintSparkIcon,
  fallenStar: fallingStarIcon,
  lostKin: campfireIcon,
  standingStones: dolmenIcon,
  wolfDen: wolfHeadIcon,
  bearCave: bearHeadIcon,
  scorpionPit: scorpionIcon,
  catRocks: saberToothedCatHeadIcon,
  greyLoom: spiderAltIcon,
  serpentMound: snakeIcon,
  griffinEyrie: griffinSymbolIcon,
  hydraFen: hydraIcon,
  drakeHoard: dragonHeadIcon,
};

export const ICONS = {
  people: meepleIcon,
  endTurn: hourglassIcon,
  report: scrollUnfurledIcon,
  menu: cogIcon,
  undo: anticlockwiseRotationIcon,
  battle: crossedSwordsIcon,
  trade: shakingHandsIcon,
  march: footstepsIcon,
  ford: bigWaveIcon,
  codex: openBookIcon,
  chronicle: quillInkIcon,
  victory: laurelsTrophyIcon,
  advisor: owlIcon,
  death: deathSkullIcon,
  expand: flyingFlagIcon,
  life: heartPlusIcon,
  boat: canoeIcon,
  safe: checkedShieldIcon,
  moon: moonIcon,
  camp: campfireIcon,
  roll: rollingDicesIcon,
};
