import { canShop } from "../../rules/adventure/outfit.ts";
import { FEELING_PAIRS, THE_PEOPLE } from "../../vocabulary/fabula/basics.ts";
import { type Adviser, firstOf, ifLegal } from "../steps/step.ts";
import { bestToBuy, bestToEquip, bestToSell } from "./gear.ts";
import { nextInvention } from "./inventing.ts";

/** Looking after a hero between conflicts. */

export const adviseOutfit: Adviser = ({ view }) => {
  const { hero } = view.me;
  if (!hero) return null;
  const { sheet } = hero;
  const atShop = () => [
    bestToSell(sheet),
    { kind: "restock" } as const,
    nextInvention(view) ? undefined : bestToBuy(sheet),
  ];
  return firstOf([bestToEquip(sheet), ...(canShop(view.me) ? atShop() : [])], (change) =>
    change ? ifLegal(view, { type: "outfit", change }, { kind: "outfit", hero: sheet.name, change }) : null,
  );
};

/** Only a hero's strongest Bond adds to a roll, so one is deepened before the next is begun. */
export const adviseBond: Adviser = ({ view }) => {
  const { hero, villainsMet } = view.me;
  if (hero?.bonding !== "ready") return null;
  return firstOf([THE_PEOPLE, ...villainsMet], (other) => {
    const felt = hero.sheet.bonds.find((bond) => bond.with === other)?.feelings ?? [];
    const [warm, cold] = FEELING_PAIRS.find((pair) => !pair.some((one) => felt.includes(one))) ?? [];
    const feeling = other === THE_PEOPLE ? warm : cold;
    const reason = { kind: "hero", hero: hero.sheet.name, care: other === THE_PEOPLE ? "bond" : "grudge" } as const;
    return feeling ? ifLegal(view, { type: "bond", with: other, feeling }, reason) : null;
  });
};
