import type { DesignKind } from "../../../shared/gm/library/drafts.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { type EncounterDesign, isOrdealDesign } from "../../../shared/model/design.ts";
import { boutFrom, ordealFrom } from "../../../shared/rules/placed/faces.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { SHADES } from "../../art/heraldry.ts";
import { BEAST_ICONS, BUILDING_ICONS, ENCOUNTER_ICONS, ICONS } from "../../art/icons.ts";
import { RACE_ICONS } from "../../art/race-icons.ts";
import { DUEL_ICONS } from "../../duel/icons.ts";
import { ordealLook } from "../../ordeal/kinds.ts";
import { trialIcon } from "../../trial/icons.ts";
import { Medallion } from "../../widgets/icon.tsx";

export const KIND_ICONS: Record<DesignKind, string> = {
  peril: ICONS.battle,
  dungeon: BUILDING_ICONS.stoneWalls,
  lair: BEAST_ICONS.wolf,
  find: ENCOUNTER_ICONS.fallenStar,
  army: ICONS.expand,
  trial: trialIcon("fox-head"),
  duel: DUEL_ICONS.duel,
};

function looksOf(design: EncounterDesign) {
  if (isOrdealDesign(design)) {
    const { icon, shades } = ordealLook(ordealFrom(design));
    return { icon, shades };
  }
  const usual = KIND_ICONS[design.kind];
  if (design.kind === "find") return { icon: usual, shades: SHADES.find };
  if (design.kind === "dungeon") return { icon: usual, shades: SHADES.peril };
  if (design.kind === "army") return { icon: RACE_ICONS[design.race], shades: SHADES.lair };
  if (design.kind === "lair") return { icon: BEAST_ICONS[keysOf(design.beasts)[0] ?? "wolf"], shades: SHADES.lair };
  const { icon, hasVillain } = boutFrom(design, design.level);
  return { icon: icon ? fabulaIcon(icon) : usual, shades: hasVillain ? SHADES.villain : SHADES.peril };
}

export const Emblem = ({ design }: { design: EncounterDesign }) => <Medallion {...looksOf(design)} />;
