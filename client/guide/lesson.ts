import type { View } from "../../shared/model/game.ts";
import type { Site } from "../../shared/model/land.ts";
import type { Tab } from "../store/screen.ts";
import type { LessonId } from "../text/guide.ts";

/** What the player has before them. */
export interface Situation {
  view: View;
  /** The panel in sight. */
  tab: Tab | null;
  /** What stands on the chosen hex. */
  site: Site | undefined;
  /** The chance that hunger or cold takes someone this turn. */
  risk: number;
}

/** Once shown, it is learnt when it is no longer due, when it is put away, or when the turn closes. */
export interface Lesson {
  id: LessonId;
  isDue: (situation: Situation) => boolean;
  /** It asks for something to be done, and so has no button to put it away. */
  isTask?: true;
}

export interface Progress {
  /** Turns played with the guide. */
  days: number;
  learnt: LessonId[];
  /** The last day on which the advisor offered a hint unasked. */
  hintedOn: number;
}

export const BEGINNER: Progress = { days: 0, learnt: [], hintedOn: -1 };
