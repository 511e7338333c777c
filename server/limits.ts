/** All far above real use. `serve --rate-scale` multiplies the rates. */
export const RATES = {
  messagesPerSocketPerSecond: 200,
  messagesPerAddressPerSecond: 1000,
  workMsPerAddressPerSecond: 250,
  socketsPerAddress: 512,
  chatLinesPerMemberPerMinute: 60,
  requestsPerAddressPerMinute: 1200,
  newGamesPerAddressPerMinute: 120,
  newGamesPerAddressPerDay: 2000,
  importsPerAddressPerMinute: 10,
  historiesPerAddressPerMinute: 120,
} as const;

/** A longer message counts against the rates as several. */
export const BYTES_PER_MESSAGE = 16 * 1024;
/** How much of the main thread's time an address can save up, and how long one order or close may take. */
export const WORK_BURST_MS = 5000;
export const LONGEST_TASK_MS = 2000;
export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_GAMES_PER_GUEST = 500;
/** For each member of a game, and for all its spectators together. */
export const MAX_SOCKETS_PER_VIEWER = 64;
/** What may wait to be sent to a socket that has stopped reading. */
export const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
/** A socket that sends this many times its allowance is closed. */
export const FLOOD_TIMES = 10;
export const MAX_ORDERS_PER_MEMBER_PER_TURN = 20_000;
export const MAX_DEVICES_PER_MEMBER = 16;
export const MAX_PUSHES_PER_GUEST = 4;
/** How many of each a hall remembers. */
export const KEPT = { notices: 50, chatLines: 200, barredGuests: 200 } as const;
/** Stops an AI that would never end its turn. */
export const MAX_AI_MOVES_PER_TURN = 10_000;
