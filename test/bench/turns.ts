import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { createGame } from "../../shared/engine/create.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";
import { openTab, type Tab } from "../server/tab.ts";
import { newGuest, startServer } from "../support/server.ts";

const fresh = () => randomBytes(16).toString("hex");

/** Ends each turn the instant that it opens, which leaves the rivals no time to think ahead. */
async function waitsOf(tab: Tab): Promise<number[]> {
  const waits = [];
  await tab.send({ type: "policy", steward: true });
  while (!tab.view().board.outcome) {
    const view = tab.view();
    const sent = performance.now();
    const reply = await tab.send(
      view.me.question ? { type: "answer", choice: answersTo(view).at(-1) } : { type: "endTurn" },
    );
    if (!reply.ok) throw new Error(reply.message);
    if (tab.view().board.turn > view.board.turn) waits.push(performance.now() - sent);
  }
  return waits;
}

export async function benchTurns({ games, rivals, ai, size }) {
  const server = await startServer({ flags: ["--rate-scale", "10000"] });
  process.on("exit", () => rmSync(server.data, { recursive: true, force: true }));
  const options = gameOptionsSchema.parse({ size, gods: [{ ai: null }, ...Array(rivals).fill({ ai })] });
  const waits = [];
  for (let game = 0; game < games; game++) {
    const guest = newGuest();
    const tab = await openTab(server, guest, server.plant(createGame(options, fresh(), fresh()), guest));
    waits.push(...(await waitsOf(tab)));
    await tab.close();
  }
  const sorted = waits.toSorted((a, b) => a - b);
  const percentile = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    games,
    rivals,
    ai,
    size,
    turns: waits.length,
    medianMs: percentile(0.5),
    p95Ms: percentile(0.95),
    slowestMs: percentile(1),
  };
}
