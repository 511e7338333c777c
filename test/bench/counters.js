// Loaded into the measured server before its own code. It answers any IPC message with the process's counters.
import { subscribe } from "node:diagnostics_channel";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const sockets = [];
  subscribe("net.server.socket", ({ socket }) => sockets.push(socket));
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    const bytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
    process.send({ cpuMicros: user + system, bytes, rss: process.memoryUsage.rss() });
  });
}
