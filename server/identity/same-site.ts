import type { IncomingMessage } from "node:http";

/** Whether a browser sent this for another site's page. Scripts send neither header, and borrow nobody's cookie. */
export function isCrossSite({ headers }: IncomingMessage): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Browsers leave that header out on plain HTTP.
  const { origin, host } = headers;
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host);
}
