import { ELEMENTS, STATUSES } from "../../vocabulary/fabula/basics.ts";
import type { Move } from "../../vocabulary/fabula/moves.ts";
import { damage, heal, refresh } from "./phrases.ts";

/** What any hero can take from their pack in a conflict. */
export const ITEMS: readonly Move[] = [
  {
    id: "remedy",
    kind: "inventory",
    name: "Remedy",
    text: "An ally regains 50 HP.",
    target: "ally",
    cost: { ip: 3 },
    effects: [heal(50)],
  },
  {
    id: "elixir",
    kind: "inventory",
    name: "Elixir",
    text: "An ally regains 50 MP.",
    target: "ally",
    cost: { ip: 3 },
    effects: [refresh(50)],
  },
  {
    id: "tonic",
    kind: "inventory",
    name: "Tonic",
    text: "An ally is rid of one status.",
    target: "ally",
    cost: { ip: 2 },
    options: STATUSES,
    effects: [{ kind: "cure", status: "chosen" }],
  },
  {
    id: "shard",
    kind: "inventory",
    name: "Elemental Shard",
    text: "A foe takes 10 damage of an element you choose.",
    target: "rival",
    reach: "ranged",
    cost: { ip: 2 },
    options: ELEMENTS,
    effects: [damage(10, "chosen")],
  },
];

/** The Inventory Points that it takes to rest in the wild. */
export const TENT_IP = 4;
export const COINS_PER_IP = 10;
