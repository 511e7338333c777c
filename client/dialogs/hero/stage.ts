import { ageAt } from "../../../shared/content/ages.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import type { View } from "../../../shared/model/game.ts";
import type { Venue } from "../../../shared/model/hero.ts";
import { boutOf, describePeril, dungeonOf, hasVillain } from "../../../shared/rules/adventure/perils.ts";
import { terrainAt } from "../../../shared/world/terrain.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import type { Place } from "../../conflict/conflict-screen.tsx";
import { FRAME } from "../../text/frame.ts";
import { PERIL } from "../../text/hero.ts";

/** The names, scenery and colours of the conflict screen at one place. */
export function stageFor({ me, atlas, board, seat }: View, { peril, encounter, hex, site, isAmbush }: Venue) {
  const { name, text, terrains } = boutOf(encounter);
  const ground = terrainAt(atlas.terrain, hex) ?? "plains";
  // An encounter that belongs by the water is painted there, though its site lies on the bank.
  const terrain = terrains.includes(ground) ? ground : (terrains.find((id) => TERRAINS[id].water) ?? ground);
  const danger = peril.kind === "dungeon" ? dungeonOf(peril).danger : null;
  const where = peril.kind === "dungeon" ? dungeonOf(peril).name : TERRAINS[terrain].name;
  const outdoors = describePeril(peril).level > 1 || site % 2 === 0 ? "ruin" : "wild";
  const place: Place = peril.kind === "dungeon" ? "dungeon" : hasVillain(peril) ? "villain" : outdoors;
  return {
    ...heraldryAt({ board }, seat),
    title: name,
    subtitle: [where, ageAt(me.age).name, FRAME.turn(board.turn)].join(" · "),
    story: danger && isAmbush ? PERIL.ambush(danger.name, text) : text,
    terrain,
    place,
  };
}
