import { counted } from "./words.ts";

export const COMPANY = {
  title: "Players",
  you: "you",
  host: "Host",
  gm: "GM",
  online: "Online",
  away: "Away",
  held: "AI holds the seat",
  bank: (time: string) => `${time} in the bank`,
  spectators: (count: number) => `${counted(count, "spectator")} watching`,
  message: (name: string) => `Message ${name}`,
  nudge: "Nudge",
  nudgeWhom: (name: string) => `Nudge ${name}`,
  nudgeTip: "Tells them that you are waiting, by notification if they have allowed it.",
  nudgedLately: (name: string, time: string) => `${name} has just been nudged. You can again in ${time}.`,
  nudged: (name: string) => `You nudged ${name}.`,
  waitingFor: "The turn waits for",
  notifyMe: "Notify me…",
  gmBusy: "Running the world",
  yourSeatHeld: "The AI is playing your seat until you return.",
  back: "I'm back",
  pausedBy: (name: string) => `${name} paused the timer. You can still play.`,
  reconnected: "Connected again.",
};

export const PLAYERS = {
  pages: { people: "People", links: "Links", pace: "Pace", alerts: "Alerts" },
  pagesLabel: "Pages",
  manage: "Manage",
  manageWhom: (name: string) => `Manage ${name}`,
  holdMine: "Let the AI hold my seat",
  holdMineTip: "The AI plays your turns, so that nobody waits. Opening the game, or any order, takes the seat back.",
  hold: "Hand the seat to the AI",
  holdTip: "The AI plays until they return.",
  alreadyHeld: "The AI holds this seat already.",
  handOver: "Make host",
  handOverTitle: (name: string) => `Make ${name} the host?`,
  handOverAsk: (name: string) => `${name} becomes the host, and only they can hand it back.`,
  reissue: "Reissue a lost link",
  reissueTitle: (name: string) => `Reissue ${name}'s link?`,
  reissueAsk: (name: string) =>
    `This makes a new link to ${name}'s seat, and their old links stop working. Everyone is told.`,
  reissued: (name: string) => `New seat link for ${name}`,
  reissuedNote: "Send it to them alone: whoever opens it can play the seat.",
  remove: "Remove",
  removeTitle: (name: string) => `Remove ${name}?`,
  removeAsk: (name: string, isGod: boolean) =>
    `${name} leaves this game for good${isGod ? ", and the AI takes the seat" : ""}.`,
};

export const LINKS = {
  title: "Links",
  kinds: {
    join: { name: "Invite link", note: "A latecomer who opens it takes over one of the AI's seats." },
    seat: {
      name: "My seat link",
      note: "Open it on another device to play there too. Keep it secret: whoever has it can play your seat.",
    },
    watch: { name: "Spectator link", note: "Spectators see only what is public, and none of the chat." },
    replay: { name: "Replay link", note: "Whoever has it sees the whole game and its seed, and none of the chat." },
  },
  latecomers: "Let latecomers join",
  noLatecomers: "The host has closed this game to latecomers.",
  show: "Show",
  hide: "Hide",
};

export const TIMER = {
  pause: "Pause the timer",
  resume: "Resume",
  noTimer: "No timer is running.",
  extend: (time: string) => `Add ${time}`,
  extendTip: "Gives everyone more time for this turn alone.",
  changeNote: "A change starts this turn's timer afresh, and refills every bank.",
};

export const FAREWELL = {
  resignText:
    "Your people will leave the world for good, and the others play on. You can stay to watch and talk. To step away for a while instead, let the AI hold your seat.",
  out: "You are out of the game",
  rematch: "Rematch",
  rematchTip: "Opens a new lobby for the same people, with the same settings.",
  rematchOpen: "A lobby is open for the next game.",
  joinRematch: "Join the rematch",
};
