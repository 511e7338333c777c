import type { View } from "../../model/game.ts";
import type { Roll } from "../../model/god.ts";
import { labourIn, takingsOf } from "../work/working.ts";
import { billsOf, deathsIn } from "./bills.ts";

/** Stars on one work roll that would keep someone from starving or freezing. */
export interface Rescue {
  roll: Roll;
  stars: number;
  saves: number;
}

export const deathsAfter = (view: View, tray: readonly Roll[]): number =>
  deathsIn(billsOf(view, takingsOf(view, labourIn(view, tray))));

/** The rescue that saves the most lives for each point of Power, if there is any. */
export function bestRescue(view: View): Rescue | null {
  const { tray, power } = view.me;
  const deaths = power > 0 ? deathsAfter(view, tray) : 0;
  let rescue: Rescue | null = null;
  for (const roll of deaths > 0 ? tray : []) {
    for (let stars = 1; stars <= power; stars++) {
      const bent = tray.map((other) => (other === roll ? { ...roll, power: roll.power + stars } : other));
      const saves = deaths - deathsAfter(view, bent);
      if (saves / stars > (rescue ? rescue.saves / rescue.stars : 0)) rescue = { roll, stars, saves };
    }
  }
  return rescue;
}
