import { BRONZE_AGE, CLASSICAL_AGE, VICTORY_XP } from "../../shared/content/ages.ts";
import { POWER_REFRESH_TURNS } from "../../shared/content/basics.ts";
import { isGuarded } from "../../shared/content/encounters.ts";
import { villainSites } from "../../shared/model/land.ts";
import { check } from "../../shared/rules/commands.ts";
import { isResearchOpen } from "../../shared/rules/research/progress.ts";
import { countBuildings, maxLife, maxPower, rulesOf } from "../../shared/rules/tribe/effects.ts";
import { populationOf } from "../../shared/rules/tribe/people.ts";
import { isPast } from "../../shared/rules/tribe/phases.ts";
import type { Lesson, Situation } from "./lesson.ts";

/** A smaller risk than this is the ordinary luck of the Stone Age, and no reason to stop the player. */
export const WORRYING_RISK = 0.25;

/** Shown inside the screen of their own kind, which covers the map. */
export const SCENE_HINTS: readonly Lesson[] = [
  { id: "conflict", isDue: ({ view }) => view.me.adventure !== null && !view.me.adventure.result },
  { id: "battle", isDue: ({ view }) => view.me.question?.kind === "fight" },
];

/** About what the player is looking at, or about a danger. They come before any other lesson. */
export const PROMPT_HINTS: readonly Lesson[] = [
  { id: "find", isDue: ({ site }) => site?.kind === "encounter" && !isGuarded(site.encounter) },
  { id: "lair", isDue: ({ site }) => site?.kind === "encounter" && isGuarded(site.encounter) },
  ...(["peril", "ordeal", "herd", "mammoth"] as const).map((id) => ({
    id,
    isDue: ({ site }: Situation) => site?.kind === id,
  })),
  { id: "movement", isDue: ({ view, tab }) => tab === "movement" && !isPast(view.me, "movement") },
  { id: "hunger", isDue: ({ view, risk }) => risk >= WORRYING_RISK && !isPast(view.me, "movement") },
];

function canSettle({ view }: Situation): boolean {
  const { parties, settlements } = view.me;
  const hex = parties[0]?.hex;
  return hex !== undefined && settlements.length === 0 && check(view, { type: "build", building: "village", hex }).ok;
}

const isPowerGoingToWaste = ({ view }: Situation) =>
  rulesOf(view).miracles && view.board.turn % POWER_REFRESH_TURNS === 0 && view.me.power >= maxPower(view.me);

/** Offered unasked, one a turn at most, the most pressing first. */
export const NEWS_HINTS: readonly Lesson[] = [
  {
    id: "lastTurns",
    isDue: ({ view }) => !view.board.outcome && view.board.standings.some(({ xp }) => xp >= VICTORY_XP),
  },
  { id: "offer", isDue: ({ view }) => view.offers.length > 0 },
  { id: "quest", isDue: ({ view }) => view.me.quests.some(({ state }) => state === "offered") },
  { id: "village", isDue: canSettle },
  { id: "bronze", isDue: ({ view }) => view.me.age >= BRONZE_AGE },
  { id: "wonder", isDue: ({ view }) => view.me.age >= CLASSICAL_AGE },
  { id: "research", isDue: ({ view }) => isResearchOpen(view) },
  { id: "market", isDue: ({ view }) => countBuildings(view.me, "market") > 0 },
  { id: "ford", isDue: ({ view }) => view.me.parties.some(({ march }) => march?.ford) },
  { id: "building", isDue: ({ view }) => view.me.projects.length > 0 },
  { id: "away", isDue: ({ view }) => view.me.parties.some(({ away }) => away) },
  { id: "rites", isDue: isPowerGoingToWaste },
  {
    id: "villain",
    isDue: ({ view }) => villainSites(view.atlas.sites).some(({ peril }) => peril.haunts === view.seat),
  },
  { id: "neighbours", isDue: ({ view }) => view.briefing.contacts.length > 0 },
  { id: "life", isDue: ({ view }) => populationOf(view.me) >= maxLife(view.me) },
  {
    id: "hero",
    isDue: ({ view }) => view.briefing.report.some(({ kind }) => kind === "conflict") && view.me.hero !== null,
  },
];
