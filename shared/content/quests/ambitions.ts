import { CONDITIONS, type Response, type Source } from "../../vocabulary/trials.ts";
import { type ArtId, SPECIAL_ARTS } from "../trials/arts.ts";
import { ASPECTS, type AspectId } from "../trials/aspects.ts";
import { more, offering, type QuestScript, type QuestTask, stay } from "./script.ts";

/** A character goal. `tier` is the one that the Aspect will have. A cure comes by itself, with its Condition. */
export type Ambition =
  | { kind: "deepen"; aspect: AspectId; tier: number }
  | { kind: "outgrow"; aspect: AspectId; tier: number }
  | { kind: "master"; art: ArtId }
  | { kind: "favour"; response: Response }
  | { kind: "cure"; source: Source };

export const AMBITION_TURNS = 10;
export const CURE_TURNS = 2;

type Practice = (tier: number) => QuestTask;

const atHome: Practice = (tier) => stay("home", tier + 3);
const onTheRoad: Practice = (tier) => stay("away", tier + 1);
const inDanger: Practice = (tier) => more("encounters", Math.ceil(tier / 2));
const building: Practice = (tier) => more("buildings", Math.ceil(tier / 2));
const studying: Practice = (tier) => more("technologies", Math.ceil(tier / 2));
const feasting: Practice = (tier) => offering({ food: 4 * tier });

/** How each Aspect is earned. */
const PRACTICE: Record<AspectId, Practice> = {
  thePeople: feasting,
  homeFire: atHome,
  oldGhosts: (tier) => offering({ stone: 3 * tier }),
  thePack: (tier) => stay("forest", tier),
  weaponcraft: inDanger,
  beastLore: (tier) => stay("plains", tier + 1),
  heavyWork: building,
  handicraft: building,
  trickery: onTheRoad,
  herbcraft: (tier) => stay("forest", tier),
  oldTales: studying,
  singing: feasting,
  fairSpeech: atHome,
  spiritWays: (tier) => stay("hills", tier),
  watercraft: (tier) => stay("river", tier),
  woodcraft: onTheRoad,
  merciful: feasting,
  honest: atHome,
  dutiful: building,
  proud: inDanger,
  grasping: (tier) => offering({ gold: 2 * tier }),
  wary: onTheRoad,
  ruthless: inDanger,
  drowned: (tier) => stay("river", tier),
  haunted: inDanger,
};

function detailsOf(ambition: Ambition): Pick<QuestScript, "name" | "text" | "task"> & Partial<QuestScript> {
  switch (ambition.kind) {
    case "deepen": {
      const { aspect, tier } = ambition;
      const { name, text } = ASPECTS[aspect];
      return { name: `${name}, tier ${tier}`, text, task: PRACTICE[aspect](tier), prize: { aspect } };
    }
    case "outgrow": {
      const { name } = ASPECTS[ambition.aspect];
      return { name: `Outgrow ${name}`, text: "The Trigger loses a tier.", task: onTheRoad(ambition.tier + 1) };
    }
    case "master": {
      const { name, text } = SPECIAL_ARTS[ambition.art];
      return { name: `Master ${name}`, text, task: more("encounters", 2), prize: { art: ambition.art } };
    }
    case "favour":
      return {
        name: `Learn to ${ambition.response}`,
        text: "This Response swaps dice with the one above it.",
        task: onTheRoad(2),
      };
    case "cure":
      return {
        name: `No longer ${CONDITIONS[ambition.source]}`,
        text: "The Condition ends.",
        task: stay("home", CURE_TURNS),
        turns: null,
      };
  }
}

export const ambitionScript = (ambition: Ambition): QuestScript => ({
  turns: AMBITION_TURNS,
  prize: {},
  reward: {},
  loss: {},
  ...detailsOf(ambition),
});
