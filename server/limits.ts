/** All far above real use. `serve --rate-scale` multiplies the rates. */
export const RATES = {
  messagesPerSocketPerSecond: 200,
  requestsPerAddressPerMinute: 1200,
  newGamesPerAddressPerMinute: 120,
} as const;

export const MAX_BODY_BYTES = 16 * 1024;
export const MAX_GAMES_PER_GUEST = 500;
export const MAX_SOCKETS_PER_GAME = 64;
/** Stops an AI that would never end its turn. */
export const MAX_AI_MOVES_PER_TURN = 10_000;
