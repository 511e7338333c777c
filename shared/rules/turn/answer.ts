import * as z from "zod";
import { TRAITS, type TraitId } from "../../content/traits.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Draft, View } from "../../model/game.ts";
import type { God, Question } from "../../model/god.ts";
import { allow, refuse } from "../../model/result.ts";
import { battleChoices } from "../../resolvers/battle/battle.ts";
import { adventureAnswers, answerAdventure } from "../adventure/conflicts.ts";
import { heirs, levelChoices, nameHeir, takeLevel } from "../adventure/growing.ts";
import { defineCommand } from "../command.ts";
import { chooseInFight, leaveFightToItself } from "../encounters/fights.ts";
import { settleFord } from "../movement/walking.ts";
import { answerOrdeal, ordealAnswer } from "../ordeals/play.ts";
import { bestRescue } from "../upkeep/rescue.ts";
import { openWonders } from "../wonders/monuments.ts";
import { bend, starsToFord } from "./intervene.ts";

export const openTraits = (god: Pick<God, "age" | "traits">): TraitId[] =>
  keysOf(TRAITS).filter((trait) => TRAITS[trait].age <= god.age && !god.traits.includes(trait));

/** The legal answers to the open question. */
export function answersTo(view: View): string[] {
  const { question, fight, hero } = view.me;
  switch (question?.kind) {
    case undefined:
      return [];
    case "trait":
      return openTraits(view.me);
    case "wonder":
      return openWonders(view);
    case "ford":
    case "hardship":
      return ["intervene", "accept"];
    case "conflict":
      return adventureAnswers(view);
    case "ordeal":
      return [ordealAnswer(view)];
    case "level":
      return hero ? levelChoices(hero.sheet).map(({ id }) => id) : [];
    case "heir":
      return heirs(view.me);
    case "fight":
      return [...(fight ? battleChoices(fight.battle) : []), "auto"];
  }
}

function takeAnswer(draft: Draft, question: Question, choice: string): void {
  const { me } = draft;
  const chosen = <Id extends string>(among: readonly Id[]) => among.find((id) => id === choice);
  switch (question.kind) {
    case "trait":
      me.traits.push(...openTraits(me).filter((trait) => trait === choice));
      return;
    case "wonder": {
      const project = me.projects.find(({ id }) => id === question.project);
      if (project) project.wonder = chosen(openWonders(draft)) ?? null;
      return;
    }
    case "ford": {
      const roll = me.tray.find(({ id }) => id === question.roll);
      if (roll && choice === "intervene") bend(me, roll, starsToFord(roll));
      if (roll) settleFord(draft, roll);
      return;
    }
    case "hardship": {
      const rescue = choice === "intervene" && bestRescue(draft);
      if (rescue) bend(me, rescue.roll, rescue.stars);
      else me.thisTurn.hasLetDie = true;
      return;
    }
    case "conflict":
      answerAdventure(draft, chosen(adventureAnswers(draft)) ?? "done");
      return;
    case "ordeal":
      answerOrdeal(draft);
      return;
    case "level":
      takeLevel(me, choice);
      return;
    case "heir":
      nameHeir(me, choice);
      return;
    case "fight": {
      const { fight } = me;
      if (!fight) return;
      const move = chosen(battleChoices(fight.battle));
      if (move) chooseInFight(draft, fight, move);
      else leaveFightToItself(draft, fight);
    }
  }
}

export const answer = defineCommand({
  schema: z.strictObject({ type: z.literal("answer"), choice: z.string().max(40) }),
  until: "research",
  whileAsked: true,
  check(view, { choice }) {
    const { question } = view.me;
    if (!question) return refuse("noQuestion");
    const answers = answersTo(view);
    return answers.includes(choice) ? allow({ question, choice }) : refuse("notAnAnswer", answers);
  },
  run(draft, { question, choice }) {
    draft.me.question = null;
    takeAnswer(draft, question, choice);
  },
});
