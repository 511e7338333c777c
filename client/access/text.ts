import { people } from "../text/words.ts";

export const SPOKEN = {
  bearing(east: number, south: number): string {
    const steps = [
      east !== 0 && `${Math.abs(east)} ${east > 0 ? "east" : "west"}`,
      south !== 0 && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`,
    ].filter(Boolean);
    return steps.length > 0 ? `${steps.join(", ")} of home` : "home";
  },
  age: (age: string, xp: number) => `${age}, ${xp} xp`,
  people: (count: number, life: number) => `${people(count)}, of ${life} at most`,
  power: (power: number) => `${power} Power`,
  crew: (party: string, job: string, workers: number) => `${party && `${party}, `}${job}: ${people(workers)}`,
  idle: (count: number) => (count > 0 ? `${people(count)} idle` : "Nobody idle"),
  project: (building: string, progress: number) => `${building} ${progress}% built`,
  party: (name: string, at: string, goal: string | null) => `${name} at ${at}${goal ? `, bound for ${goal}` : ""}`,
  study: (field: string) => `Studying ${field}`,
  chosen: (party: string) => `${party} is chosen.`,
  choosable: "Enter takes this hex",
  unchoosable: "N finds a hex that you can take",
  lessonKey: "Press G to go on",
};

export type KeyGroups = Record<string, string[][]>;

const IN_A_CONFLICT = [
  ["1 to 9", "Choose an action"],
  ["↑ ↓", "Choose its move"],
  ["← →", "Choose its target"],
  ["M, F", "Move, flee"],
  ["Enter", "Confirm, or skip ahead"],
];

const GOD_KEYS: KeyGroups = {
  "The turn": [
    ["Enter", "End the turn, if no button has the focus"],
    ["Shift Enter", "End the turn from anywhere"],
    ["A", "Take the advice"],
    ["R", "Roll the work, accept it, roll research"],
    ["Z", "Undo"],
    ["G", "Do as the lesson says, or go on"],
    ["S", "Have a screen reader say how things stand"],
  ],
  "The map": [
    ["Arrows", "Move the cursor"],
    ["N", "Go to the next place, or back with Shift"],
    ["P", "Choose the next party"],
    ["M", "March it to the cursor"],
    ["H", "Look at home"],
    ["+ and −", "Zoom"],
    ["Enter", "Take the glowing hex under the cursor"],
  ],
  "The panels": [
    ["1 to 6", "Open a phase; Tab then goes into it"],
    ["Space", "Go into the card under the map"],
    ["Arrows", "Go from button to button"],
    ["Esc", "Close, and return to the map"],
    ["E, C, F, T", "Hero, codex, chronicle, chat"],
    ["O", "Menu"],
  ],
  "In a conflict": [...IN_A_CONFLICT, ["Shift Enter", "Auto-resolve"]],
};

export const KEY_SHEET = {
  title: "Keys",
  opener: "Show the keys",
  done: "Done",
  god: GOD_KEYS,
  gm: {
    "The table": [
      ["/", "Search for something to spawn"],
      ["1 to 6", "Open a tool"],
      ["G", "Look at the next god"],
      ["V", "See as that god, or stop"],
      ["Shift Enter", "End the turn"],
      ["L, C, F, T", "Library, codex, chronicle, chat"],
    ],
    "The map": [
      ["Arrows", "Move the cursor"],
      ["Enter", "Place, move or paint at the cursor"],
      ["Esc", "Put back what you hold, or return to your own view"],
      ["+ and −", "Zoom"],
    ],
    "In a conflict": IN_A_CONFLICT,
  },
};
