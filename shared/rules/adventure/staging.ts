import { klona } from "klona/json";
import { CONFLICT_ENCOUNTERS } from "../../content/fabula/encounters.ts";
import type { DesignOf, RoomDesign } from "../../model/design.ts";
import type { World } from "../../model/game.ts";
import type { Delve, Venue } from "../../model/hero.ts";
import type { ConflictSetup } from "../../resolvers/fabula/types.ts";
import { oppositionIn } from "../hero/challenge.ts";
import { boutFrom } from "../placed/faces.ts";
import { participantsOf, sceneOf } from "../placed/foes.ts";
import { nextEncounter, villainAt } from "./perils.ts";

/** The next conflict at a peril, with the foes that only the server knows. */
export type Staging = Pick<Venue, "encounter" | "isAmbush"> & Pick<ConflictSetup, "foes" | "scene">;

export const dangerRoom = ({ danger: { name, foes } }: DesignOf<"dungeon">): RoomDesign => ({
  name,
  text: "",
  foes,
  clocks: [],
  ambusher: "foes",
  reward: {},
});

export function stagingAt(
  { nemeses, placed }: Pick<World, "nemeses" | "placed">,
  { site, peril }: Pick<Venue, "site" | "peril">,
  delve: Delve,
): Staging {
  const next = nextEncounter(peril, delve);
  if (typeof next.encounter === "string")
    return { ...next, ...oppositionIn(CONFLICT_ENCOUNTERS[next.encounter], villainAt(peril, nemeses)) };
  const what = placed.find((one) => one.site === site)?.what;
  const design = what?.kind === "design" ? klona(what.design) : undefined;
  if (design?.kind !== "peril" && design?.kind !== "dungeon") throw new Error(`Site ${site} has no design`);
  const room =
    design.kind === "peril"
      ? design
      : ((next.isAmbush ? undefined : design.rooms.slice(0, delve.room + 1).at(-1)) ?? dangerRoom(design));
  return {
    encounter: boutFrom(room, design.level),
    isAmbush: next.isAmbush,
    foes: participantsOf(room.foes),
    scene: sceneOf(room, design.level),
  };
}
