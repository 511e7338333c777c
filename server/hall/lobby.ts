import { bannerOf } from "../../shared/content/banners.ts";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import { withGm } from "../../shared/gm/seat.ts";
import type { Game } from "../../shared/model/game.ts";
import type { Choices, Plan, Role } from "../../shared/model/hall.ts";
import { type GameOptions, traitsFault } from "../../shared/rules/options.ts";
import { Refused } from "../play/refusals.ts";
import { announce, gmOf, godsOf, type Hall, type Member, memberOf, type Table, withHall, withMember } from "./hall.ts";

/** What can be changed until the game starts. */

const GM_NAME = "The Storyteller";
const SPARE_NAME = "The Newcomer";
const INDEXES = Array.from({ length: GOD_COUNT.max }, (_, index) => index);

const isSameName = (one: string, other: string): boolean =>
  one
    .normalize("NFKC")
    .localeCompare(other.normalize("NFKC"), "en", { sensitivity: "accent", ignorePunctuation: true }) === 0;

/** In chat a name is all that tells people apart. */
export function checkName(others: readonly Member[], name: string): void {
  if (others.some(({ choices }) => isSameName(choices.name, name)))
    throw new Refused(`Somebody here is already called ${name}. Choose another name.`);
}

/** A name, an emblem and a colour that nobody has. */
export function freeChoices(members: readonly Member[], role: Role): Choices {
  const gods = members.filter((member) => member.role === "god");
  const free = (key: "banner" | "colour") =>
    INDEXES.find((index) => !gods.some(({ choices }) => choices[key] === index));
  const banner = free("banner") ?? 0;
  const names = [...(role === "gm" ? [GM_NAME] : []), ...[banner, ...INDEXES].map((index) => bannerOf(index).god)];
  const name = names.find((candidate) => !members.some(({ choices }) => isSameName(choices.name, candidate)));
  return { name: name ?? SPARE_NAME, banner, colour: free("colour") ?? 0 };
}

export function choose(table: Table, id: number, choices: Choices): Table {
  const { hall } = table;
  const others = hall.members.filter((member) => member.id !== id);
  checkName(others, choices.name);
  const fault = traitsFault(hall.plan.rules, choices);
  if (fault) throw new Refused(fault);
  const rivals = memberOf(hall, id).role === "god" ? others.filter(({ role }) => role === "god") : [];
  for (const key of ["banner", "colour"] as const) {
    const owner = rivals.find((other) => other.choices[key] === choices[key]);
    if (owner) throw new Refused(`${owner.choices.name} has that ${key === "banner" ? "emblem" : key}.`);
  }
  return withMember(table, id, { choices });
}

export function replan(table: Table, changes: Partial<Plan>): Table {
  const plan = { ...table.hall.plan, ...changes };
  if (godsOf(table.hall).length + plan.rivals.length > GOD_COUNT.max)
    throw new Refused(`A game has at most ${GOD_COUNT.max} gods.`);
  // The rule sets give some races different numbers of traits.
  const members = table.hall.members.map((member) => {
    const { traits: _, ...rest } = member.choices;
    return traitsFault(plan.rules, member.choices) ? { ...member, choices: rest } : member;
  });
  return withHall(table, { plan, members });
}

export const hasRoom = (hall: Hall): boolean => godsOf(hall).length < GOD_COUNT.max;

export const FULL = `This game already has ${GOD_COUNT.max} gods.`;

/** A person takes the place of the last AI, if there is one. */
export function makeRoom(table: Table): Table {
  if (!hasRoom(table.hall)) throw new Refused(FULL);
  const { plan } = table.hall;
  return withHall(table, { plan: { ...plan, rivals: plan.rivals.slice(0, -1) } });
}

export function leaveSeatToAi(table: Table): Table {
  const { plan } = table.hall;
  return withHall(table, { plan: { ...plan, rivals: [...plan.rivals, { ai: "normal" }] } });
}

export function makeGm(start: Table, id: number | null, now: number): Table {
  const former = gmOf(start.hall);
  if ((former?.id ?? null) === id) return start;
  let table = start;
  if (id !== null) {
    const who = memberOf(table.hall, id).choices.name;
    table = announce(leaveSeatToAi(withMember(table, id, { role: "gm" })), { kind: "gm", who }, now);
  }
  if (!former) return table;
  const { banner, colour } = freeChoices(
    table.hall.members.filter((member) => member !== former),
    "god",
  );
  const roomy = makeRoom(table);
  return withMember(roomy, former.id, { role: "god", choices: { ...former.choices, banner, colour } });
}

export function optionsOf(hall: Hall): GameOptions {
  const { rivals, ...setup } = hall.plan;
  const gods: GameOptions["gods"] = [...godsOf(hall).map(({ choices }) => ({ ...choices, ai: null })), ...rivals];
  while (gods.length < GOD_COUNT.min) gods.push({ ai: "normal" });
  return { ...setup, gods };
}

export function begin(table: Table, game: Game): Table {
  const { hall } = table;
  const gods = godsOf(hall);
  const members = hall.members.map((member) => ({
    ...member,
    seat: member.role === "god" ? gods.indexOf(member) : null,
    bankMs: hall.pace.bankSeconds * 1000,
  }));
  return { ...withHall(table, { members, isListed: false }), game: gmOf(hall) ? withGm(game) : game };
}
