const sameDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const otherDay = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export const CHAT = {
  title: "Chat",
  open: (unread: number) => (unread > 0 ? `Chat, ${unread} unread` : "Chat"),
  threads: "Talk to",
  everyone: "Everyone",
  unread: (count: number) => `${count} unread`,
  log: "Messages",
  field: (name?: string) => (name ? `Message to ${name}` : "Message to everyone"),
  send: "Send",
  nothingToSend: "Write a message first.",
  empty: (name?: string) => (name ? `Only you and ${name} can read this.` : "Nobody has spoken yet."),
  spectating: "Spectators see the news, but not the talk.",
  heard: (name: string, text: string, isPrivate: boolean) => `${name}${isPrivate ? ", in private" : ""}: ${text}`,
  when: (at: number) => (new Date(at).toDateString() === new Date().toDateString() ? sameDay : otherDay).format(at),
};

export const PINS = {
  title: "Pins",
  add: "Pin",
  addTip: "Mark this hex with a few words, for yourself or for everyone.",
  change: "Change",
  words: "The pin's words",
  example: "Meet here",
  needsWords: "Give the pin a few words first.",
  share: "Everyone sees it",
  place: "Place the pin",
  by: (name: string, isShared: boolean) => (isShared ? `Pinned by ${name}` : "Only you see this pin"),
  show: "Show",
  showPin: (text: string) => `Show the pin: ${text}`,
  remove: "Remove",
  removePin: (text: string) => `Remove the pin: ${text}`,
  none: "No pins yet. Choose a hex on the map, and press Pin.",
  placed: (name: string, text: string) => `${name} pinned “${text}” on the map.`,
};
