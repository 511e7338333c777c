import { adviseWarband } from "../../shared/advice/hero/quests.ts";
import { ADVISOR } from "../../shared/advice/mind.ts";
import { LEANINGS } from "../../shared/ai/leanings.ts";
import { LEVELS } from "../../shared/ai/levels.ts";
import type { Rival } from "../../shared/ai/turn.ts";

const { hard } = LEVELS;

/** Each is a `hard` god in all but one fixed rule, so that it loses nothing to poor housekeeping. */
export const SCRIPTS: Record<string, Rival> = {
  // The wonder comes before every other goal, whatever it costs, and no warband leaves while it is rising.
  "rush a wonder": {
    leaning: { ...ADVISOR, favours: { wonder: 0.01 } },
    level: {
      ...hard,
      moving: hard.moving.map((tactic) =>
        tactic === adviseWarband
          ? (outlook) => (outlook.view.me.projects.some(({ kind }) => kind === "wonder") ? null : tactic(outlook))
          : tactic,
      ),
    },
  },
  // It arms all that it can, and makes every raid that is likelier won than lost, whatever the loot and the dead.
  "always raid": {
    leaning: { ...LEANINGS.raider, guards: 8, peace: -5, raids: { leastWin: 0.5, leastGain: -100 } },
    level: hard,
  },
  // No raid, lair or conflict. It still explores finds, and defends itself.
  "never fight": {
    leaning: { ...ADVISOR, daring: 0, peace: 0.5, raids: { leastWin: 2, leastGain: Number.POSITIVE_INFINITY } },
    level: hard,
  },
};
