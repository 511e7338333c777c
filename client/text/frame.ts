import type { Phase } from "../../shared/model/god.ts";
import { counted, people } from "./words.ts";

export const PHASE_NAMES: Record<Phase, string> = {
  growth: "Growth",
  movement: "Movement",
  work: "Work",
  upkeep: "Upkeep",
  research: "Research",
  wonders: "Wonders",
};

export const FRAME = {
  loading: "Unrolling the map…",
  cannotOpen: "This game cannot be opened",
  toTitle: "Back to the title page",
  offline: "The connection is lost. Nothing you do counts until it is back. Trying again…",
  mapFailed: "The map could not be loaded. Reload the page to try again.",
  map: "World map. The arrow keys move a cursor over it. Press ? for all the keys.",
  minimap: "Minimap",
  godOf: (banner: string, race: string) => `God of the ${banner} ${race}`,
  turn: (turn: number) => `Turn ${turn}`,
  ofTurns: (last: number) => `of ${last}`,
  people: "People",
  peopleTip: (life: number) => `Your life, ${life}, is the most people you can recruit up to. Each eats 1 food a turn.`,
  power: "Power",
  powerTip: (turn: number) =>
    `After seeing a roll, spend 1 Power to add a star. Half of your most returns when turn ${turn} closes.`,
  nextTurn: "Expected by next turn",
  carried: (amount: number) => `${amount} on the road with your parties`,
  work: "Work",
  upkeep: "Upkeep",
  phases: "Phases of the turn",
  goalsTab: "Goals",
  shortPhase: { movement: "Move" } as Partial<Record<Phase, string>>,
  endTurn: "End turn",
  endTurnKey: "press",
  endTurnTip: "Plays the rest of the turn from your standing orders.",
  waiting: "Waiting for the others",
  showEnding: "See the ending",
  undo: "Undo",
  rollOn: {
    rollWork: ["Roll", "Marches, then rolls the work for you to see, so that you can bend the dice with Power. (R)"],
    acceptWork: ["Accept", "Takes the dice as they lie, and pays upkeep. (R)"],
    rollResearch: ["Study", "Rolls research for you to see. (R)"],
  },
  report: "Turn report",
  codex: "Codex",
  chronicle: "Chronicle",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  advisor: "Advisor",
  doIt: "Do it",
  rollToBend: "You have Power to bend the dice with.",
  seeDice: "See the dice",
  showMe: "Show me",
  fewer: (what: string) => `Fewer: ${what}`,
  more: (what: string) => `More: ${what}`,
  dice: (count: number) => counted(count, "die", "dice"),
  freeStars: (count: number) => counted(count, "free star"),
  starOdds: "Each die shows a star 1 time in 3.",
  free: "Free",
};

export const GOALS_TEXT = {
  title: "Age goals",
  progress: (xp: number, ceiling: number) => (xp > ceiling ? `${xp} xp` : `${xp} of ${ceiling} xp`),
  toNextAge: (ceiling: number, age: string) => `${ceiling} xp brings the ${age}.`,
  needsVillage: "You also need a village.",
  toVictory: (xp: number, turns: number) =>
    turns > 0 ? `${xp} xp starts the last ${turns} turns, and then the most xp wins.` : `${xp} xp wins.`,
  xp: (xp: number) => `+${xp} xp`,
  capped: (worth: number) => `It is worth ${worth}, but xp stops at the end of each age.`,
  decided: "The game is decided. Goals still pay, for glory.",
  met: "Met",
  due: "Pays at the close, if it still holds",
};

export const STANDINGS = {
  title: "Standings",
  xp: "xp",
  goals: "Goals met",
  wonders: "Wonders",
  you: "you",
  out: "Out of the game",
  line: (race: string, age: string) => `${race} · ${age.replace(" Age", "")}`,
};

export const GUARD = {
  title: "Before the turn ends",
  idle: (count: number) => `${people(count)} ${count === 1 ? "has" : "have"} no work.`,
  unbuilt: (building: string) => `Nobody is building the ${building}.`,
  risk: (chance: string) => `With these orders there is a ${chance} chance that someone starves or freezes.`,
  fix: "Assign them and go on",
  anyway: "Go on as it is",
  back: "Let me look",
};

export const MENU = {
  title: "Menu",
  advisor: "Show the advisor",
  saved: "Every move is saved as you make it. You can close this tab at any time.",
  leave: "Leave to the title page",
  resign: "Resign",
  resignTitle: "Give up this game?",
  resignText: "Your people will leave the world for good.",
  stay: "Keep playing",
};

export const ENDING = {
  victory: "Victory",
  defeat: "The fable is told",
  reasons: {
    xp: (name: string, turn: number) => `After ${turn} turns, the world belongs to ${name}.`,
    turnLimit: (name: string, turn: number) =>
      `The ${turn} turns have run out, and no god has come further than ${name}.`,
    lastStanding: (name: string) => `Of all the gods, only ${name} still has a people.`,
    abandoned: (name: string) => `Your people are gone, and the world goes on under ${name}.`,
  },
  playOn: "Play on",
  playOnTip: "Carry on in this world, with no turn limit.",
  lookAtMap: "Look at the map",
  newGame: "New game",
};
