import { BOAR_HERD_DICE } from "../../content/tasks.ts";
import { rollFaces, starsIn } from "../../kernel/dice.ts";
import type { Random } from "../../kernel/random.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Crew } from "../../model/god.ts";
import type { Army } from "../../resolvers/battle/types.ts";
import { luckOf } from "../tribe/rolls.ts";
import { armyOf, beastArmy, embolden } from "./armies.ts";
import { beginFight } from "./fights.ts";

export function huntersOf({ me }: View, crew: Crew): Army {
  const army = armyOf(me, crew.units, crew.hex, "attacker");
  if (me.festive) army.fighters.forEach(embolden);
  return army;
}

export const preyOf = ({ task }: Crew, random: Random): Army =>
  beastArmy(task === "huntBoar" ? { boar: starsIn(rollFaces(random, BOAR_HERD_DICE)) } : { mammoth: 1 });

export function beginHunt(draft: Draft, crew: Crew): void {
  const { hex, party, target } = crew;
  const cause = crew.task === "huntBoar" ? "boar" : "mammoth";
  const prey = preyOf(crew, luckOf(draft, "herd"));
  if (prey.fighters.length === 0) {
    draft.me.journal.push({ kind: "hunt", hex, quarry: cause, food: 0, lost: {}, battle: null });
    return;
  }
  const site = typeof target === "number" ? target : null;
  beginFight(draft, { cause, party, hex, site, asks: "toSaveLives" }, huntersOf(draft, crew), prey);
}
