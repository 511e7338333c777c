import type { ConflictReward } from "../../content/fabula/encounter.ts";
import { addAll, addTo, combined, entriesOf, sum, totalOf } from "../../kernel/counts.ts";
import type { God, Party } from "../../model/god.ts";
import type { Toll } from "../../model/ordeal.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import type { Fortune } from "../../vocabulary/trials.ts";
import { cheapest, peopleIn, removePeople } from "../tribe/people.ts";
import { storeOf } from "../tribe/stores.ts";

export function withGains(reward: ConflictReward, gains: readonly Fortune[]): ConflictReward {
  const goods = combined([reward, ...gains].map((one) => one.goods ?? {}));
  const units = addAll({ ...reward.units }, { tribesman: sum(gains, ({ people = 0 }) => people) });
  const power = sum([reward, ...gains], (one) => one.power ?? 0);
  return {
    ...reward,
    ...(totalOf(goods) > 0 && { goods }),
    ...(totalOf(units) > 0 && { units }),
    ...(power > 0 && { power }),
  };
}

/** Goods come from the party's pack and then from home. It never takes more than half of the party. */
export function takeToll(god: God, party: Party | undefined, loss: Fortune): Toll {
  const goods: Goods = {};
  for (const [good, wanted] of entriesOf(loss.goods ?? {})) {
    for (const store of [storeOf(god, party), god.stock]) {
      const taken = Math.min(wanted - (goods[good] ?? 0), store[good] ?? 0);
      addTo(store, good, -taken);
      addTo(goods, good, taken);
    }
  }
  const power = Math.min(god.power, loss.power ?? 0);
  god.power -= power;
  const most = Math.floor(peopleIn(party?.units ?? {}) / 2);
  const doomed = cheapest(party?.units ?? {}, Math.min(most, loss.people ?? 0));
  const units = peopleIn(doomed) <= most ? doomed : {};
  if (party && totalOf(units) > 0) removePeople(god, [party], units);
  return { goods, units, power };
}
