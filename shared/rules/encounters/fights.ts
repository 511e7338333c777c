import { BEASTS, type BeastId } from "../../content/encounters.ts";
import { addTo, entriesOf, sum } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { Fight } from "../../model/god.ts";
import { chooseInBattle, lifeLeft, powerLeft, recordOf, startBattle } from "../../resolvers/battle/battle.ts";
import type { Army, BattleChoice, BattleDice } from "../../resolvers/battle/types.ts";
import { partyOf, removePeople } from "../tribe/people.ts";
import { luckOf } from "../tribe/rolls.ts";
import { storeOf } from "../tribe/stores.ts";
import { attackingStance, lossesOf } from "./armies.ts";
import { clearSite, concludeEncounter } from "./sites.ts";

/** A god's own battles with beasts, which pause for the god's choices. */

/** A hunt does not stop to ask for a costlier finish than this. */
const MOST_POWER_ASKED = 2;

const diceOf =
  (draft: Draft, { cause, site }: Pick<Fight, "cause" | "site">): BattleDice =>
  (step) =>
    luckOf(draft, cause, site ?? 0, step);

export function beginFight(draft: Draft, fight: Omit<Fight, "battle">, ours: Army, beasts: Army): void {
  // A god who directs every blow also decides when to run.
  const army: Army = { ...ours, power: draft.me.power, stance: fight.asks === "always" ? "stand" : ours.stance };
  draft.me.fight = { ...fight, battle: startBattle([army, beasts], diceOf(draft, fight)) };
  continueFight(draft, draft.me.fight);
}

export function chooseInFight(draft: Draft, fight: Fight, choice: BattleChoice): void {
  chooseInBattle(fight.battle, choice, diceOf(draft, fight));
  draft.me.power = powerLeft(fight.battle, 0);
  continueFight(draft, fight);
}

/** The rest is fought by the standing stance, with no more Power spent. */
export function leaveFightToItself(draft: Draft, fight: Fight): void {
  fight.asks = "never";
  fight.battle.armies[0].stance = attackingStance(draft.me);
  continueFight(draft, fight);
}

function continueFight(draft: Draft, fight: Fight): void {
  while (fight.battle.pending) {
    if (shouldAsk(fight)) {
      draft.me.question = { kind: "fight" };
      return;
    }
    chooseInBattle(fight.battle, "accept", diceOf(draft, fight));
  }
  finishFight(draft, fight);
}

function shouldAsk({ battle, asks }: Fight): boolean {
  const roll = battle.pending;
  if (roll?.side !== 0 || asks === "never") return false;
  const isBlow = roll.needed === 0;
  const missing = (isBlow ? lifeLeft(battle, 1) : roll.needed) - roll.stars;
  if (asks === "always" && isBlow) return true;
  if (asks === "toSaveLives" && roll.kind === "initiative") return false;
  return missing > 0 && missing <= Math.min(powerLeft(battle, 0), MOST_POWER_ASKED);
}

function finishFight(draft: Draft, { battle, cause, hex, site, party: partyId }: Fight): void {
  const { me } = draft;
  me.fight = null;
  const party = partyOf(me, partyId);
  if (!party) return;
  const lost = lossesOf(battle, 0);
  const won = battle.winner === 0;
  if (cause === "lair") {
    concludeEncounter(draft, party, site, { won, lost, battle: recordOf(battle) });
  } else {
    const food = sum(entriesOf(lossesOf<BeastId>(battle, 1)), ([beast, count]) => BEASTS[beast].food * count);
    addTo(storeOf(me, party), "food", food);
    me.journal.push({ kind: "hunt", hex, quarry: cause, food, lost, battle: recordOf(battle) });
    if (won && site !== null) {
      clearSite(draft, site);
      addTo(me.deeds, "mammoths", 1);
    }
  }
  removePeople(me, [party], lost);
}
