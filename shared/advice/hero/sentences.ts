import { GEAR } from "../../content/fabula/gear.ts";
import { PRESETS } from "../../content/fabula/presets.ts";
import { SKILLS } from "../../content/fabula/skills.ts";
import { INVENTIONS } from "../../content/inventions.ts";
import { scriptOf } from "../../content/ordeals.ts";
import { RITES, type RiteId } from "../../content/rites.ts";
import { keysOf } from "../../kernel/counts.ts";
import type { Peril } from "../../model/hero.ts";
import type { GearChange } from "../../rules/adventure/outfit.ts";
import { describePeril } from "../../rules/adventure/perils.ts";
import type { HeroCare, HeroReason, QuestCare } from "../steps/step.ts";

/** What the advisor says of heroes. */

export const IN_CONFLICT =
  "Choose who acts and what they do: each choice shows its chance. Auto-resolve plays the rest for you.";

export const IN_ORDEAL = "Each choice shows its chance. Auto-resolve plays the rest for you.";

const CARE: Record<HeroCare, (hero: string) => string> = {
  tent: (hero) => `Pitch a tent first: ${hero} will fight far better after a rest.`,
  reunion: (hero) => `Bring ${hero} back to your people: a hero is safest with a warband.`,
  bond: (hero) => `Deepen ${hero}'s Bond with your people: a strong Bond can turn a miss into a hit.`,
  rally: (hero) => `Answer the rally with ${hero}: allies are safer together, and every hero gains the levels.`,
  games: (hero) => `Enter ${hero} for the Colosseum's games: each bout has a purse, and a defeat costs only wounds.`,
  grudge: (hero) => `Give ${hero} a Bond with the Villain: even a grudge can turn a miss into a hit.`,
};

const QUEST_CARE: Record<QuestCare, (name: string) => string> = {
  take: (name) => `Take the quest “${name}”: your people may well do it in passing.`,
  offer: (name) => `Make the offering for “${name}”: you can spare it.`,
  aspire: (name) => `Set the character goal “${name}”: your hero will do better in trials.`,
  mend: (name) => `Mend ${name}: a broken keepsake is no help in a trial.`,
};

const RITE_REASONS: Record<RiteId, string> = {
  blessHarvest: "all who look for food will find more, for two turns",
  singingStones: "your builders will get much further today",
  wakingDream: "your research will go faster for two turns",
  callHerd: "there is no herd nearby, and taming one earns xp",
  ward: "a rival's band is near, and it will keep raiders out",
  partWaters: "your band has a river to cross, and nobody will drown",
  shortenRoad: "your band has far to go, and will get there sooner",
  veil: "a stronger band is near your travellers, and it will not find them",
  greening: "your village has land that no farm will grow on",
  wildwood: "you have no forest in reach, and lumberjacks need one",
  upthrust: "your miners will roll one more die for good",
  farSight: "it shows land that nobody has seen yet",
};

const PRIZES: Record<Peril["kind"], string> = {
  conflict: "a win brings spoils and a level",
  dungeon: "every room holds spoils",
  villain: "a win halts the scheme and brings two levels",
};

const AFTER_CONFLICT: Record<string, string> = {
  onward: "Go on to the next room: your party is strong enough, and the best lies at the end.",
  tent: "Pitch a tent before the next room: your hero needs the rest, though the danger will grow.",
};

function quest({ hero, site, stage }: Extract<HeroReason, { kind: "quest" }>): string {
  const place = `“${(site.kind === "peril" ? describePeril(site.peril) : scriptOf(site.ordeal)).name}”`;
  const why =
    site.kind === "peril"
      ? `the odds are good, and ${PRIZES[site.peril.kind]}`
      : `the odds are better than even, and ${PRIZES.conflict}`;
  if (stage === "enter") return `Face ${place} with ${hero}: ${why}.`;
  if (stage === "march") return `Lead ${hero} and this party to ${place}: ${why}.`;
  return `Split off a warband to go with ${hero} to ${place}: ${why}.`;
}

function outfit(hero: string, change: GearChange): string {
  if (!("gear" in change)) return `Restock ${hero}'s inventory: it pays for potions and tents.`;
  const { name } = GEAR[change.gear];
  if (change.kind === "sell") return `Sell the spare ${name}: ${hero} has more use for the coins.`;
  return `${change.kind === "buy" ? "Buy" : "Equip"} the ${name}: ${hero} will fight better with it.`;
}

export function heroSentence(reason: HeroReason): string {
  switch (reason.kind) {
    case "quest":
      return quest(reason);
    case "questLog":
      return QUEST_CARE[reason.care](reason.name);
    case "hero":
      return CARE[reason.care](reason.hero);
    case "outfit":
      return outfit(reason.hero, reason.change);
    case "invent":
      return `Have your hero begin the ${INVENTIONS[reason.invention].name}. ${INVENTIONS[reason.invention].text}`;
    case "rite": {
      const deed = reason.by === "god" ? "Work the miracle" : "Have your hero work the ritual";
      return `${deed} ${RITES[reason.rite].name}: ${RITE_REASONS[reason.rite]}.`;
    }
  }
}

export const afterConflict = (choice: string): string =>
  AFTER_CONFLICT[choice] ?? "That is enough for one day. Return to the map: a night at home heals every wound.";

export function learn(choice: string): string {
  const id = keysOf(SKILLS).find((skill) => skill === choice.split(":")[0]);
  if (!id) return "Choose whichever you like.";
  const { name, discipline, world } = SKILLS[id];
  if (discipline) return `Learn ${name}: its rituals help your people's work, and cost you no Power.`;
  if (world?.projectSavings) return `Learn ${name}: it turns your hero's coins into inventions for your people.`;
  return `Learn ${name}: it builds on the way that your hero already fights.`;
}

export function chooseHeir(choice: string): string {
  const id = keysOf(PRESETS).find((preset) => preset === choice);
  return `Your people need a new hero. ${id ? PRESETS[id].name : "Any of these"} would serve them well.`;
}
