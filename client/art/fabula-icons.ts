import archer from "game-icon:archer";
import bandit from "game-icon:bandit";
import bat from "game-icon:bat";
import bearHead from "game-icon:bear-head";
import blackKnightHelm from "game-icon:black-knight-helm";
import boar from "game-icon:boar";
import bubblingFlask from "game-icon:bubbling-flask";
import butterfly from "game-icon:butterfly";
import carnivorousPlant from "game-icon:carnivorous-plant";
import cowled from "game-icon:cowled";
import crab from "game-icon:crab";
import crossbow from "game-icon:crossbow";
import crownCoin from "game-icon:crown-coin";
import crownedSkull from "game-icon:crowned-skull";
import daemonSkull from "game-icon:daemon-skull";
import devilMask from "game-icon:devil-mask";
import direwolf from "game-icon:direwolf";
import dragonHead from "game-icon:dragon-head";
import evilTree from "game-icon:evil-tree";
import fencer from "game-icon:fencer";
import fireSilhouette from "game-icon:fire-silhouette";
import frog from "game-icon:frog";
import gears from "game-icon:gears";
import golemHead from "game-icon:golem-head";
import greekSphinx from "game-icon:greek-sphinx";
import harpy from "game-icon:harpy";
import healing from "game-icon:healing";
import hoodedFigure from "game-icon:hooded-figure";
import hydra from "game-icon:hydra";
import imp from "game-icon:imp";
import krakenTentacle from "game-icon:kraken-tentacle";
import lightningStorm from "game-icon:lightning-storm";
import lotusFlower from "game-icon:lotus-flower";
import lyre from "game-icon:lyre";
import magicSwirl from "game-icon:magic-swirl";
import mammoth from "game-icon:mammoth";
import mermaid from "game-icon:mermaid";
import moai from "game-icon:moai";
import mummyHead from "game-icon:mummy-head";
import mushroomGills from "game-icon:mushroom-gills";
import ninjaHead from "game-icon:ninja-head";
import overlordHelm from "game-icon:overlord-helm";
import pirateCaptain from "game-icon:pirate-captain";
import punch from "game-icon:punch";
import robotGolem from "game-icon:robot-golem";
import rockGolem from "game-icon:rock-golem";
import rollingDices from "game-icon:rolling-dices";
import samuraiHelmet from "game-icon:samurai-helmet";
import sandstorm from "game-icon:sandstorm";
import scorpion from "game-icon:scorpion";
import skeleton from "game-icon:skeleton";
import sling from "game-icon:sling";
import sparkSpirit from "game-icon:spark-spirit";
import spartanHelmet from "game-icon:spartan-helmet";
import spears from "game-icon:spears";
import spectre from "game-icon:spectre";
import spellBook from "game-icon:spell-book";
import spiderFace from "game-icon:spider-face";
import vikingHead from "game-icon:viking-head";
import whirlwind from "game-icon:whirlwind";
import wingedSword from "game-icon:winged-sword";
import witchFace from "game-icon:witch-face";
import wizardFace from "game-icon:wizard-face";
import wolfHead from "game-icon:wolf-head";
import wolfHowl from "game-icon:wolf-howl";

const PATHS = new Map(
  Object.entries({
    archer,
    bandit,
    bat,
    "bear-head": bearHead,
    "black-knight-helm": blackKnightHelm,
    boar,
    "bubbling-flask": bubblingFlask,
    butterfly,
    "carnivorous-plant": carnivorousPlant,
    cowled,
    crab,
    crossbow,
    "crown-coin": crownCoin,
    "crowned-skull": crownedSkull,
    "daemon-skull": daemonSkull,
    "devil-mask": devilMask,
    direwolf,
    "dragon-head": dragonHead,
    "evil-tree": evilTree,
    fencer,
    "fire-silhouette": fireSilhouette,
    frog,
    gears,
    "golem-head": golemHead,
    "greek-sphinx": greekSphinx,
    harpy,
    healing,
    "hooded-figure": hoodedFigure,
    hydra,
    imp,
    "kraken-tentacle": krakenTentacle,
    "lightning-storm": lightningStorm,
    "lotus-flower": lotusFlower,
    lyre,
    "magic-swirl": magicSwirl,
    mammoth,
    mermaid,
    moai,
    "mummy-head": mummyHead,
    "mushroom-gills": mushroomGills,
    "ninja-head": ninjaHead,
    "overlord-helm": overlordHelm,
    "pirate-captain": pirateCaptain,
    punch,
    "robot-golem": robotGolem,
    "rock-golem": rockGolem,
    "rolling-dices": rollingDices,
    "samurai-helmet": samuraiHelmet,
    sandstorm,
    scorpion,
    skeleton,
    sling,
    "spark-spirit": sparkSpirit,
    "spartan-helmet": spartanHelmet,
    spears,
    spectre,
    "spell-book": spellBook,
    "spider-face": spiderFace,
    "viking-head": vikingHead,
    whirlwind,
    "winged-sword": wingedSword,
    "witch-face": witchFace,
    "wizard-face": wizardFace,
    "wolf-head": wolfHead,
    "wolf-howl": wolfHowl,
  }),
);

export const hasFabulaIcon = (name: string): boolean => PATHS.has(name);

/** Path data for a hero, creature or Villain. A hero's sheet may name any icon, so an unknown one gets a stranger. */
export const fabulaIcon = (name: string): string => PATHS.get(name) ?? hoodedFigure;
