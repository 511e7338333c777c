import { ORDEALS, type OrdealPart, scriptOf } from "../../content/ordeals.ts";
import type { Draft } from "../../model/game.ts";
import type { OrdealResult, OrdealVisit } from "../../model/ordeal.ts";
import { heroWith } from "../adventure/company.ts";
import { peoplesShare } from "../adventure/spoils.ts";
import { clearSite, countEncounter } from "../encounters/sites.ts";
import { collect } from "../hero/aftermath.ts";
import { travellerOf } from "../tribe/people.ts";
import { grant } from "../tribe/rewards.ts";
import { takeToll, withGains } from "./fortune.ts";
import { ruleOf } from "./kinds.ts";

/** Turns the end of an ordeal into losses, rewards and goals. Only a site gives a level, or counts for a goal. */
export function settleOrdeal(draft: Draft, visit: OrdealVisit, outcome: OrdealPart<"outcome">): OrdealResult {
  const { me } = draft;
  const { ordeal, site, hex } = visit;
  const { hasWon } = outcome;
  const script = scriptOf(ordeal);
  const party = travellerOf(me, visit.party);
  if (!party) throw new Error("The party that faced the ordeal is gone");
  const hero = heroWith(me, party);
  const { gains = [], loss = {}, notes } = ruleOf(ordeal.kind).settle(draft, party, script, outcome);
  const toll = takeToll(me, party, loss);
  const whole = hasWon ? withGains(script.reward, gains) : {};
  const reward = hero ? whole : peoplesShare(whole);
  const levels = Number(hasWon && hero !== null && site !== null);
  grant(draft, reward, hex, travellerOf(me, party.id));
  if (hero) {
    hero.sheet = collect(hero.sheet, reward);
    hero.levelsOwed += levels;
    if (hero.bonding === "none") hero.bonding = "stirred";
  }
  if (site !== null && (hasWon || ORDEALS[ordeal.kind].isMetOnce)) clearSite(draft, site);
  if (site !== null && hasWon) countEncounter(me, script.level);
  const result = { hasWon, reward, levels, toll, notes };
  me.journal.push({ kind: "ordeal", hex, name: script.name, result });
  return result;
}
