import { check } from "../../shared/rules/commands.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { starsToTell } from "../../shared/rules/turn/intervene.ts";
import type { Lesson, Situation } from "./lesson.ts";

const isBeforeRoll = ({ view }: Situation) => !isPast(view.me, "movement");

function canRecruit({ view }: Situation): boolean {
  const at = view.me.parties[0]?.hex;
  return (
    at !== undefined && !view.me.thisTurn.hasHiredOrBuilt && check(view, { type: "recruit", unit: "tribesman", at }).ok
  );
}

const canBend = ({ view }: Situation) =>
  view.me.phase === "work" &&
  view.me.tray.every(({ power }) => power === 0) &&
  view.me.tray.some((roll) => starsToTell(view, roll) !== null);

/** The lessons of a player's first three turns. A day's lessons go with it, so that they never hold anyone back. */
export const COURSE: readonly (readonly Lesson[])[] = [
  [
    { id: "recruit", isTask: true, isDue: canRecruit },
    { id: "roll", isTask: true, isDue: isBeforeRoll },
    { id: "intervene", isTask: true, isDue: canBend },
    { id: "endTurn", isTask: true, isDue: () => true },
  ],
  [
    { id: "goals", isDue: ({ view }) => view.me.settlements.length === 0 },
    { id: "work", isTask: true, isDue: (now) => isBeforeRoll(now) && now.tab !== "work" },
    { id: "jobs", isDue: (now) => isBeforeRoll(now) && now.tab === "work" },
    { id: "advice", isDue: isBeforeRoll },
  ],
  [
    { id: "map", isTask: true, isDue: ({ view, site }) => view.atlas.sites.length > 0 && !site },
    { id: "codex", isDue: () => true },
  ],
];

export const STEPS = COURSE.flat();
