import badGnomeIcon from "game-icon:bad-gnome";
import cavemanIcon from "game-icon:caveman";
import cowledIcon from "game-icon:cowled";
import devilMaskIcon from "game-icon:devil-mask";
import dwarfFaceIcon from "game-icon:dwarf-face";
import giantIcon from "game-icon:giant";
import goblinHeadIcon from "game-icon:goblin-head";
import hobbitDoorIcon from "game-icon:hobbit-door";
import orcHeadIcon from "game-icon:orc-head";
import rockGolemIcon from "game-icon:rock-golem";
import trollIcon from "game-icon:troll";
import womanElfFaceIcon from "game-icon:woman-elf-face";
import type { RaceId } from "../../shared/content/races.ts";

export const RACE_ICONS: Record<RaceId, string> = {
  human: cavemanIcon,
  dwarf: dwarfFaceIcon,
  halfling: hobbitDoorIcon,
  elf: womanElfFaceIcon,
  elemental: rockGolemIcon,
  orc: orcHeadIcon,
  troll: trollIcon,
  giant: giantIcon,
  drow: cowledIcon,
  goblin: goblinHeadIcon,
  gnome: badGnomeIcon,
  demon: devilMaskIcon,
};
