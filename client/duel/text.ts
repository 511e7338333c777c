import { DUEL_ABILITIES } from "../../shared/content/duels/abilities.ts";
import { PATTERNS } from "../../shared/content/duels/arms.ts";
import { DUELLISTS, type DuellistDesign } from "../../shared/content/duels/duellists.ts";
import { SPECIES_TRAITS } from "../../shared/content/duels/species.ts";
import type { GameEvent } from "../../shared/model/events.ts";
import type { Mark } from "../../shared/resolvers/duel/types.ts";
import type { Armour, DuelTactic, Light, Poison, Shield } from "../../shared/vocabulary/duels.ts";
import type { Described } from "../../shared/vocabulary/effects.ts";
import { type Line, line } from "../text/lines.ts";
import { counted, waresText } from "../text/words.ts";

export const figure = (value: number): string => String(value).replace("-", "−");

export const DUEL = {
  enter: "Duel",
  hint: "Your first duel. Whoever stands higher on the phase track acts, and each move spends phases. To hit, Attack + a die − a die must reach the foe's Dodge.",
  stakes: (foe: string, kind: string, loss: string) =>
    `Against ${foe} (${kind}). A defeat costs ${loss || "only wounds"}.`,
  ranked: (kind: string, rank: number) => (rank === 0 ? kind : `${kind}, rank ${figure(rank)}`),
  track: "Phases",
  trackHint:
    "Each round starts from Speed and a die, and counts down. The higher count acts. Phases spent below 0 come off the next round.",
  round: (round: number, most: number) => `Round ${Math.max(1, round)} of ${most}`,
  atPhase: (name: string, phase: number) => `${name} is at phase ${phase}`,
  gaps: ["Blade to blade", "A dash apart", "Far apart"],
  lights: { day: "", dusk: "Dusk: −1 to hit", night: "Night: −2 to hit" } satisfies Record<Light, string>,
  moves: "Your move",
  defence: (blow: string) => `Meet the blow: ${blow}`,
  waiting: "The exchange",
  phases: (phases: number) => counted(phases, "phase"),
  toHit: "to hit",
  toBeHit: "to be hit",
  harm: (damage: string) => `about ${damage} damage`,
  major: (chance: string) => `${chance} major`,
  poisons: "poisons",
  needs: (value: number, needed: number, hasFortune: boolean) =>
    `To hit, ${value} + a die${hasFortune ? " + a Fortune die" : ""} − a die must reach ${needed}.`,
  breaksVow: (cost: number) => `Breaks your vow: −${cost} Fortune`,
  stand: "Stand firm",
  standHint: "Trust to your Dodge, and keep your phase.",
  dodge: "Dodge",
  dodgeHint: "Adds 3 to your Dodge against this blow, and 1 more with a fitting shield. Once a round.",
  luckyDodge: "Dodge, with Fortune",
  luckyDodgeHint: "Spends 1 Fortune to add a die as well.",
  spendFortune: (held: number, isSpent: boolean) =>
    isSpent ? `Spending 1 of ${held} Fortune` : `Add a Fortune die (${held} left)`,
  dice: "Dice",
  needed: (needed: number) => `needs ${needed}`,
  spoken: (who: string, total: number, needed: number) => `${who} rolled a total of ${total}, and needed ${needed}.`,
  standing: "To stay standing",
  verdicts: { blow: ["Miss", "Hit"], grit: ["Fails", "Stands"] },
  intervene: (cost: number, isBlow: boolean) => `Spend ${cost} Power to ${isBlow ? "hit" : "stand"}`,
  accept: (isBlow: boolean) => (isBlow ? "Let it miss" : "Fall"),
  skip: "Skip",
  log: "The telling",
};

export const foeKind = ({ base, rank = 0 }: DuellistDesign): string => DUEL.ranked(DUELLISTS[base].name, rank);

/** What a move does, where its figures and its ability's text do not say. */
export const MOVE_NOTES: Record<string, string> = {
  disarm: "No weapon, and −2 Dodge",
  mightyBlow: "knocks down",
  torrent: "again if it hits",
  leap: "lands clear",
  advance: "One step nearer",
  giveGround: "Step out of reach",
  recover: "Arm yourself again",
  parry: "+2 Dodge, but slower",
  lowerGuard: "Back to full speed",
  whirlwind: "Strike whoever comes",
  yield: "Lose, with no more wounds",
  ward: "Magery as Dodge",
  hallowedEdge: "+1 damage",
  mending: "Closes wounds",
};

export const SHEET = {
  attack: "Attack",
  attackHint: "Added to one die less another. The Outcome is how far that passes the foe's Dodge, and adds to damage.",
  magery: "Magery",
  dodge: "Dodge",
  dodgeHint: "What a blow must reach to hit.",
  damage: "Damage",
  damageHint: (weapon: string) => `Strength and weapon: ${weapon.toLowerCase()}. The Outcome is added.`,
  boltHint: (pattern: string) => `Of the pattern ${pattern}. The Outcome is added.`,
  toughness: "Tough",
  toughnessHint: "Toughness is taken off the damage of every blow.",
  speed: "Speed",
  speedHint: "With a die, it gives the phases of each round.",
  fortune: "Fortune",
  fortuneHint: "A point adds a die to an attack or a dodge. A debt is paid to the next foe.",
  wounds: "Wounds",
  stone: "Stone",
  woundsHint: (minor: readonly number[], major: number, brink: number) =>
    `At ${minor.join(", ")} wounds comes 1 Impairment each. A blow of ${major} or more is a major wound: 2 Impairment and 3 phases. From Impairment ${brink}, each wound calls for a roll to stay standing.`,
  beastHint: (points: number) => `It takes no Impairment, and falls at ${points} wounds.`,
  majors: (count: number) => `${count} major`,
  impaired: (by: number) => `Impairment ${by}`,
  impairedHint: "Taken off Attack, Dodge and the roll to stay standing.",
  poison: ({ potency, doses }: Poison): Described => ({
    name: "Poison",
    text: `A hit at close quarters leaves ${counted(doses, "dose")} of potency ${potency}.`,
  }),
  poisoned: "Poisoned",
  poisonHint: (potency: number, doses: number) =>
    `${counted(doses, "dose")} left, one at the end of each round: ${potency} and a closed roll, less Constitution.`,
  marks: {
    parrying: { name: "Parrying", text: DUEL_ABILITIES.greatParry.text },
    whirling: { name: "Whirling", text: DUEL_ABILITIES.whirlwind.text },
    disarmed: { name: "Disarmed", text: "−2 Dodge and no weapon's damage, until the weapon is taken up." },
    berserk: { name: "Berserk", text: SPECIES_TRAITS.rage.text },
    warded: { name: "Warded", text: PATTERNS.ward.text },
    edged: { name: "Hallowed", text: PATTERNS.hallowedEdge.text },
  } as Partial<Record<Mark, Described>>,
  armour: { none: "no armour", light: "light armour", heavy: "heavy armour" } satisfies Record<Armour, string>,
  shield: { none: "", small: "small shield", large: "large shield" } satisfies Record<Shield, string>,
};

export const PROWESS = {
  choose: "How your hero duels",
  chooseHint: "It follows from their class, and you may change it until their first duel.",
  progress: (checks: number, needed: number, next: string) =>
    checks >= needed
      ? `The next duel won brings ${next}.`
      : `${checks} of ${needed} checks towards ${next}. A duel gives up to 2, and each level 1.`,
  nextRank: (ability: string | undefined) => `+1 Attack and Dodge${ability ? `, and ${ability}` : ""}`,
  highest: "There is no higher rank.",
  healing: (points: number) => `Wounds heal by ${points} a turn. A major wound counts as 15, and heals first.`,
  patterns: "Prepared patterns",
  room: (used: number, capacity: number) => `${used} of ${capacity} Capacity`,
  size: (size: number) => `size ${size}`,
  prepare: "Prepare",
  release: "Release",
};

export const GAMES = {
  title: (bout: string) => `The games · ${bout}`,
  note: (bout: number, bouts: number) => `Bout ${bout} of ${bouts}. One a turn, until your champion is beaten.`,
  enter: "Enter",
};

export const CHAMPIONS = {
  label: "Settle raids by champions",
  never: "Never",
  tactics: { bold: "Boldly", measured: "With measure", wary: "Warily" } satisfies Record<DuelTactic, string>,
  off: "If both gods allow it, one duel settles a raid, and nobody else dies.",
  on: "If the other god allows it too, your hero or best fighter there duels for the spoils. Walls and numbers count for nothing.",
  manners: {
    bold: "Your champion will spend all Fortune on attack, and seldom dodge.",
    measured: "Your champion will keep a point of Fortune until hurt.",
    wary: "Your champion will spend Fortune on dodging and may yield: safer, but less likely to win.",
  } satisfies Record<DuelTactic, string>,
  instead: (who: string) => `If their god allows champions, a duel settles it instead. Yours is ${who}.`,
  subtitle: "A raid settled by champions",
  own: (name: string) => `Your ${name}`,
  theirs: (name: string) => `Their ${name}`,
};

export function championRaidLine(
  { attacker, defender, loot, duel, notes }: Extract<GameEvent, { kind: "championRaid" }>,
  seat: number,
  nameOf: (seat: number) => string,
): Line {
  const isOurs = attacker === seat;
  const hasWon = duel.ending?.loser === (isOurs ? 1 : 0);
  const rival = nameOf(isOurs ? defender : attacker);
  const raid = isOurs ? `Your raid on ${rival}` : `The raid of ${rival}`;
  const taken = Object.keys(loot).length > 0 ? `, and ${hasWon ? "you" : "they"} took ${waresText(loot)}` : "";
  const told = `${raid} was settled by champions. Yours ${hasWon ? "won" : "lost"}${taken}.`;
  return line(hasWon ? "good" : "bad", [told, ...notes].join(" "));
}
