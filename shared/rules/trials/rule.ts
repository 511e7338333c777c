import { bannerAt } from "../../content/banners.ts";
import { CURE_TURNS } from "../../content/quests/ambitions.ts";
import { KEEPSAKES } from "../../content/trials/keepsakes.ts";
import { combined, entriesOf } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import { approachIn } from "../../resolvers/trial/trial.ts";
import type { Seeker } from "../../resolvers/trial/types.ts";
import { granted } from "../../vocabulary/fabula/ruling.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { CONDITIONS, type Scenario } from "../../vocabulary/trials.ts";
import { heroWith } from "../adventure/company.ts";
import type { OrdealRule } from "../ordeals/rule.ts";
import { offerQuest, openQuest } from "../quests/log.ts";
import { pay, storeOf } from "../tribe/stores.ts";
import type { Person } from "./character.ts";
import { award } from "./prizes.ts";
import { folkSeeker, heroSeeker } from "./seekers.ts";

/** As much of the store as the trial could ever ask for. */
function purseFor({ challenges }: Scenario, store: Goods): Goods {
  const asked = combined(challenges.flatMap(({ approaches }) => approaches.map(({ cost = {} }) => cost)));
  return Object.fromEntries(entriesOf(asked).map(([good, most]) => [good, Math.min(most, store[good] ?? 0)]));
}

/** Hits and wear outlast the trial, and each new Condition brings the quest that cures it. */
function mark({ me, board }: Draft, { character, sheet }: Person, { hits, conditions, aids }: Seeker): string[] {
  const fresh = conditions.filter((source) => !character.conditions.includes(source));
  for (const source of fresh) openQuest(me, offerQuest(me, { kind: "cure", source }, board.turn), board.turn);
  const notes = fresh.map(
    (source) => `${sheet.name} is ${CONDITIONS[source]}, until ${CURE_TURNS} turns have ended at home.`,
  );
  Object.assign(character, { hits: { ...hits }, conditions: [...conditions], isSettled: true });
  for (const held of character.keepsakes) {
    const durability = aids.find(({ id }) => id === held.id)?.durability ?? held.durability;
    if (durability === 0 && held.durability > 0) notes.push(`${KEEPSAKES[held.id].name} is broken.`);
    held.durability = durability;
  }
  return notes;
}

export const TRIAL_RULE: OrdealRule<"trial"> = {
  setUp({ me, board, seat }, party, { challenges, spare }) {
    const hero = heroWith(me, party);
    const scenario = { challenges, spare };
    const seeker = hero ? heroSeeker(hero) : folkSeeker(bannerAt(board, seat).warband, me.race);
    return granted({ scenario, seeker, purse: purseFor(scenario, storeOf(me, party)), power: me.power });
  },
  settle(draft, party, script, { hasWon, seeker, paid, cleared }) {
    const { me } = draft;
    const hero = heroWith(me, party);
    pay(storeOf(me, party), paid);
    const marks = hero ? mark(draft, hero, seeker) : [];
    if (!hasWon) return { loss: script.loss, notes: marks };
    const gains = cleared.flatMap((at) => approachIn({ scenario: script }, at).gain ?? []);
    return { gains, notes: [...(hero ? award(hero, script.prize) : []), ...marks] };
  },
  risk: ({ loss }) => loss,
};
