import { LEAVE_TURNS, LONGEST_TRUCE, RAID_RANGE, SAFE_TURNS_AFTER_RAID } from "../../shared/content/basics.ts";
import type { Pact, Terms } from "../../shared/model/dealings.ts";
import type { Activity } from "../../shared/model/game.ts";
import { WARES, type Wares } from "../../shared/vocabulary/goods.ts";
import type { Stance } from "../../shared/vocabulary/stances.ts";
import { counted, listOf, wareText } from "./words.ts";

export const PARLEY = {
  title: (name: string) => `Parley with ${name}`,
  counterTitle: (name: string) => `Counter the offer of ${name}`,
  open: (name: string) => `Trade with ${name}`,
  openTip: "Trade, send a gift, or agree a truce or leave to enter.",
  answer: "Parley",
  give: "You give",
  want: "You ask",
  nothingHeld: "There is nothing here to give.",
  truce: "Turns of truce",
  truceTip: `Neither of you can raid the other, for up to ${LONGEST_TRUCE} turns. A truce cannot be broken.`,
  leave: "Leave to enter",
  leaveTip: `Parties may walk into and through the other's settlements for ${LEAVE_TURNS} turns. A raid by either ends it.`,
  leaves: { none: "None", given: "Let them in", asked: "Let us in", mutual: "Both" },
  blank: "Choose goods, a truce or leave. To send a gift, ask for nothing.",
  blankFromAfar: "Choose a truce, leave to enter, or both.",
  livestock: "Animals or slaves…",
  asGift: "A gift needs no answer. It arrives when the turn closes.",
  asDeal:
    "What you give is set aside now. If they accept by the end of next turn, the deal is done when the turn closes.",
  asPact: "If they accept by the end of next turn, it begins when the turn closes, and every god hears of it.",
  declinesTheirs: "This also declines their offer.",
  send: "Make the offer",
};

export const REACH = {
  home: "Your peoples stand side by side, so goods pass to and from your common stock.",
  pack: (party: string) => `${party} stands beside their people. Goods pass to and from its pack.`,
  far: "Too far for goods to pass",
  arrived: (party: string) => `${party} has reached them. Goods can pass from next turn.`,
  marching: (party: string, hexes: number) =>
    `${party} is on its way, with ${counted(hexes, "hex", "hexes")} to go. Goods can pass on the turn after it arrives.`,
  known: "One of your parties must begin a turn beside their people. Pacts can be agreed from any distance.",
  unknown:
    "You do not know where their people are. Explore until you find them, then send a caravan. Pacts can be agreed from any distance.",
  met: (party: string, name: string) => `${party} has reached the people of ${name}, and can trade.`,
};

export const CARAVAN = {
  begin: "Send a caravan",
  title: (name: string) => `A caravan to ${name}`,
  who: "Who goes",
  load: "They carry",
  journey: (hexes: number, turns: number) =>
    `${counted(hexes, "hex", "hexes")}: about ${counted(turns, "turn")} each way.`,
  eats: (food: number) => `They will eat about ${food} food there and back.`,
  hungry: "They must gather the rest on the road.",
  limit: (most: number) => `With no market they carry only food, wood and stone, ${most} in all.`,
  next: "They set out when you end the turn. Make your offer once they have arrived.",
  nobodyHome: "Nobody is at home to send.",
  noRoute: "There is no known way to them.",
  confirm: "Send them",
  back: "Back",
};

const offers = (count: number): string => (count === 1 ? "An offer" : `${count} offers`);

export const OFFERS = {
  title: "Offers",
  summary: (waiting: number, all: number) =>
    waiting > 0 ? `${offers(waiting)} to answer` : `${offers(all)} under way`,
  hide: "Hide",
  show: "Show",
  accept: "Accept",
  counter: "Counter",
  counterTip: "Answer with terms of your own.",
  decline: "Decline",
  withdraw: "Withdraw",
  stands: (turnsMore: number) => (turnsMore > 0 ? "It stands through next turn." : "It lapses when this turn closes."),
  waiting: "No answer yet.",
  gift: "A gift: it arrives when the turn closes.",
  accepted: "Accepted: it is settled when the turn closes.",
  declined: "Declined.",
  countered: "They have answered with other terms.",
  came: (name: string) => `${name} has made you an offer.`,
  answered: (name: string, accepted: boolean) => `${name} ${accepted ? "accepted" : "declined"} your offer.`,
};

const LEAVE_PHRASES = {
  toUs: "leave to enter their settlements",
  toThem: "leave to enter your settlements",
};

const warePhrases = (wares: Wares): string[] =>
  WARES.flatMap((ware) => (wares[ware] ? wareText(ware, wares[ware]) : []));

/** Terms in one sentence, as this god reads them. */
export function termsText({ give, want, truce, leave }: Terms, rival: string, isOurs: boolean): string {
  const [makers, takers] = isOurs ? (["toThem", "toUs"] as const) : (["toUs", "toThem"] as const);
  const phrases = (...parts: (string | false)[]) => listOf(parts.filter((part) => part !== false));
  const offered = phrases(
    ...warePhrases(give),
    truce > 0 && `a truce of ${counted(truce, "turn")}`,
    leave === "given" && LEAVE_PHRASES[makers],
    leave === "mutual" && "leave to enter each other's settlements",
  );
  const asked = phrases(...warePhrases(want), leave === "asked" && LEAVE_PHRASES[takers]);
  if (!offered) return isOurs ? `You ask ${rival} for ${asked}.` : `${rival} asks for ${asked}.`;
  return `${isOurs ? `You offer ${rival}` : `${rival} offers`} ${offered}${asked && `, for ${asked}`}.`;
}

export const PACTS = {
  left: (turns: number) => `${counted(turns, "turn")} left`,
  through: (turn: number) => `It holds through turn ${turn}.`,
  withYou: { truce: "Truce", host: "Lets you in", guest: "You let them in" },
  withOther: {
    truce: (name: string) => `Truce with ${name}`,
    host: (name: string) => `Lets ${name} in`,
    guest: (name: string) => `Guest of ${name}`,
  },
  long: (kind: Pact["kind"], one: string, other: string) =>
    kind === "truce" ? `Truce of ${one} and ${other}` : `${one} lets ${other} in`,
};

export const ACTIVITIES: Record<Activity, string> = {
  growth: "Growing",
  movement: "Marching",
  work: "At work",
  upkeep: "At upkeep",
  research: "Studying",
  fighting: "In a fight",
  wonders: "Turn ended",
};

export const RAIDS = {
  heading: "If you are raided",
  open: "Your stance against raids",
  anyTime: "You can change these until the turn closes.",
  stance: "Stance",
  stances: {
    stand: "Your people fight until one side is gone.",
    fallBack: "Your people give way once half have fallen. If beaten, they lose half the goods there.",
    flee: "Your people try to run at once. They lose half the goods there, but few lives.",
  } satisfies Record<Stance, string>,
  budget: "Power to spend in each raid",
  budgetTip: "Attacking or defending, it is spent only where a star decides something.",
  tip: `Fought at the close, if they are then within ${RAID_RANGE} hexes. A win takes half their goods, and leaves them safe for ${SAFE_TURNS_AFTER_RAID} turns. The odds leave out their traits, technologies and Power.`,
  barred: "Neither of you can raid.",
  betrays: "They trust you. A raid now is a betrayal, and every god will hear of it.",
};
