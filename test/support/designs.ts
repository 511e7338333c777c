import { newMember } from "../../server/hall/create.ts";
import { withHall } from "../../server/hall/hall.ts";
import { guestFor } from "../../server/identity/guest.ts";
import { blankAttack, blankNpc } from "../../shared/rules/npc/blanks.ts";
import { type Guest, seatAround } from "./server.ts";

/** Encounters as a GM would compose them. Every word that no god may read begins with "SECRET". */

export const foe = (id = "thistleback", more = {}) => ({
  kind: "creature",
  id,
  count: 1,
  rank: null,
  stage: null,
  ...more,
});

/** It has 4,321 HP, unless `bonus` gives it others. */
export function npcFoe(bonus = 4271, more = {}) {
  const blank = blankNpc("The Tallow Man");
  const npc = {
    ...blank,
    level: 5,
    description: "SECRET description",
    bonuses: { ...blank.bonuses, hp: bonus },
    attacks: [{ ...blankAttack("Wick"), note: "SECRET attack note" }],
    notes: [{ kind: "rule", name: "SECRET rule", text: "SECRET prose", skills: 0 }],
  };
  return { kind: "npc", npc, count: 1, rank: null, stage: null, ...more };
}

/** Any party beats it at once. */
export const pushover = () => npcFoe(-49);

const common = { name: "The Chandlery", text: "It smells of mutton.", level: 1, note: "SECRET note" };
const designed = (design) => ({ kind: "design", design: { ...common, reward: { goods: { stone: 7 } }, ...design } });

export const room = (more = {}) => ({
  name: "Cellar",
  text: "",
  foes: [pushover()],
  clocks: [],
  ambusher: null,
  reward: {},
  ...more,
});
export const peril = (more = {}) =>
  designed({ kind: "peril", foes: [pushover()], clocks: [], ambusher: null, ...more });
export const find = (more = {}) => designed({ kind: "find", ...more });
export const lair = (more = {}) => designed({ kind: "lair", beasts: { wolf: 1 }, ...more });
export const army = (more = {}) => designed({ kind: "army", race: "human", units: { warrior: 12 }, ...more });
export const dungeon = (more = {}) =>
  designed({
    kind: "dungeon",
    rooms: [room(), room()],
    danger: { name: "Smoke", size: 20, foes: [pushover()] },
    ...more,
  });

/** Deals a game's human seats to the guests, and seats a GM after them. */
export function seatWithGm(game, gm: Guest, ...guests: Guest[]) {
  const table = seatAround(game, ...guests);
  const { members, nextMemberId: id } = table.hall;
  const member = newMember(id, "gm", { name: "The Storyteller", banner: 7, colour: 7 }, [guestFor(gm.token)]);
  return withHall(table, { kind: "hosted", members: [...members, member], nextMemberId: id + 1 });
}
