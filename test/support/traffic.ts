import type { Page } from "playwright-core";

/** Keeps every address that a page or its workers ask for, and every error that they report. */
export function watchTraffic(page: Page, origin: string) {
  const files = new Set<string>();
  const foreign: string[] = [];
  const errors: string[] = [];
  const isOurs = (url: string) => new URL(url).host === new URL(origin).host;
  page.context().on("request", (request) => {
    const url = request.url();
    if (/^(data|blob):/.test(url)) return;
    if (!isOurs(url)) foreign.push(url);
    else if (request.method() === "GET" && !url.includes("/api/")) files.add(url);
  });
  page.on("websocket", (socket) => isOurs(socket.url()) || foreign.push(socket.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  /** The files so far, in thousands of bytes as the server sends them. */
  async function kilobytes(encoding: "br" | "gzip"): Promise<number> {
    let bytes = 0;
    for (const url of files) {
      const response = await fetch(url, { headers: { "Accept-Encoding": encoding } });
      const body = await response.arrayBuffer();
      bytes += Number(response.headers.get("Content-Length") ?? body.byteLength);
    }
    return Math.round(bytes / 1000);
  }

  return { foreign, errors, kilobytes };
}
