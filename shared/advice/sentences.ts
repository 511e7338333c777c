import { BUILDINGS } from "../content/buildings.ts";
import { encounterOf, isGuarded } from "../content/encounters.ts";
import { GOALS, type GoalId } from "../content/goals.ts";
import { goalXp, type RuleSet } from "../content/rule-sets.ts";
import { TASKS } from "../content/tasks.ts";
import { FIELDS, type FieldId } from "../content/technologies.ts";
import { TRAITS } from "../content/traits.ts";
import { UNITS, type UnitId } from "../content/units.ts";
import { WONDERS } from "../content/wonders.ts";
import { keysOf } from "../kernel/counts.ts";
import type { Project, Question } from "../model/god.ts";
import type { Site } from "../model/land.ts";
import type { Yield } from "../rules/work/yields.ts";
import type { Described } from "../vocabulary/effects.ts";
import type { Goods } from "../vocabulary/goods.ts";
import { listOf } from "./amounts.ts";
import { afterConflict, chooseHeir, heroSentence, learn } from "./hero/sentences.ts";
import type { Benefit, Purchase, Purpose, Wish } from "./plan/wish.ts";
import type { PlainReason, Reason, Stage, Study } from "./steps/step.ts";

/** What the advisor says. Its words about heroes are in hero/sentences.ts. */

const BENEFITS: Record<Benefit, string> = {
  hands: "more hands bring in more than they eat",
  timber: "nobody brings in wood faster",
  masonry: "you are short of stone, and your quarry has room",
  harvest: "it gives food every turn, even untended",
  fishing: "your people catch more than they could gather",
  fields: "your people reap more from a farm than they could gather",
  war: "soldiers take what rivals have stored",
  herd: "your cattle need someone to milk them",
  hunger: "too few of your people are finding food",
  idle: "nothing that you are saving for calls for that trade",
  commerce: "it turns spare gold into what you lack",
  defence: "raiders think twice about an armed village",
  shelter: "those who raided you may come again",
  glory: "your people can afford to grow",
};

/** Each is followed by the goal's xp. */
const GOAL_PHRASES: Partial<Record<GoalId, string>> = {
  village: "a village earns",
  fiveTribesmen: "five of them earn",
  sevenTribesmen: "seven tribesmen earn",
  threeBuildings: "three buildings earn",
  sixBuildings: "six buildings earn",
  tenPeople: "ten people earn",
  fiveTrades: "five kinds of people earn",
  wonder: "a wonder earns",
  town: "four buildings and walls make a town, worth",
  city: "eight buildings and stone walls make a city, worth",
  twoVillages: "a second village earns",
  fiveSoldiers: "five soldiers earn",
  greatPeople: "fifteen people earn",
  highway: "four roads or bridges earn",
  merchant: "five trades at a market earn",
};

const PLAIN: Record<PlainReason, string> = {
  seekSite: "Lead your people here: it is the best land nearby for a village.",
  foundVillage: "Begin a village here: you have the wood and stone, and it earns xp once it stands.",
  musterSettlers: "Split off a band of settlers: a second village earns xp.",
  packSettlers: "Pack wood, stone and food for your settlers: far from home they have only what they carry.",
  sendSettlers: "Send your settlers here: it is good land, and far enough from other villages.",
  packTamer: "Pack food for this party: nobody can tame a herd and forage on the same day.",
  walk: "Let your party walk now, so that you can give it work where it stops.",
  comeHome: "Bring this party home, where it can share the stores and the work.",
  rejoin: "Join these two parties: together they are safer, and easier to lead.",
  fund: "Buy research dice with your spare gold: nothing else needs it.",
  thrift: "Buy fewer research dice: you need the gold for other things.",
  feast: "Hold Festivities: you have food to spare, and a feast brings Power and better work tomorrow.",
  fast: "Call off the Festivities: you need the food for other things.",
  summon: "Call the Stone Army: you need soldiers more than you need the Power.",
  insight: "Spend Power on the research roll: it brings the discovery today.",
  cull: "Keep fewer cattle: those with no farm to graze on eat your people's food.",
};

const PACT = {
  accept: "Accept the offer: it costs you nothing that you need.",
  decline: "Decline the offer: you have no cause to trust this god, or to tie your hands.",
};

export const READY = "Nothing needs buying now. Set your people to work and end the turn.";
export const ROLLED = "The dice have fallen well enough. Keep your Power and end the turn.";
export const DONE = "The day's work is done. End the turn.";

const isBenefit = (purpose: Purpose): purpose is Benefit => purpose in BENEFITS;

const one = (name: string): string => `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name.toLowerCase()}`;
const person = (unit: UnitId): string => one(UNITS[unit].name);

function because(purpose: Purpose, rules: RuleSet): string {
  if (isBenefit(purpose)) return BENEFITS[purpose];
  const [{ name }, xp] = [GOALS[purpose], goalXp(rules, purpose)];
  return `${GOAL_PHRASES[purpose] ?? `it helps you ${name.toLowerCase()}, which earns`} ${xp} xp`;
}

function thingBought(purchase: Purchase): string {
  switch (purchase.type) {
    case "recruit":
      return person(purchase.unit);
    case "raiseLife":
      return "room for one more person";
    case "expand":
      return "more land to build on";
    case "build": {
      const { name, wall } = BUILDINGS[purchase.building];
      return wall || purchase.building === "docks" ? name.toLowerCase() : one(name);
    }
  }
}

function deed(purchase: Purchase): string {
  switch (purchase.type) {
    case "recruit":
      return purchase.from
        ? `Train ${person(purchase.from)} as ${person(purchase.unit)}`
        : `Recruit ${person(purchase.unit)}`;
    case "raiseLife":
      return "Raise your life, to make room for one more";
    case "expand":
      return "Claim this hex, to make room for two more buildings";
    case "build":
      return `Build ${thingBought(purchase)}`;
  }
}

function errand(site: Site, stage: Stage): string {
  if (site.kind !== "encounter") {
    const animals = site.kind === "herd" ? site.animal : "beasts";
    return `${stage === "muster" ? "Split off one of your people" : "Send this party"} to tame the wild ${animals}.`;
  }
  const { name, reward } = encounterOf(site.encounter);
  const beasts = isGuarded(site.encounter);
  const place = name.startsWith("The ") ? name : `the ${name}`;
  const prize = reward.units
    ? "someone there will join you"
    : reward.goods
      ? `it holds ${listOf(reward.goods)}`
      : "it will repay the visit";
  const why = beasts ? `the odds are good, and ${prize}` : prize;
  if (stage === "enter") return `${beasts ? "Attack" : "Explore"} ${place}: ${why}.`;
  if (stage === "march") return `Send this party to ${place}: ${why}.`;
  return `Split off ${beasts ? "a band to clear" : "a scout to visit"} ${place}: ${why}.`;
}

const FIELD_MERITS: Record<FieldId, string> = {
  business: "it leads to Taxation, whose gold helps to pay for a wonder",
  science: "it leads to Machinery, which speeds all building",
  culture: "it leads to Written Language, which speeds all research",
  invention: "it leads to Armour and Saddles, for better soldiers",
};

function whyStudy({ aim, field, toGo }: Study, rules: RuleSet): string {
  switch (aim) {
    case "first":
      return FIELD_MERITS[field];
    case "mastery":
      return `you are furthest on in it, and mastering a field earns ${goalXp(rules, "wholeField")} xp in the Classical Age`;
    case "breadth":
      return `its first discovery is ${toGo} points away, and one in every field earns ${goalXp(rules, "everyField")} xp in the Classical Age`;
    case "nearest":
      return `its next discovery is only ${toGo} points away`;
  }
}

function whatStarsBring(gain: Yield): string {
  if (gain.herd) return "the herd will follow you home";
  const more = listOf(gain);
  return more ? `it brings another ${more}` : "the work will go better";
}

export function sentenceFor(reason: Reason, rules: RuleSet): string {
  switch (reason.kind) {
    case "purchase":
      return `${deed(reason.purchase)}: ${because(reason.purpose, rules)}.`;
    case "market":
      return `Trade ${reason.give} for ${reason.get} at the market: you need it more.`;
    case "study":
      return `Study ${FIELDS[reason.field].name}: ${whyStudy(reason, rules)}.`;
    case "errand":
      return errand(reason.site, reason.stage);
    case "offer":
      if (reason.isPact) return PACT[reason.accept ? "accept" : "decline"];
      return reason.accept
        ? "Accept the offer: you need what they give more than what they ask."
        : "Decline the offer: it asks more than it is worth to you.";
    case "star":
      return `Spend ${reason.stars} Power on the “${TASKS[reason.task].name}” roll: ${whatStarsBring(reason.gain)}.`;
    case "quest":
    case "questLog":
    case "hero":
    case "outfit":
    case "invent":
    case "rite":
      return heroSentence(reason);
    default:
      return PLAIN[reason.kind];
  }
}

export function savingFor({ purchase, purpose }: Wish, lacking: Goods, rules: RuleSet): string {
  const need = `You need another ${listOf(lacking)}.`;
  if (purchase) return `Your people are saving up for ${thingBought(purchase)}: ${because(purpose, rules)}. ${need}`;
  if (purpose === "village" || purpose === "twoVillages")
    return `Your people are saving up to settle: ${because(purpose, rules)}. ${need}`;
  const aim = isBenefit(purpose)
    ? ""
    : ` to ${GOALS[purpose].name.toLowerCase()}, which earns ${goalXp(rules, purpose)} xp`;
  return `Your people are saving up${aim}. ${need}`;
}

export const keepBuilding = ({ kind, progress }: Project): string =>
  `Keep builders on the ${BUILDINGS[kind].name.toLowerCase()}: the work is ${progress}% done.`;

function choose<Id extends string>(table: Record<Id, Described>, choice: string): string {
  const id = keysOf(table).find((known) => known === choice);
  return id ? `Choose ${table[id].name}. ${table[id].text}` : "Choose whichever you like.";
}

export function answerWith({ kind }: Question, choice: string): string {
  if (kind === "trait") return choose(TRAITS, choice);
  if (kind === "wonder") return choose(WONDERS, choice);
  if (kind === "conflict" || kind === "ordeal") return afterConflict(choice);
  if (kind === "level") return learn(choice);
  if (kind === "heir") return chooseHeir(choice);
  if (kind !== "fight") return "Spend Power now: it will save lives.";
  return choice === "intervene"
    ? "Spend Power now: a star or two will settle it."
    : "Let the roll stand, and keep your Power.";
}
