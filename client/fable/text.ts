import type { Measure } from "../../shared/model/fable.ts";
import { FRAME } from "../text/frame.ts";
import { WELCOME } from "../text/title.ts";

export const FABLE = {
  title: (god: string) => `The Fable of ${god}`,
  sharedTitle: "The Fable of the Gods",
  chronicle: FRAME.chronicle,
  read: "Read the chronicle",
  writing: "The tellers are clearing their throats…",
  retry: "Try again",
  unfinished: "The rest is not yet told.",
  turn: (turn: number) => `Turn ${turn}`,
  goTo: (turn: number) => `Go to turn ${turn}`,
  keep: "Keep as a page",
  keepTip: "Saves one file that opens in any browser, and prints.",
  colophon: "A game of World's Fable",
  credits: WELCOME.credits,
  seed: (seed: string) => `Seed: ${seed}`,
  race: "The race for xp",
  replay: "Watch the replay",
  replayTip: "The whole map turn by turn, graphs for every god, and all that you never heard of.",
  again: "Play this world again",
  againTip: "A solo game on the same map and among the same gods, with new dice.",
  unveilTitle: "Lift the veil?",
  unveil: "This shows the whole map and its seed, so afterwards nobody can play on in this game.",
  unveilYes: "Lift it",
  unveilNo: "Not yet",
};

export const REPLAY = {
  cannotOpen: "This replay cannot be shown",
  map: "The world at this turn",
  beginning: "The beginning",
  scrubber: "Turn",
  play: "Play",
  pause: "Pause",
  back: "Turn before",
  on: "Next turn",
  pages: "Show",
  graphs: "Graphs",
  measure: "Measure",
  share: "Share",
  shareTitle: "Share this replay",
  link: "Replay link",
  openAt: (turn: number) => `Open at turn ${turn}`,
  shareNote: "Whoever has the link sees the whole game and its seed, and none of the chat.",
  lookAt: (god: string) => `Show ${god} on the map`,
  leave: "Title page",
  lateStart: (turn: number) => `This game kept no record of its map before turn ${turn}.`,
};

export const MEASURE_NAMES: Record<Measure, string> = {
  xp: "xp",
  people: "People",
  soldiers: "Soldiers",
  buildings: "Buildings",
  technologies: "Technologies",
  goods: "Goods",
  explored: "Hexes explored",
};

export const graphLabel = (measure: string, turn: number, figures: string[]): string =>
  `${measure} by turn. At turn ${turn}: ${figures.join(", ")}.`;
