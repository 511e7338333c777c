import type { Creature } from "../../../../shared/content/fabula/creature.ts";
import type { HeroDesign } from "../../../../shared/content/fabula/presets.ts";
import type { SkillId } from "../../../../shared/content/fabula/skills.ts";
import { chooseInConflict, startConflict } from "../../../../shared/resolvers/fabula/conflict.ts";
import { conflictMenus } from "../../../../shared/resolvers/fabula/menus.ts";
import type { Act, ConflictChoice } from "../../../../shared/resolvers/fabula/schema.ts";
import { combatantIn } from "../../../../shared/resolvers/fabula/stats.ts";
import type { ConflictDice } from "../../../../shared/resolvers/fabula/types.ts";
import { conflictView } from "../../../../shared/resolvers/fabula/view.ts";
import { draftSheet } from "../../../../shared/rules/hero/build.ts";
import { creatureParticipant } from "../../../../shared/rules/hero/foes.ts";
import { FOUR_TRIBESMEN } from "../../../../shared/rules/hero/odds.ts";
import { heroParticipant } from "../../../../shared/rules/hero/participant.ts";
import { warbandParticipant } from "../../../../shared/rules/hero/warband.ts";
import type { Participant } from "../../../../shared/vocabulary/fabula/participants.ts";
import {
  type ConflictSettings,
  type Objective,
  type Scene,
  STANDARD_SETTINGS,
} from "../../../../shared/vocabulary/fabula/scene.ts";

const EIGHTS = { dexterity: 8, insight: 8, might: 8, willpower: 8 };

/** All d8s and a cestus (High Roll + 6), unless the design says otherwise. */
export const sheetWith = (skills: SkillId[], design: Partial<HeroDesign> = {}) =>
  draftSheet({
    name: "Ada",
    icon: "archer",
    identity: "Tester",
    theme: "Doubt",
    origin: "Here",
    attributes: EIGHTS,
    skills,
    arcana: [],
    gear: ["cestus"],
    ...design,
  });

/** 100 HP and MP and no Fabula Points, so that a miss does not pause. */
export const hero = (skills: SkillId[] = [], design: Partial<HeroDesign> = {}, more: Partial<Participant> = {}) => ({
  ...heroParticipant(sheetWith(skills, design)),
  hp: 100,
  maxHp: 100,
  mp: 100,
  maxMp: 100,
  points: 0,
  ...more,
});

export const ally = (more: Partial<Participant> = {}) => ({
  ...warbandParticipant(FOUR_TRIBESMEN, "ally"),
  attributes: EIGHTS,
  hp: 100,
  maxHp: 100,
  ...more,
});

/** All d8s, 100 HP, both defences 8, and High Roll + 5 with Bite or Spit. */
export function foe(creature: Partial<Creature> = {}, more: Partial<Participant> = {}): Participant {
  const attributes = ["dexterity", "might"] as const;
  const dummy: Creature = {
    name: "Dummy",
    text: "",
    icon: "slime",
    terrains: [],
    species: "monster",
    level: 5,
    rank: "soldier",
    dice: [8, 8, 8, 8],
    hp: 50,
    force: 0,
    affinities: {},
    attacks: [
      { name: "Bite", attributes },
      { name: "Spit", attributes, reach: "ranged" },
    ],
    ...creature,
  };
  return { ...creatureParticipant(dummy, "dummy", "foe"), ...more };
}

export const objective = (more: Partial<Objective> = {}): Objective => ({
  name: "Seal",
  text: "Seal it.",
  owner: "heroes",
  size: 6,
  difficulty: 10,
  tick: 0,
  payoff: "victory",
  approaches: [{ name: "Push", attributes: ["might", "might"] }],
  ...more,
});

export interface Layout {
  heroes?: Participant[];
  foes?: Participant[];
  scene?: Partial<Scene>;
  settings?: Partial<ConflictSettings>;
  power?: number;
  /** The first faces rolled, which are for initiative. */
  opening?: number[];
}

/** A conflict with loaded d8s: they show the faces given, and after those 4 and 5 by turns. */
export function table({ heroes = [hero()], foes = [foe()], scene, settings, power = 0, opening = [] }: Layout = {}) {
  let faces = [...opening];
  let rolled = 0;
  const dice: ConflictDice = () => () => ((faces.shift() ?? 4 + (rolled++ % 2)) - 0.5) / 8;
  const conflict = startConflict(
    {
      heroes,
      foes,
      power: [power],
      lore: {},
      settings: { ...STANDARD_SETTINGS, ...settings },
      scene: {
        level: 1,
        hinder: ["dexterity", "insight"],
        objectives: [],
        opportunities: [],
        ambusher: null,
        ...scene,
      },
    },
    dice,
  );
  const attempt = (choice: ConflictChoice, ...next: number[]) => {
    faces = next;
    rolled = 0;
    return chooseInConflict(conflict, conflict.prompt?.side ?? "heroes", choice, dice);
  };
  const choose = (choice: ConflictChoice, ...next: number[]) => {
    const ruling = attempt(choice, ...next);
    if (!ruling.ok) throw new Error(ruling.reason);
  };
  const who = (id: string) => combatantIn(conflict, id);
  const act = (actor: string, move: string, targets: string[] = [], next: number[] = [], more: Partial<Act> = {}) =>
    choose({ kind: "act", actor, move, targets, ...more }, ...next);
  /** Hands someone a turn out of order, with turns to spare so that the round goes on. */
  const giveTurn = (actor: string) => {
    who(actor).turnsLeft = 9;
    conflict.prompt = { kind: "turn", side: who(actor).side, ready: [actor] };
  };
  const play: typeof act = (actor, ...rest) => {
    giveTurn(actor);
    act(actor, ...rest);
  };
  const view = () => conflictView(conflict);
  const menuFor = (actor: string, move: string) => {
    giveTurn(actor);
    return conflictMenus(conflictView(conflict, who(actor).side))
      .flatMap(({ groups }) => groups.flatMap(({ actions }) => actions))
      .find((action) => action.move === move);
  };
  const lost = (id: string) => who(id).maxHp - who(id).hp;
  return { conflict, dice, attempt, choose, act, play, giveTurn, who, view, menuFor, lost };
}
