import { klona } from "klona/json";
import type { EncounterDesign, FoeDesign, Spawnable } from "../model/design.ts";
import type { Game } from "../model/game.ts";
import { withoutGm } from "./seat.ts";

function foesIn(design: EncounterDesign): FoeDesign[] {
  if (design.kind === "peril") return design.foes;
  return design.kind === "dungeon" ? [...design.rooms, design.danger].flatMap(({ foes }) => foes) : [];
}

function withoutNotes(what: Spawnable): Spawnable {
  if (what.kind !== "design") return what;
  const design = { ...klona(what.design), note: "" };
  for (const foe of foesIn(design)) {
    if (foe.kind !== "npc") continue;
    Object.assign(foe.npc, { description: "", notes: [] });
    for (const move of [...foe.npc.attacks, ...foe.npc.spells]) move.note = "";
  }
  return { kind: "design", design };
}

/** The game as a god may take it away: with no log, notes or private words of the GM's, and nothing that they hid. */
export function withoutGmSecrets(start: Game): Game {
  const game = start.gm ? withoutGm(start) : start;
  const shown = game.world.placed.filter(({ site }) => site !== null);
  const placed = shown.map((one, index) => ({ ...one, id: index + 1, what: withoutNotes(one.what) }));
  return { ...game, world: { ...game.world, placed } };
}
