import { BOAT_COST } from "../../content/tasks.ts";
import { addAll, addTo, combined, scaled, totalOf } from "../../kernel/counts.ts";
import type { Draft, View } from "../../model/game.ts";
import type { Crew, Roll } from "../../model/god.ts";
import type { Goods } from "../../vocabulary/goods.ts";
import { partyOf } from "../tribe/people.ts";
import { enterPhase } from "../tribe/phases.ts";
import { rollIntoTray, starsOf } from "../tribe/rolls.ts";
import { pay, storeOf } from "../tribe/stores.ts";
import { crewsOf } from "./crews.ts";
import { jobKey } from "./jobs.ts";
import { finishBuildings } from "./projects.ts";
import { crewPool, goodsIn, smelt, type Yield, yieldOf } from "./yields.ts";

export interface Labour {
  crew: Crew;
  made: Yield;
}

/** Goods by the id of the party whose pack they go into, or under null for the common stock. */
export type Takings = Map<number | null, Goods>;

/** Locks the assignments and rolls every crew's dice together. */
export function rollAllWork(draft: Draft): void {
  const { me } = draft;
  enterPhase(me, "work");
  draft.sealed = true;
  for (const crew of crewsOf(draft)) {
    const pool = crewPool(draft, crew);
    if (crew.task === "buildBoat") pay(me.stock, scaled(BOAT_COST, crew.workers));
    if (pool) rollIntoTray(draft, { kind: "work", crew }, pool, jobKey(crew), partyOf(me, crew.party)?.hex ?? 0);
    else me.thisTurn.hunts.push(crew);
  }
}

/** What the tray's work rolls make as they stand. A party that has died since brings nothing. */
export const labourIn = (view: View, tray: readonly Roll[] = view.me.tray): Labour[] =>
  tray.flatMap((roll) => {
    const crew = roll.purpose.kind === "work" && roll.purpose.crew;
    return crew && partyOf(view.me, crew.party) ? { crew, made: yieldOf(view, crew, starsOf(roll)) } : [];
  });

export function takingsOf(view: View, labours: readonly Labour[]): Takings {
  const atHome: Goods = {};
  const takings: Takings = new Map([[null, atHome]]);
  for (const { crew, made } of labours) {
    const key = partyOf(view.me, crew.party)?.away ? crew.party : null;
    takings.set(key, addAll(takings.get(key) ?? {}, goodsIn(made)));
  }
  addTo(atHome, "metal", smelt(view, combined(labours.map(({ made }) => made))));
  return takings;
}

export function settleWork(draft: Draft): void {
  const { me } = draft;
  const labours = labourIn(draft);
  for (const [id, gained] of takingsOf(draft, labours)) {
    const party = partyOf(me, id);
    addAll(storeOf(me, party), gained);
    const hex = party?.hex ?? me.settlements[0]?.hex ?? me.parties[0]?.hex;
    if (hex !== undefined && totalOf(gained) !== 0) me.journal.push({ kind: "worked", hex, gained });
  }
  for (const { crew, made } of labours) {
    const party = partyOf(me, crew.party);
    const project = me.projects.find(({ id }) => crew.task === "build" && id === crew.target);
    if (project) project.progress = Math.min(100, project.progress + (made.progress ?? 0));
    if (crew.task === "cutWood" && party?.away && made.wood) party.laden = true;
    if (made.herd && typeof crew.target === "number")
      me.thisTurn.herdsTamed.push({ site: crew.target, party: crew.party });
    if (crew.task === "buildBoat") {
      const built = made.boats ?? 0;
      me.boats += built;
      me.journal.push({ kind: "boats", hex: crew.hex, built, sunk: crew.workers - built });
    }
  }
  for (const { id, hex, kind, progress } of me.projects) {
    const wasWorkedOn = labours.some(({ crew }) => crew.task === "build" && crew.target === id);
    if (wasWorkedOn && progress < 100) me.journal.push({ kind: "building", hex, building: kind, progress });
  }
  finishBuildings(me);
  enterPhase(me, "upkeep");
}
