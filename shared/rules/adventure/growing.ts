import { ARCANA } from "../../content/fabula/arcana.ts";
import { PRESETS, type PresetId } from "../../content/fabula/presets.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import type { HeroSheet } from "../../model/hero-sheet.ts";
import { presetSheet } from "../hero/build.ts";
import { levelOptions, levelUp } from "../hero/levels.ts";
import { raiseHero } from "./company.ts";

/** The questions of a hero's life: what to learn, and who comes after. */

export interface LevelChoice {
  /** The answer: a skill's id, and for Binding the Arcanum's after a colon. */
  id: string;
  skill: ReturnType<typeof levelOptions>[number];
  arcanum?: keyof typeof ARCANA;
}

export const levelChoices = (sheet: HeroSheet): LevelChoice[] =>
  levelOptions(sheet).flatMap((skill): LevelChoice[] =>
    skill === "binding"
      ? keysOf(ARCANA)
          .filter((arcanum) => !sheet.arcana.includes(arcanum))
          .map((arcanum) => ({ id: `${skill}:${arcanum}`, skill, arcanum }))
      : [{ id: skill, skill }],
  );

export function takeLevel({ hero }: God, answer: string): void {
  const choice = hero && levelChoices(hero.sheet).find(({ id }) => id === answer);
  const grown = choice && levelUp(hero.sheet, choice.skill, choice.arcanum);
  if (!hero || !grown?.ok) return;
  hero.sheet = grown.value;
  hero.levelsOwed--;
}

/** Nobody succeeds themself, unless every name has been spent. */
export function heirs(god: God): PresetId[] {
  const living = keysOf(PRESETS).filter((id) => !god.sacrificed.includes(PRESETS[id].name));
  return living.length > 0 ? living : keysOf(PRESETS);
}

export function nameHeir(god: God, answer: string): void {
  const heir = heirs(god).find((id) => id === answer);
  if (heir) raiseHero(god, presetSheet(heir));
}

/** Raises whichever of these questions is due. */
export function askAboutHero({ me, board }: Draft): void {
  if (me.hero && me.hero.levelsOwed > 0 && levelChoices(me.hero.sheet).length > 0) me.question = { kind: "level" };
  else if (me.successorTurn !== null && me.successorTurn <= board.turn && me.phase === "growth") {
    me.question = { kind: "heir" };
  }
}
