import type { ApiError } from "../../shared/model/protocol.ts";

const TIMEOUT_MS = 15_000;
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

/** Its message is fit to show a player. */
export class RequestError extends Error {
  constructor(
    message: string,
    /** The server has said no, and would say so again. */
    readonly isFinal: boolean,
  ) {
    super(message);
  }
}

export async function request<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`${location.origin}/api${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // An answer that is not JSON comes from a proxy whose server is down.
    if (response.status !== 204) answer = await response.json();
  } catch {
    throw new RequestError(UNREACHABLE, false);
  }
  if (response.ok) return answer as Answer;
  throw new RequestError((answer as ApiError).message, response.status < 500 && response.status !== 429);
}

export const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`;
