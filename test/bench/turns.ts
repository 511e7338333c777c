import { createGame } from "../../shared/engine/create.ts";
import { gameOptionsSchema } from "../../shared/rules/options.ts";
import { answersTo } from "../../shared/rules/turn/answer.ts";
import type { Tab } from "../server/tab.ts";
import { percentile } from "./percentile.ts";
import { freshSeed, startRig } from "./rig.ts";

/** Ends the turn, or takes a question's last answer. True if the next turn has opened. */
export async function oneKeyStep(tab: Tab): Promise<boolean> {
  const view = tab.view();
  const reply = await tab.send(
    view.me.question ? { type: "answer", choice: answersTo(view).at(-1) } : { type: "endTurn" },
  );
  if (!reply.ok) throw new Error(reply.message);
  return tab.view().board.turn > view.board.turn;
}

/** Ends each turn the instant that it opens, which leaves the rivals no time to think ahead. */
async function waitsOf(tab: Tab): Promise<number[]> {
  const waits = [];
  await tab.send({ type: "policy", steward: true });
  while (!tab.view().board.outcome) {
    const sent = performance.now();
    if (await oneKeyStep(tab)) waits.push(performance.now() - sent);
  }
  return waits;
}

export async function benchTurns({ games, rivals, ai, size }) {
  const rig = await startRig();
  const options = gameOptionsSchema.parse({ size, gods: [{ ai: null }, ...Array(rivals).fill({ ai })] });
  const waits = [];
  for (const id of rig.plantAll(Array.from({ length: games }, () => createGame(options, freshSeed(), freshSeed())))) {
    const [tab] = await rig.seat(id, 1);
    waits.push(...(await waitsOf(tab)));
    await tab.close();
  }
  const sorted = waits.toSorted((a, b) => a - b);
  const [medianMs, p95Ms, slowestMs] = [0.5, 0.95, 1].map((share) => Math.round(percentile(sorted, share)));
  return { games, rivals, ai, size, turns: waits.length, medianMs, p95Ms, slowestMs };
}
