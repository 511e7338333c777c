/** The words of the first page, which loads no others. */

export const WELCOME = {
  name: "World's Fable",
  tagline: "Be the god of a people. Lead them from a campfire to an age of wonders, on dice that you can bend.",
  install: "Install the app",
  playSolo: "Play solo",
  playSoloHint: "No account. Learn as you play, against three rival gods.",
  customGame: "Custom game",
  daily: "World of the day",
  dailyHint: "The same map and peoples for everybody, until midnight UTC.",
  host: "Host a game",
  runAsGm: "Run a game as GM",
  friendsHint: "By link or on one screen; live, or a turn a day.",
  codex: "Read the codex",
  library: "GM's library",
  credits: "Symbols from game-icons.net, CC BY 3.0",
};

export const OMEN = {
  label: "A taste of the game",
  before: { title: "One star short", text: "The deer is getting away, and your hunters look to the sky." },
  after: { title: "The spear flies true", text: "Tonight they feast, and tell the first tale of you." },
  bend: "Bend the dice",
  again: "Turn back time",
};
