import { counted, listOf } from "../../text/words.ts";

export const RUN = {
  title: "Conflicts",
  none: "No conflict is under way.",
  call: "Call gods to a conflict",
  open: "Open",
  play: "Play",
  watch: "Watch",
  begin: "Begin now",
  bringIn: "Bring in now",
  yourMove: "Your move",
  asks: (gods: string[]) => `${listOf(gods)} ${gods.length > 1 ? "ask" : "asks"} you something`,
  over: "Over. It pays as the turn closes.",
  byGm: "You play the foes",
  byGame: "The game plays the foes",
  alone: (god: string) => `${god}'s own conflict`,
  atTheDoor: (gods: string[]) => `${listOf(gods)} will go in as the turn closes.`,
  awaits: (name: string) => `${name} awaits you.`,
};

export const DESK = {
  take: "Take the foes",
  takeHint: "The conflict will stop for each of the foes' choices, and you make them.",
  stepInHint: "You play the foes from here on, with all your tools, and can call more gods in.",
  leave: "Leave to the game",
  leaveHint: "The game plays the foes until you take them back. Your tools still work.",
  watching: (god: string) => `${god} plays this conflict alone. You are watching.`,
  tools: "The GM's tools",
  tabs: { fighters: "Fighters", clocks: "Clocks", foes: "Reinforce", rolls: "Roll", pleas: "Requests", end: "End" },
  undo: "Undo",
  undoHint: (step: string) => `Take back: ${step} The same dice will come again.`,
  asideHint: "Go back to the table. The desk opens again when the conflict next needs you.",
  back: "Back to the table",
  elsewhere: (name: string) => `${name} awaits`,
  ended: { heroes: "The heroes win", foes: "The foes win", draw: "A draw" },
  pays: "It takes effect as the turn closes. Until then you can undo it.",
};

export const FIGHTER = {
  which: "Fighter",
  points: { hero: "Fabula", villain: "Ultima" },
  by: (amount: string, what: string) => `${amount} ${what}`,
  most: (most: number) => `of ${most}`,
  statuses: "Statuses",
  known: "The heroes know",
  allowed: "Study can show at most",
  tiers: { 0: "Nothing", 10: "Vitals", 13: "Defences", 16: "Moves" },
  turns: (left: number) => `${counted(left, "turn")} left this round`,
  deed: "What they do instead (the gods read it)",
  spend: "Spend a turn",
  spendHint: "For a special rule, or anything that no move covers.",
  sheet: (notes: number) => (notes > 0 ? `The sheet, with ${counted(notes, "note")}` : "The sheet"),
  facts: "All about them",
};

export const CLOCKS = {
  none: "There is no clock in this conflict.",
  fill: (name: string) => `Fill a section of ${name}`,
  empty: (name: string) => `Empty a section of ${name}`,
  remove: (name: string) => `Remove ${name}`,
  create: "A new clock",
  name: "Name of the clock",
  example: "The roof gives way",
  needsName: "Name the clock first.",
  owner: "Filled by",
  owners: { heroes: "The heroes", foes: "The foes" },
  size: "Sections",
  wins: "When full, it wins the conflict",
  ticks: "It fills by 1 as each round ends",
  make: "Start the clock",
  text: "The GM has set this clock going.",
  approaches: { force: "Force it", wits: "Outwit it" },
};

export const REINFORCE = {
  hint: "Call more gods, or choose a foe to bring it in. Newcomers act from the next round.",
  call: "Call more gods",
};

export const PLEAS = {
  none: "No god in this conflict has asked you anything.",
  kinds: { other: "tries something else", story: "spends a Fabula Point to alter the story" },
  answer: "Your answer",
  grant: "Grant",
  refuse: "Refuse",
  refuseHint: "Any Fabula Point that it cost goes back.",
  grantWith: (name: string) => `Grant, as ${name}'s turn`,
};

export const VERDICTS = {
  victory: "The heroes win, and are paid in full. A Villain who still stands gets away.",
  draw: "Both sides draw off with their wounds. Nobody is paid, and the peril stays.",
  defeat: "The heroes surrender: each gains 2 Fabula Points, loses half their coins and goes home.",
  end: (verdict: string) => `End in a ${verdict}`,
};

export const CALL = {
  where: "Where",
  noPeril: "There is no peril on the map. Place one first.",
  who: "Who",
  terms:
    "The called fight at once, from wherever they stand. They are held until the close of the turn in which it ends.",
  brings: (god: string) => `Who fights for ${god}`,
  site: (name: string, level: number, god: string, hexes: number) =>
    `${name} (level ${level}, ${counted(hexes, "hex", "hexes")} from ${god})`,
  heroAlone: (hero: string) => `${hero} alone`,
  party: (hero: string | undefined, people: string, hexes: number) =>
    `${hero ? `${hero} and ` : ""}${people}, ${counted(hexes, "hex", "hexes")} away`,
  ai: "AI",
  takesFoes: "I play the foes",
  begin: "Begin the conflict",
  join: "Bring them in",
};
