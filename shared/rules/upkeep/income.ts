import { BUILDINGS } from "../../content/buildings.ts";
import { sum } from "../../kernel/counts.ts";
import { type Hex, within } from "../../kernel/hex.ts";
import type { View } from "../../model/game.ts";
import type { Resource } from "../../vocabulary/goods.ts";
import { terrainAt } from "../../world/terrain.ts";
import { buildingsOf, eachEffectIn, hasAbility } from "../tribe/effects.ts";

export interface Income {
  source: string;
  resource: Resource;
  amount: number;
}

export function farmFood({ me, atlas }: View, hex: Hex): number {
  const reach = within(hex, hasAbility(me, "aqueducts") ? 2 : 1);
  return reach.some((near) => terrainAt(atlas.terrain, near) === "river") ? 2 : 1;
}

/** What arrives by itself as each turn opens. */
export function incomeOf(view: View): Income[] {
  const farms = buildingsOf(view.me).filter(({ kind }) => kind === "farm");
  const amount = sum(farms, ({ hex }) => farmFood(view, hex));
  const incomes: Income[] = amount > 0 ? [{ source: BUILDINGS.farm.name, resource: "food", amount }] : [];
  eachEffectIn(view, (effect, source) => {
    if (effect.kind === "income") incomes.push({ source, resource: effect.resource, amount: effect.add });
  });
  return incomes;
}
