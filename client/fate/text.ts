import { TRAITS } from "../../shared/content/traits.ts";
import { partsOfGift } from "../../shared/gm/world/gifts.ts";
import type { Gift, RollCall, Tiding } from "../../shared/model/gm.ts";
import { pairText } from "../text/hero.ts";
import { CUSTOM } from "../text/pages.ts";
import { counted, listOf, signed } from "../text/words.ts";

export const FATE = {
  army: (level: number) => `Level ${level} army`,
  armyText: (race: string, units: string) =>
    `${units} (${race}), who serve no god. They raid whoever is beside them as a turn closes.`,
  noReward: "nothing but the tale",
  runByGm: "The GM plays these foes.",
  hunts: (god: string | null) => `It is hunting ${god ? `the people of ${god}` : "your people"}.`,
  unknownOdds: "The GM made this, so its level is all that is known of its strength.",
  fromGm: "From the GM",
  dismiss: "So be it",
  show: "Show",
  turn: (turn: number) => `Turn ${turn}`,
};

export const ASK = {
  open: "Ask the GM",
  waiting: (count: number) => `${counted(count, "request")} with the GM`,
  hint: "Try something that no button offers, or read again what the GM has told you.",
  kind: "Kind of request",
  kinds: { other: "Do something else", story: "Alter the story" },
  about: {
    other: "Say what your people or your hero try. The GM decides what comes of it, and may ask for a roll.",
    story: "Say what turns out to be true. It costs a Fabula Point, which comes back unless the GM agrees.",
  },
  examples: { other: "We light a signal fire on the hill…", story: "The ferryman owes my hero a favour…" },
  points: (hero: string, points: number) => `${hero} has ${counted(points, "Fabula Point")}.`,
  label: "Your request",
  empty: "Write your request first.",
  away: "The GM is away, so a request would lapse at once. It can be sent when they are back.",
  send: "Send",
  spend: "Spend 1 Fabula Point",
  unanswered: "Awaiting an answer",
  history: "What the GM has told you",
};

export const CALL = {
  title: "The GM calls for a roll",
  roll: "Roll",
  bend: (power: number) => `Spend ${power} Power to succeed`,
  keep: "Let it stand",
  later: "Later",
  atTheClose: "It rolls itself as the turn closes.",
  chance: (chance: string) => `${chance} to succeed.`,
  score: (score: number, needed: number, power: number) =>
    `${score} against ${needed}${power > 0 ? `, with ${power} Power` : ""}`,
  success: "Success",
  failure: "Failure",
  critical: "Critical success",
  fumble: "Fumble",
};

export function testText(call: RollCall): string {
  if (call.kind === "check") {
    const dice = call.sizes.map((size) => `d${size}`).join(" + ");
    return `${pairText(call.attributes)} (${dice}${call.bonus ? ` ${signed(call.bonus)}` : ""}), to reach ${call.needed}.`;
  }
  const skill = [CUSTOM.stats[call.stat], ...(call.trait ? [TRAITS[call.trait].name] : [])].join(" and ");
  return `${skill} (${counted(call.dice, "die", "dice")}), for ${counted(call.needed, "star")}.`;
}

function giftText(gift: Gift): string {
  const parts = (sign: number) =>
    listOf(partsOfGift(gift).flatMap(([amount, what]) => (amount * sign > 0 ? `${amount * sign} ${what}` : [])));
  return [parts(1) && `You are given ${parts(1)}.`, parts(-1) && `You lose ${parts(-1)}.`].filter(Boolean).join(" ");
}

const SITE_CHANGES = { appeared: "has appeared", moved: "has moved", changed: "has changed", gone: "is gone" };
const VERDICTS = { granted: "Granted", refused: "Refused", lapsed: "Unanswered" };

/** What a tiding says in the game's own words, and what it says in the GM's. */
export function wordsIn(tiding: Tiding, god: string): { headline: string; quote?: string } {
  switch (tiding.kind) {
    case "words":
      return { headline: tiding.speaker?.name ?? "", quote: tiding.text };
    case "gift":
      return { headline: giftText(tiding.gift), quote: tiding.reason };
    case "title":
      return {
        headline: tiding.title ? `You are now known as ${god}, ${tiding.title}.` : "Your title is taken from you.",
      };
    case "site":
      return { headline: `${tiding.name} ${SITE_CHANGES[tiding.change]}.` };
    case "land": {
      const changed = tiding.count > 0 ? `The land has changed in ${counted(tiding.count, "hex", "hexes")}.` : "";
      return { headline: `${changed} ${tiding.isCutOff ? "The sea has cut off some of your people." : ""}`.trim() };
    }
    case "rolled":
      return { headline: tiding.call.reason };
    case "answer": {
      const { plea, verdict, text } = tiding;
      const refund = plea.kind === "story" && verdict !== "granted" ? " Your Fabula Point is returned." : "";
      return { headline: `${VERDICTS[verdict]}: “${plea.text}”${refund}`, quote: text };
    }
    case "notice":
      return { headline: tiding.text };
  }
}
