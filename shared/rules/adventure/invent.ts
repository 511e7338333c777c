import * as z from "zod";
import { INVENTION_REST_TURNS, INVENTIONS } from "../../content/inventions.ts";
import type { Draft } from "../../model/game.ts";
import { allow, refuse } from "../../model/result.ts";
import { keySchema } from "../../model/schemas.ts";
import { defineCommand } from "../command.ts";
import { beginProject, dailyProgress, projectPrice } from "../hero/projects.ts";
import { isHeroHeld } from "../joint/holds.ts";
import { escortOf } from "../tribe/people.ts";
import { grant } from "../tribe/rewards.ts";
import { isHeroHome } from "./company.ts";

export const invent = defineCommand({
  schema: z.strictObject({ type: z.literal("invent"), invention: keySchema(INVENTIONS) }),
  until: "research",
  check({ me, board }, { invention }) {
    const { hero } = me;
    if (!hero) return refuse("noHero");
    if (me.inventions.includes(invention)) return refuse("alreadyThere");
    if (hero.project) return refuse("oneProject");
    const readyOn = me.inventionsReady[invention] ?? 0;
    if (readyOn > board.turn) return refuse("riteResting", readyOn);
    const begun = beginProject(hero.sheet, INVENTIONS[invention]);
    if (!begun.ok) return refuse("because", begun.reason);
    return isHeroHome(me) ? allow({ hero, invention, sheet: begun.value.sheet }) : refuse("notHome");
  },
  run(_, { hero, invention, sheet }) {
    hero.sheet = sheet;
    hero.project = { invention, progress: 0 };
  },
});

/** A turn that the hero ends at home is one working day. */
export function workOnInvention(draft: Draft): void {
  const { me } = draft;
  const { hero } = me;
  const hex = escortOf(me)?.hex;
  if (!hero?.project || hex === undefined || !isHeroHome(me) || isHeroHeld(me)) return;
  const { invention } = hero.project;
  const { uses, gift = {} } = INVENTIONS[invention];
  hero.project.progress += dailyProgress([hero.sheet]);
  if (hero.project.progress < projectPrice(INVENTIONS[invention]).progress) return;
  hero.project = null;
  if (uses === "permanent") me.inventions.push(invention);
  else me.inventionsReady[invention] = draft.board.turn + INVENTION_REST_TURNS;
  me.journal.push({ kind: "invented", invention });
  grant(draft, gift, hex);
}
