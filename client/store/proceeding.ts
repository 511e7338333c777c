import { adviseIdle } from "../../shared/advice/orders.ts";
import { sum, totalOf } from "../../shared/kernel/counts.ts";
import { isOver, type View } from "../../shared/model/game.ts";
import type { Project } from "../../shared/model/god.ts";
import type { Command } from "../../shared/rules/commands.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import { crewsOf, idleIn } from "../../shared/rules/work/crews.ts";
import { jobsOf } from "../../shared/rules/work/jobs.ts";
import { WORRYING_RISK } from "../guide/hints.ts";
import { forecast } from "./forecast.ts";
import { assignAll, assignByAdvice } from "./orders.ts";
import { dialog, endingSeen } from "./screen.ts";
import { act, currentView } from "./session.ts";

export interface Concerns {
  idle: number;
  unbuilt: Project[];
  risk: number;
}

/** What a player would want to know before the work is rolled. */
export function concernsOf(view: View): Concerns | null {
  const { me } = view;
  if (isPast(me, "movement") || me.policy.steward) return null;
  const crews = crewsOf(view);
  const placeable = adviseIdle(view);
  const idle = sum(me.parties, (party) => (placeable.has(party.id) ? totalOf(idleIn(party, crews)) : 0));
  const isBuild = (project: Project) => (job: { task: string; target: unknown }) =>
    job.task === "build" && job.target === project.id;
  const jobs = me.parties.flatMap((party) => jobsOf(view, party));
  const hasBuilders = crews.some(({ task }) => task === "build");
  const unbuilt = hasBuilders
    ? []
    : me.projects.filter((project) => project.progress === 0 && jobs.some(isBuild(project)));
  const risk = forecast.value.risk >= WORRYING_RISK ? forecast.value.risk : 0;
  return idle > 0 || unbuilt.length > 0 || risk > 0 ? { idle, unbuilt, risk } : null;
}

/** Leaves the player's own orders alone where only the idle need placing. */
export const remedyFor = (view: View, { unbuilt, risk }: Concerns): Command[] =>
  unbuilt.length > 0 || risk > 0 ? assignByAdvice(view) : assignAll(adviseIdle(view));

export function proceed(type: "endTurn" | "rollWork"): void {
  if (isOver(currentView().board)) {
    endingSeen.value = false;
    return;
  }
  act((view) => {
    if (!concernsOf(view)) return { type };
    dialog.value = { kind: "guard", next: type };
    return [];
  });
}

/** The next roll of the turn, whichever that is. */
export const nextRoll = ({ me }: View): "rollWork" | "acceptWork" | "rollResearch" =>
  isPast(me, "work") ? "rollResearch" : me.phase === "work" ? "acceptWork" : "rollWork";

export function rollOn(): void {
  const type = nextRoll(currentView());
  if (type === "rollWork") proceed(type);
  else act({ type });
}
