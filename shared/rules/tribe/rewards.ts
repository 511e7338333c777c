import type { Reward } from "../../content/encounters.ts";
import { TECHNOLOGIES } from "../../content/technologies.ts";
import { addAll, keysOf } from "../../kernel/counts.ts";
import { type Hex, within } from "../../kernel/hex.ts";
import type { Draft } from "../../model/game.ts";
import type { Party } from "../../model/god.ts";
import { discover } from "../research/progress.ts";
import { regainPower } from "./effects.ts";
import { addPeople } from "./people.ts";
import { look } from "./rolls.ts";
import { storeOf } from "./stores.ts";

/** Hands a reward to a party, or to the people at home on `hex`. */
export function grant(draft: Draft, reward: Reward, hex: Hex, party?: Party): void {
  const { me } = draft;
  addAll(storeOf(me, party), reward.goods ?? {});
  if (reward.units && party && party === me.hero?.alone) {
    // Those who follow a lone hero become the hero's party.
    Object.assign(me.hero, { party: party.id, alone: null });
    me.parties.push(party);
  }
  if (reward.units && party) addAll(party.units, reward.units);
  else if (reward.units) addPeople(me, hex, reward.units);
  regainPower(me, reward.power ?? 0);
  discover(draft, keysOf(TECHNOLOGIES), reward.technologies ?? 0);
  if (reward.reveals) look(draft, within(hex, reward.reveals));
}
