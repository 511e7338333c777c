import type { Fate } from "../../shared/resolvers/fabula/types.ts";
import type { Affinity, Attribute, Side, Status } from "../../shared/vocabulary/fabula/basics.ts";
import type { ActionKind, Cost } from "../../shared/vocabulary/fabula/moves.ts";
import type { Participant } from "../../shared/vocabulary/fabula/participants.ts";
import { counted, listOf } from "./words.ts";

export const UNKNOWN = "?";

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const possessive = (name: string): string => (name.endsWith("s") ? `${name}’` : `${name}’s`);

export const ATTRIBUTE_NAMES: Record<Attribute, { short: string; full: string }> = {
  dexterity: { short: "DEX", full: "Dexterity" },
  insight: { short: "INS", full: "Insight" },
  might: { short: "MIG", full: "Might" },
  willpower: { short: "WLP", full: "Willpower" },
};

export const STATUS_NAMES: Record<Status, string> = {
  dazed: "Dazed",
  shaken: "Shaken",
  slow: "Slow",
  weak: "Weak",
  enraged: "Enraged",
  poisoned: "Poisoned",
};

export const AFFINITIES: Record<Affinity, { name: string; effect: string }> = {
  vulnerable: { name: "Vulnerable", effect: "damage is doubled" },
  normal: { name: "Normal", effect: "full damage" },
  resistant: { name: "Resistant", effect: "damage is halved" },
  immune: { name: "Immune", effect: "no damage" },
  absorbs: { name: "Absorbs", effect: "it is healed" },
};

export const FATES: Record<Fate, string> = {
  defeated: "Defeated",
  surrendered: "Surrendered",
  sacrificed: "Sacrificed",
  escaped: "Escaped",
  fled: "Fled",
  swayed: "Swayed",
};

export const POOLS = { hp: "HP", mp: "MP", ip: "IP" };

export const RANGES = { close: "Close", medium: "Medium range", long: "Long range" };

export const costText = ({ hp, mp, ip, points, power }: Cost & { power?: number }, side: Side = "heroes"): string =>
  [
    hp && `${hp} ${POOLS.hp}`,
    mp && `${mp} ${POOLS.mp}`,
    ip && `${ip} ${POOLS.ip}`,
    points && counted(points, side === "heroes" ? "Fabula Point" : "Ultima Point"),
    power && `${power} Power`,
  ]
    .filter(Boolean)
    .join(" + ");

export const BANNER = {
  round: (round: number) => (round === 0 ? "Ambush" : `Round ${round}`),
  yetToAct: "Yet to act",
  acted: "Acted",
  actWith: (name: string) => `Act with ${name}`,
  fabula: "Fabula Points",
  fabulaHint: "After a miss, spend one to invoke a Trait and roll again, or to add the strength of a Bond.",
  power: "Power",
  powerHint: (bonus: number) => `After a miss, each point of your Power adds ${bonus} to the roll.`,
  superiority: "Superiority",
  superiorityHint: "A point buys one extra action. Below zero, the foes hold the points.",
  auto: "Auto-resolve",
  autoHint: "Plays the rest for you. It never spends your Power or your hero's life.",
};

export const CLOCK = {
  count: (filled: number, size: number) => `${filled}/${size}`,
  ours: (wins: boolean) => (wins ? "Fill the clock to win" : "Fill the clock to strike the foes"),
  theirs: (wins: boolean) => (wins ? "If it fills, you lose" : "If it fills, you suffer"),
  bare: "The GM says what it brings",
  ticks: (sections: number) => `Fills by ${sections} as each round ends.`,
};

const ROLES: Record<Participant["role"], string> = {
  hero: "Hero",
  warband: "Warband",
  creature: "Creature",
  villain: "Villain",
};

export const CARD = {
  allies: "Your side",
  foes: "Foes",
  heroes: "Heroes",
  role: (role: Participant["role"]) => ROLES[role],
  level: (level: number) => `Level ${level}`,
  unstudied: "Not yet studied",
  defense: "Def",
  magicDefense: "M.Def",
  wounds: (lost: number) => `${lost} HP lost`,
  ultima: "Ultima Points",
  untested: (someKnown: boolean) => (someKnown ? "others ?" : "Affinities ?"),
  acting: "Acting",
  ready: "Ready",
  target: "Target",
  aimAt: (name: string) => `Target ${name}`,
  switchTo: (name: string) => `Switch to ${name}`,
  about: (name: string) => `About ${name}`,
  crisis: "Crisis",
  guarding: "Guarding",
  covering: (name: string) => `Covers ${name}`,
  flying: "Flying",
  posted: "Posted",
};

export const DOSSIER = {
  defences: (defense: string | number, magic: string | number) => `Defense ${defense} · Magic Defense ${magic}`,
  shrinks: (attributes: string[]) => `smaller ${listOf(attributes)} ${attributes.length > 1 ? "dice" : "die"}`,
  crisis: "at half HP or less",
  shrugs: "Cannot be",
  traits: "Traits",
  god: "God",
  holding: "In hand",
  posted: "Will use",
  studyMore: (total: number) => `A Study of ${total} or more shows more.`,
};

const NOTHING_TO_USE: Partial<Record<ActionKind, string>> = {
  attack: "has nothing to attack with",
  spell: "knows no spells",
  skill: "has no skill to use in a conflict",
  inventory: "carries no items",
  equipment: "has no other arms",
};

export const ORDERS = {
  actions: "Actions",
  title: (name: string) => `${possessive(name)} action`,
  keys: "keys 1–9",
  over: "The conflict is over.",
  notNow: "It is not the moment to choose an action.",
  opportunityFirst: "Spend the opportunity first.",
  lacking: (kind: ActionKind, name: string) =>
    kind === "objective"
      ? "There is no clock in this conflict."
      : `${name} ${NOTHING_TO_USE[kind] ?? "cannot do that"}.`,
  opportunity: "An opportunity!",
  upTo: (most: number) => `choose up to ${most} targets`,
  pickTarget: "choose a card to aim",
  each: (cost: string) => `${cost} each`,
  free: "free action",
  options: "Kind",
  help: (name: string) => `${name} helps`,
  helpHint: "The ally gives up their turn to add 1 to the check, and the strength of their Bond.",
  press: "Press on",
  pressHint: "Spend a Superiority Point, and this action does not end the turn.",
  insistHint: "Spent only if the posted action misses.",
  insist: { fabula: "On a miss: Fabula", power: "On a miss: Power", cost: "On a miss: HP" },
};

function deed(kind: ActionKind, move: string, targets: string[]): string {
  if (kind === "attack") return `Attack ${listOf(targets)}`;
  if (kind === "spell") return `Cast ${move}`;
  if (kind === "inventory") return `Use ${move}`;
  return kind === "guard" || kind === "hinder" || kind === "study" ? `${move} ${listOf(targets)}` : move;
}

export const FORECAST = {
  title: "Forecast",
  against: "vs",
  defense: "Defense",
  magicDefense: "M.Defense",
  difficulty: "Difficulty",
  opposed: "their roll",
  noRoll: "No roll: it cannot fail",
  die: (size: number) => `d${size}`,
  estimate: (chance: string) => `~${chance}`,
  chance: (isBlow: boolean, isEstimate: boolean) =>
    `${isBlow ? "to hit" : "to succeed"}${isEstimate ? ", at a guess" : ""}`,
  span: (least: number, most: number) => (least === most ? `${least}` : `${least}–${most}`),
  damage: (type: string) => `${type} damage`,
  healing: "HP healed",
  untested: "not yet tried on this foe",
  targets: (names: string[]) => `${names.length > 1 ? "targets" : "target"}: ${listOf(names)}`,
  confirm: (kind: ActionKind, move: string, targets: string[], isPosted: boolean) =>
    `${isPosted ? "Post: " : ""}${deed(kind, move, targets)}`.trim(),
  confirming: "Confirm",
  enter: "Enter",
};

export const ROLL = {
  title: (name: string) => `${possessive(name)} roll`,
  dice: "The dice",
  spoken: (faces: readonly number[], total: number) => `${faces.join(" and ")}, for a total of ${total}`,
  needs: (totals: string[]) => `needs ${totals.join(" / ")}`,
  onlyCritical: "a critical",
  critical: "Critical!",
  fumble: "Fumble!",
  succeeds: "Succeeds",
  partly: "Some hit",
  short: (gap: number) => `Misses by ${gap}`,
  misses: "Misses",
  skip: "Skip",
  waiting: "Waiting for the other side…",
  playing: "The tale unfolds",
  rescues: "Change the roll",
  rescuesHint: "chance of success",
  rerollOne: (which: "first" | "second", face: number) => `Reroll the ${which} die (${face})`,
  rerollBoth: "Reroll both dice",
  bond: (name: string, strength: number) => `Bond with ${name} (+${strength})`,
  rivalHero: "a rival hero",
  thePeople: "your people",
};

export const FALL = {
  title: (name: string) => `${name} has fallen`,
  warning: (name: string) => `${name} will die and never return. This cannot be undone.`,
  confirm: (name: string) => `Yes, sacrifice ${name}`,
  ransom: "It costs half their coins.",
  back: "Think again",
};

export const CALLOUTS = {
  miss: "Miss",
  shrugged: "Unaffected",
  learn: "Studied!",
  ascend: "Ascends!",
  fabula: (amount: number) => `+${counted(amount, "Fabula Point")}`,
  cured: (status: string) => `No longer ${status}`,
};

export const CHRONICLE = { title: "Chronicle", unfold: "Show the whole chronicle" };
