import { ageAt } from "../../../shared/content/ages.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Venue } from "../../../shared/model/hero.ts";
import { describePeril } from "../../../shared/rules/adventure/perils.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import type { Place } from "../../conflict/conflict-screen.tsx";
import { FRAME } from "../../text/frame.ts";
import { PERIL } from "../../text/hero.ts";

/** The names, scenery and colours of the conflict screen at one place. */
export function stageFor({ me, atlas, board, seat }: View, { peril, encounter, hex, site }: Venue) {
  const { name, text, terrains } = CONFLICT_ENCOUNTERS[encounter];
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  // An encounter that belongs by the water is painted there, though its site lies on the bank.
  const terrain = terrains.includes(ground) ? ground : (terrains.find((id) => TERRAINS[id].water) ?? ground);
  const danger = peril.kind === "dungeon" ? DUNGEONS[peril.dungeon].danger : null;
  const where = peril.kind === "dungeon" ? DUNGEONS[peril.dungeon].name : TERRAINS[terrain].name;
  const place: Place =
    peril.kind !== "conflict" ? peril.kind : describePeril(peril).level > 1 || site % 2 === 0 ? "ruin" : "wild";
  return {
    ...heraldryAt({ board }, seat),
    title: name,
    subtitle: [where, ageAt(me.age).name, FRAME.turn(board.turn)].join(" · "),
    story: danger?.encounter === encounter ? PERIL.ambush(danger.name, text) : text,
    terrain,
    place,
  };
}
