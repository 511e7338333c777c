import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** A network between a client and the test's server, which can be made to fail. */
export async function startRelay(target: string) {
  const links: { near: Socket; far: Socket; isWebSocket: boolean }[] = [];
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.resetAndDestroy();
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    const link = { near, far, isWebSocket: false };
    links.push(link);
    near.once("data", (request) => (link.isWebSocket = /upgrade: websocket/i.test(String(request))));
    for (const socket of [near, far]) socket.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  function cut() {
    isCut = true;
    for (const { near } of links) near.destroy();
  }

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    cut,
    mend() {
      isCut = false;
    },
    /** The open WebSockets stay open, and lose what they carry. */
    silence(what: "replies" | "everything") {
      for (const { near, far } of links.filter(({ isWebSocket }) => isWebSocket)) {
        far.unpipe().resume();
        if (what === "everything") near.unpipe().resume();
      }
    },
    close() {
      cut();
      relay.close();
    },
  };
}
