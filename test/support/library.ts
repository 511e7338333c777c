import { BLANK_DESIGNS } from "../../shared/gm/library/drafts.ts";
import { blankNpc } from "../../shared/rules/npc/blanks.ts";

export const npcItem = (name = "Ferryman", more = {}) => ({ kind: "npc", npc: { ...blankNpc(), name, ...more } });

export const findItem = (name = "Cache", more = {}) => ({
  kind: "encounter",
  design: { ...BLANK_DESIGNS.find, name, ...more },
});

export const plainRows = (code: string, width = 26, height = 20) => Array(height).fill(code.repeat(width));

export const mapItem = (name = "Dunes", terrain = plainRows("D")) => ({ kind: "map", map: { name, terrain } });
