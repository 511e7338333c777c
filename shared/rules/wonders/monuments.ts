import { WONDERS, type WonderId } from "../../content/wonders.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Draft, View } from "../../model/game.ts";
import { withPowerGrowth, wondersOf } from "../tribe/effects.ts";
import { grant } from "../tribe/rewards.ts";
import { settlementOf } from "../tribe/stores.ts";
import { dropProject } from "../work/projects.ts";
import { type Closing, proclaim } from "./closing.ts";

/** The wonders that a god could pick now. No god has two of one kind. */
export function openWonders({ me, board }: View): WonderId[] {
  const closed = [...board.wondersTaken, ...wondersOf(me), ...me.projects.map(({ wonder }) => wonder)];
  return keysOf(WONDERS).filter((id) => {
    const { needs } = WONDERS[id];
    return !closed.includes(id) && (!needs || me.technologies.includes(needs));
  });
}

/** Asks what a finished wonder is to be, if one is waiting. */
export function askForWonder(draft: Draft): boolean {
  const project = draft.me.projects.find(
    ({ kind, progress, wonder }) => kind === "wonder" && progress >= 100 && !wonder,
  );
  if (!project || openWonders(draft).length === 0) return false;
  draft.me.question = { kind: "wonder", project: project.id };
  return true;
}

export function awardWonders(closing: Closing): void {
  const { board } = closing;
  for (const draft of closing.byPriority) {
    const { me, seat } = draft;
    for (const project of [...me.projects]) {
      const { wonder, hex } = project;
      const settlement = settlementOf(me, project.settlement);
      if (!wonder || !settlement) continue;
      if (board.wondersTaken.includes(wonder)) {
        project.wonder = null;
        me.journal.push({ kind: "wonderLost", hex, wonder });
        continue;
      }
      board.wondersTaken = [...board.wondersTaken, wonder];
      dropProject(me, project);
      withPowerGrowth(me, () => settlement.wonders.push(wonder));
      proclaim(closing, { kind: "wonder", seat, wonder });
      grant(draft, WONDERS[wonder].gift ?? {}, settlement.hex);
    }
  }
  if (board.wondersTaken.length === keysOf(WONDERS).length) board.wondersTaken = [];
}
