// Loaded into the measured server before its own code. It answers any IPC message with the process's counters.
import { subscribe } from "node:diagnostics_channel";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const open = new Set();
  let closedBytes = 0;
  subscribe("net.server.socket", ({ socket }) => {
    open.add(socket);
    socket.once("close", () => {
      closedBytes += socket.bytesWritten;
      open.delete(socket);
    });
  });
  process.on("disconnect", () => process.exit());
  process.on("message", (request) => {
    if (request === "collect") globalThis.gc();
    const { user, system } = process.cpuUsage();
    const bytes = [...open].reduce((sum, socket) => sum + socket.bytesWritten, closedBytes);
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuMicros: user + system, bytes, rss, heapUsed });
  });
}
