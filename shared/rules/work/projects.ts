import { BUILDINGS } from "../../content/buildings.ts";
import type { God, Project } from "../../model/god.ts";
import { withPowerGrowth } from "../tribe/effects.ts";
import { settlementOf } from "../tribe/stores.ts";

export function dropProject(god: God, project: Project): void {
  god.projects = god.projects.filter(({ id }) => id !== project.id);
  for (const party of god.parties) {
    party.orders = party.orders.filter(({ task, target }) => task !== "build" || target !== project.id);
  }
}

/** A settlement's own buildings stand at once. Wonders and works on shared land wait for the close. */
export function finishBuildings(god: God): void {
  for (const project of god.projects.filter(({ progress }) => progress >= 100)) {
    const { id, kind, hex, replaces } = project;
    const { place, wall } = BUILDINGS[kind];
    const settlement = settlementOf(god, project.settlement);
    if (!settlement || place === "monument") continue;
    const old = settlement.buildings.find((building) => building.id === replaces);
    withPowerGrowth(god, () => {
      if (wall) settlement.walls = wall.kind;
      // An upgraded mine keeps its id, and so its miners.
      else if (old) old.kind = kind;
      else settlement.buildings.push({ id, kind, hex });
    });
    dropProject(god, project);
    god.journal.push({ kind: "built", hex, building: kind });
  }
}
