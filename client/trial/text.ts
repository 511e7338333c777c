import { type Prerequisite, SPECIAL_ARTS } from "../../shared/content/trials/arts.ts";
import { ASPECTS } from "../../shared/content/trials/aspects.ts";
import { KEEPSAKES, type Keepsake } from "../../shared/content/trials/keepsakes.ts";
import type { Prize, TrialScript } from "../../shared/content/trials/script.ts";
import { CONDITION_PENALTY } from "../../shared/resolvers/trial/figures.ts";
import type { Attempt, Awakening, TrialEnding } from "../../shared/resolvers/trial/types.ts";
import {
  ACTIONS,
  type ActionId,
  type Aspect,
  CONDITIONS,
  type Nature,
  type Source,
  type Tag,
  type Trigger,
} from "../../shared/vocabulary/trials.ts";
import { fortuneText } from "../ordeal/text.ts";
import { counted, listOf } from "../text/words.ts";

export const NATURE_NAMES: Record<Nature, string> = {
  physical: "Physical",
  mental: "Mental",
  social: "Social",
  avoid: "Avoid",
  change: "Change",
  learn: "Learn",
  overcome: "Overcome",
};

export const CATEGORY_NAMES = { bond: "Bond", expertise: "Expertise", trigger: "Trigger", keepsake: "Keepsake" };

const AWAKENING_NAMES: Record<Awakening, (source: string, response: string) => string> = {
  hone: () => "Hone",
  bloomSource: (source) => `Bloom ${source}`,
  bloomResponse: (_, response) => `Bloom ${response}`,
  flourishSource: (source) => `Flourish ${source}`,
  flourishResponse: (_, response) => `Flourish ${response}`,
};

export const AWAKENING_GROUPS: [text: string, members: Awakening[]][] = [
  ["Hone: a d20 stands in if it is higher", ["hone"]],
  ["Bloom: roll a die twice", ["bloomSource", "bloomResponse"]],
  ["Flourish: a die is one size larger", ["flourishSource", "flourishResponse"]],
];

const ENDINGS: Record<TrialEnding, string> = {
  cleared: "",
  eased: "The rest was too easy to need a roll.",
  overwhelmed: "It had grown too hard for anyone.",
  tooLate: "There was no time for another try.",
  succumbed: "A Hit on a d4 was one too many.",
  gaveUp: "You turned away.",
  granted: "The GM rules that it is won.",
  denied: "The GM rules that it is lost.",
};

export const TRIAL = {
  enter: "Face it",
  hint: "Pick an approach, then Attempt it. It rolls two of your dice against its Challenge Value, and an Aspect that fits can Awaken them.",
  challenge: (at: number, of: number) => `Challenge ${at} of ${of}`,
  spare: (left: number) => (left > 0 ? `${counted(left, "failure")} to spare` : "The next failure ends it"),
  shift: (by: string) => `Challenge Values ${by}`,
  shiftHint: "A failure raises the Challenge Values that follow by 1. A pass by 5 or more lowers them by 1.",
  approaches: "Approaches",
  needs: (value: number) => `needs ${value}`,
  cost: (what: string) => `Costs ${what}`,
  gain: (what: string) => `Wins ${what} more`,
  crosses: (name: string, chance: string) => `Against “${name}”: ${chance} to dare`,
  ruinous: (source: Source) => `Fail, and be ${CONDITIONS[source]}`,
  tried: "Tried, and failed",
  awaken: "Awaken",
  awakenHint: `${AWAKENING_GROUPS.map(([text]) => text).join(". ")}.`,
  awakenWith: (name: string) => `Awaken with ${name}`,
  awakening: (which: Awakening, source: Nature, response: Nature) =>
    AWAKENING_NAMES[which](NATURE_NAMES[source], NATURE_NAMES[response]),
  unused: "Keep it for later",
  nothingFits: "No Aspect or keepsake fits this approach.",
  uses: (left: number, of: number) => `${left} of ${of} uses left`,
  broken: "broken",
  attempt: (chance: string) => `Attempt · ${chance}`,
  toWin: (chance: string) => `${chance} to win the trial this way`,
  giveUp: "Give up",
  giveUpHint: "The trial is lost for good, but nobody takes another Hit.",
  giveUpSure: "Lose the trial",
  goOn: "Keep trying",
  intervene: (power: number) => `Spend ${power} Power`,
  intervened: "The roll passes",
  accept: "Accept",
  accepted: (chance: string | null) => (chance ? `${chance} to win after it` : "The trial is lost"),
  ifAccepted: "If you accept",
  wouldEnd: "The trial is lost.",
  closes: (isHarder: boolean) => `That approach is closed${isHarder ? ", and the Challenge Values rise by 1" : ""}.`,
  callsOn: (tags: readonly Tag[]) => (tags.length > 0 ? `Calls on ${listOf([...tags])}` : ""),
  dice: "The dice",
  against: (name: string) => `Against “${name}”`,
  verdicts: { passed: "Passed", soared: "A fine pass", failed: "Failed", balked: "Could not do it" },
  short: (by: number) => `Short by ${by}`,
  honed: (face: number, isPerfect: boolean) => (isPerfect ? `Hone ${face}: perfect` : `Hone ${face}`),
  bloomed: (face: number) => `Bloom dropped a ${face}`,
  balked: (name: string) => `When it comes to it, ${name} cannot.`,
  hits: (count: number) => counted(count, "Hit"),
  condition: (source: Source) => `${CONDITIONS[source]}: −${CONDITION_PENALTY} to ${NATURE_NAMES[source]} checks`,
  ending: (ending: TrialEnding) => ENDINGS[ending],
};

export function actionText(id: ActionId): string {
  const { name, source, response } = ACTIONS[id];
  return `${name}: ${NATURE_NAMES[source]} + ${NATURE_NAMES[response]}`;
}

export const harmText = ({ source, kind }: NonNullable<Attempt["harm"]>): string =>
  ({
    hit: `A Hit: ${NATURE_NAMES[source]} is one die smaller.`,
    condition: `A Condition: ${CONDITIONS[source]}.`,
    shrugged: "The Hit is shrugged off.",
  })[kind];

export const bearingText = (tags: readonly Tag[], trigger?: Trigger | null): string =>
  `Fits approaches that call on ${listOf([...tags])}.${trigger ? ` Adds its tier to those checks, but ${trigger.against} goes against it.` : ""}`;

export const aspectText = ({ category, tags, trigger }: Aspect): string =>
  `${CATEGORY_NAMES[category]}${trigger ? ` (${trigger.kind})` : ""}. ${bearingText(tags, trigger)}`;

export function prerequisiteText(needs: Prerequisite): string {
  if ("aspect" in needs) return `${ASPECTS[needs.aspect].name} at tier ${needs.tier}`;
  if ("keepsake" in needs) return `${KEEPSAKES[needs.keepsake].name}, carried and unbroken`;
  return `${NATURE_NAMES[needs.source]} d${needs.die} or more`;
}

export const NATURE = {
  hint: "A check in a trial rolls one Source, from the top row, and one Response. An Aspect that fits can Awaken them, once in a trial for each tier.",
  aspects: "Aspects",
  tier: (tier: number) => `Tier ${tier}`,
  recast: "Choose your own",
  recastHint: "Responses and Aspects can be chosen afresh until the hero's first trial or character goal.",
  pointsLeft: (left: number) => `${counted(left, "point")} left`,
  keep: "Keep these",
  keepsakes: "Keepsakes",
  burden: ({ size, mostSize, power, mostPower }: Record<"size" | "mostSize" | "power" | "mostPower", number>) =>
    `Size ${size}/${mostSize} · power level ${power}/${mostPower}`,
  figures: ({ size, durability, power }: Keepsake, left: number) =>
    `Size ${size}, durability ${left}/${durability}${power > 0 ? `, power level ${power}: +${power} where it fits` : ""}`,
  mend: (coins: number) => `Mend · ${coins} coins`,
  carry: "Carry",
  leave: "Leave at home",
  arts: "Special Arts",
  needs: (what: string, isAwake: boolean) => (isAwake ? `Needs ${what}.` : `Asleep: it needs ${what}.`),
};

export const prizeText = ({ aspect, keepsake, art }: Prize): string =>
  listOf([
    ...(aspect ? [`a tier of ${ASPECTS[aspect].name}`] : []),
    ...(keepsake ? [`${KEEPSAKES[keepsake].name} (${KEEPSAKES[keepsake].power > 0 ? "artifact" : "keepsake"})`] : []),
    ...(art ? [`${SPECIAL_ARTS[art].name} (Special Art)`] : []),
  ]);

export function stakesText({ prize, loss }: TrialScript): string {
  const [won, lost] = [prizeText(prize), fortuneText(loss)];
  return [won && `A hero also wins ${won}.`, lost && `Failure costs ${lost}.`, "There is one try."]
    .filter(Boolean)
    .join(" ");
}
