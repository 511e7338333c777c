import { KEEN, STRONG } from "../../content/fabula/phrases.ts";
import {
  type ClockDesign,
  DESIGN_LIMITS,
  type DesignOf,
  type EncounterDesign,
  type FoeDesign,
  type RoomDesign,
} from "../../model/design.ts";
import { perilOf } from "../designs.ts";

/** What the composer starts from, and how a draft follows its edits. */

export type DesignKind = EncounterDesign["kind"];

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function blankRoom(): RoomDesign {
  const { name, text, foes, clocks, ambusher, reward } = perilOf([]);
  return { name, text, foes, clocks, ambusher, reward };
}

const common = { text: "", note: "", level: 1 } as const;

export const BLANK_APPROACH = { name: "Another way", action: "perceive", value: 9, tags: [], told: "" } as const;

export const BLANK_CHALLENGE = {
  text: "Something bars the way.",
  slip: "",
  approaches: [
    { ...BLANK_APPROACH, name: "Force it", action: "feat", tags: ["brawn", "arms"] },
    { ...BLANK_APPROACH, name: "Think it through", action: "reason", tags: ["lore", "craft"] },
    { ...BLANK_APPROACH, name: "Talk it round", action: "negotiate", tags: ["speech", "kin"] },
  ],
} as const;

export const BLANK_DESIGNS: { [Kind in DesignKind]: DesignOf<Kind> } = {
  peril: perilOf([]),
  dungeon: {
    kind: "dungeon",
    ...common,
    name: "A forgotten vault",
    rooms: [blankRoom()],
    danger: {
      name: "Something stirs",
      size: 6,
      foes: [{ kind: "creature", id: "barrowBones", count: 1, rank: null, stage: null }],
    },
    reward: { goods: { gold: 10 }, coins: 200 },
  },
  lair: { kind: "lair", ...common, name: "A den of beasts", beasts: { wolf: 3 }, reward: { goods: { food: 8 } } },
  find: { kind: "find", ...common, name: "A hidden cache", reward: { goods: { food: 5, wood: 5 } } },
  army: {
    kind: "army",
    ...common,
    name: "Godless raiders",
    race: "orc",
    units: { tribesman: 3 },
    reward: { goods: { food: 6, metal: 4 } },
  },
  duel: {
    kind: "duel",
    ...common,
    name: "A challenge",
    icon: "spartan",
    reward: { goods: { gold: 4 }, coins: 60 },
    foe: { base: "soldier", name: "The Stranger", rank: 0, fortune: 1 },
    tactic: "measured",
    light: "day",
    won: "",
    lost: "",
    loss: { goods: { food: 3 } },
  },
  trial: {
    kind: "trial",
    ...common,
    name: "A hard road",
    icon: "menhir",
    reward: { goods: { food: 6 }, coins: 60 },
    challenges: [BLANK_CHALLENGE],
    spare: 1,
    won: "",
    lost: "",
    loss: {},
    prize: {},
  },
};

const clock = { text: "", size: 6, difficulty: 10 };

export const BLANK_CLOCKS: Record<ClockDesign["owner"], ClockDesign> = {
  heroes: {
    ...clock,
    name: "Break through",
    owner: "heroes",
    approaches: [
      { name: "Force a way", attributes: STRONG },
      { name: "Find a gap", attributes: KEEN },
    ],
    tick: 0,
    payoff: "victory",
  },
  foes: {
    ...clock,
    name: "The roof gives way",
    owner: "foes",
    approaches: [{ name: "Shore it up", attributes: STRONG }],
    tick: 1,
    payoff: [{ kind: "damage", amount: 15, type: "earth" }],
  },
};

/** The name, level and reward follow the foes, each until the GM sets it. */
export function withFoes<Scene extends RoomDesign>(scene: Scene, foes: FoeDesign[]): Scene {
  const [was, now] = [perilOf(scene.foes), perilOf(foes)];
  return {
    ...scene,
    foes,
    ...(scene.name === was.name && { name: now.name }),
    ...(isSame(scene.reward, was.reward) && { reward: now.reward }),
    ...("level" in scene && scene.level === was.level && { level: now.level }),
  };
}

/** One more of a foe that is there already, or else a new line. */
export function addFoe(foes: readonly FoeDesign[], foe: FoeDesign): FoeDesign[] {
  const index = foes.findIndex((other) => isSame({ ...other, count: foe.count }, foe));
  const twin = foes[index];
  if (!twin) return [...foes, foe];
  return foes.with(index, { ...twin, count: Math.min(DESIGN_LIMITS.foes, twin.count + foe.count) });
}

/** `earlier` is the last draft of that kind, if any. What the GM has written goes along, and a peril is a first room. */
export function asKind(draft: EncounterDesign, kind: DesignKind, earlier?: EncounterDesign): EncounterDesign {
  const { name, text, note, level } = draft;
  const usualName = draft.kind === "peril" ? perilOf(draft.foes).name : BLANK_DESIGNS[draft.kind].name;
  const next = { ...(earlier ?? BLANK_DESIGNS[kind]), text, note, level, ...(name !== usualName && { name }) };
  if (earlier || next.kind !== "dungeon" || draft.kind !== "peril") return next;
  const { foes, clocks, ambusher, reward } = draft;
  return { ...next, rooms: [{ name: usualName, text: "", foes, clocks, ambusher, reward }] };
}
