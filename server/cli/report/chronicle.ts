import type { TemperamentId } from "../../../shared/content/temperaments.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { Game } from "../../../shared/model/game.ts";
import { buildingsOf, wondersOf } from "../../../shared/rules/tribe/effects.ts";
import { populationOf, unitsOf } from "../../../shared/rules/tribe/people.ts";

/** The turn after which the standings are compared with the result. */
export const MIDGAME_TURN = 15;

export const KINDS_USED = ["units", "buildings", "wonders", "technologies", "goals", "rites"] as const;
export type KindUsed = (typeof KINDS_USED)[number];

/** What one god began with, and did. */
export interface History {
  temperament: TemperamentId;
  life: number;
  midgameXp: number;
  deeds: { people: number; buildings: number; technologies: number; conflicts: number; raids: number; pacts: number };
  /** The ids of all that the god ever had. */
  used: Record<KindUsed, string[]>;
}

/** Follows a game from close to close. */
export class Chronicle {
  readonly histories: History[];

  constructor({ sections, world }: Game) {
    this.histories = sections.map(({ god }, seat) => ({
      temperament: world.board.standings[seat]?.temperament ?? "builder",
      life: god.life,
      midgameXp: 0,
      deeds: { people: 0, buildings: 0, technologies: 0, conflicts: 0, raids: 0, pacts: 0 },
      used: { units: [], buildings: [], wonders: [], technologies: [], goals: [], rites: [] },
    }));
  }

  note({ sections, world }: Game): void {
    for (const [seat, { god }] of sections.entries()) {
      const history = this.histories[seat];
      if (!history) continue;
      const { used, deeds } = history;
      const use = (kind: KindUsed, ids: readonly string[]) =>
        used[kind].push(...ids.filter((id) => !used[kind].includes(id)));
      if (world.board.turn <= MIDGAME_TURN + 1) history.midgameXp = god.xp;
      deeds.people = populationOf(god);
      deeds.buildings = buildingsOf(god).length;
      deeds.technologies = god.technologies.length;
      use("units", keysOf(unitsOf(god.parties)));
      use("wonders", wondersOf(god));
      use("technologies", god.technologies);
      use("goals", god.goals);
      for (const event of world.briefings[seat]?.report ?? []) {
        if (event.kind === "built") use("buildings", [event.building]);
        else if (event.kind === "founded") use("buildings", ["village"]);
        else if (event.kind === "wonder" && event.seat === seat) use("buildings", ["wonder"]);
        else if (event.kind === "ritual" || event.kind === "miracle") use("rites", [event.rite]);
        else if (event.kind === "conflict") deeds.conflicts++;
        else if ("attacker" in event && event.attacker === seat) deeds.raids++;
        else if (event.kind === "pact" && event.pact.seats.includes(seat)) deeds.pacts++;
      }
    }
  }
}
