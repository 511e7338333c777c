import type { Ambition } from "../../content/quests/ambitions.ts";
import { STORIES } from "../../content/quests/stories.ts";
import { ASPECTS } from "../../content/trials/aspects.ts";
import { addTo } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { Hero } from "../../model/hero.ts";
import { isAmbition, isChosen, type Quest, questScript } from "../../model/quest.ts";
import { CONDITIONS } from "../../vocabulary/trials.ts";
import { peoplesShare } from "../adventure/spoils.ts";
import { collect } from "../hero/aftermath.ts";
import { isHeroHeld } from "../joint/holds.ts";
import { takeToll } from "../ordeals/fortune.ts";
import { award } from "../trials/prizes.ts";
import { grant } from "../tribe/rewards.ts";
import { homeHexes } from "../tribe/stores.ts";

/** What an ambition changes that no prize can. */
function grow({ character, sheet }: Hero, ambition: Ambition): string[] {
  if (ambition.kind === "cure") {
    character.conditions = character.conditions.filter((source) => source !== ambition.source);
    return [`${sheet.name} is no longer ${CONDITIONS[ambition.source]}.`];
  }
  if (ambition.kind === "outgrow") {
    addTo(character.aspects, ambition.aspect, -1);
    return [`${ASPECTS[ambition.aspect].name} has less of a hold on ${sheet.name}.`];
  }
  if (ambition.kind !== "favour") return [];
  const place = character.responses.indexOf(ambition.response);
  character.responses.splice(Math.max(0, place - 1), 0, ...character.responses.splice(place, 1));
  return [`${sheet.name} has learnt to ${ambition.response}.`];
}

function dishearten(hero: Hero): string[] {
  if (hero.sheet.fabula === 0) return [];
  hero.sheet.fabula--;
  return [`${hero.sheet.name} loses a Fabula Point.`];
}

export function endQuest(draft: Draft, quest: Quest, hasWon: boolean): void {
  const { me, board } = draft;
  const { hero } = me;
  const { of } = quest;
  const script = questScript(of);
  quest.state = hasWon ? "done" : "failed";
  quest.due = board.turn;
  const reward = !hasWon ? {} : hero ? script.reward : peoplesShare(script.reward);
  const toll = takeToll(me, undefined, hasWon ? {} : script.loss);
  const notes = of.kind === "story" ? [STORIES[of.story][quest.state]] : [];
  const [home] = homeHexes(me);
  if (home !== undefined) grant(draft, reward, home);
  if (hero && hasWon) {
    hero.sheet = collect(hero.sheet, reward);
    notes.push(...award(hero, script.prize), ...(isAmbition(of) ? grow(hero, of) : []));
  } else if (hero && isChosen(of) && !isHeroHeld(me)) notes.push(...dishearten(hero));
  me.journal.push({ kind: "quest", name: script.name, result: { hasWon, reward, levels: 0, toll, notes } });
}
