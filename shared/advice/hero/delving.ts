import type { View } from "../../model/game.ts";
import { type AdventureAnswer, adventureAnswers } from "../../rules/adventure/conflicts.ts";
import { escortOf } from "../../rules/tribe/people.ts";
import type { Mind } from "../mind.ts";
import { gainAfterTent } from "./quests.ts";
import { gainAt } from "./stakes.ts";

/** After a dungeon's room: go on, rest first, or leave. */
export function answerAfterConflict(view: View, mind: Mind): AdventureAnswer {
  const { adventure, hero } = view.me;
  const party = escortOf(view.me);
  const answers = adventureAnswers(view);
  if (!adventure || !hero || party?.id !== adventure.party || !answers.includes("onward")) return "done";
  const site = { id: adventure.site, peril: adventure.peril };
  const gain = gainAt({ view, mind }, site, hero.sheet, party.units);
  if (answers.includes("tent") && gainAfterTent({ view, mind }, site, hero.sheet, party.units) > gain) return "tent";
  return gain > 0 ? "onward" : "done";
}
