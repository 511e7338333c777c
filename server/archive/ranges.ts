import { AGES } from "../../shared/content/ages.ts";
import { GOD_COUNT } from "../../shared/content/basics.ts";
import { BOUTS } from "../../shared/content/duels/games.ts";
import { QUEST_LIMITS } from "../../shared/content/quests/script.ts";
import type { Game } from "../../shared/model/game.ts";
import { NATURE_DICE, TRIAL_LIMITS } from "../../shared/vocabulary/trials.ts";
import { isOnMap } from "../../shared/world/terrain.ts";
import { byField, damaged, entryFor, type Field, type Path, visitFields } from "./fields.ts";

/** What each number in a game may be. The rules roll, build and search as much as these say, on the main thread. */

type Range = readonly [least: number, most: number];

const ANY: Range = [-10_000_000, 10_000_000];

const RANGES = byField<Range | "hex" | "seat">([
  ["hex hexes roads bridges starts march.to", "hex"],
  ["seat seats prey victim attacker defender allies patron outcome.winner", "seat"],
  ["offers.from offers.to replies.from words.to episodes.other", "seat"],
  ["tidings.hexes", ANY],
  ["banner colour", [0, GOD_COUNT.max - 1]],
  ["age", [0, AGES.length - 1]],
  ["board.turn", [1, ANY[1]]],
  ["stock.* pack.* give.* want.* escrow.* paid.* research.* deeds.* xp coins", [0, ANY[1]]],
  ["units.* workers orders.count boats siteQuota", [0, 2000]],
  ["power innatePower life stars steps free levelsOwed level", [0, 1000]],
  ["hp mp ip maxHp maxMp maxIp points fabula cost.*", [0, 100_000]],
  ["perks.* bonus", [-1000, 1000]],
  ["fighters.melee fighters.ranged thrown armies.initiative endurance medicine", [0, 100]],
  ["battle.turns round clocks objectives.size", [0, 100]],
  ["beasts.* dungeon.rooms calls.dice", [0, 100]],
  ["spare", [0, TRIAL_LIMITS.spare]],
  ["natures.*", [NATURE_DICE.least, NATURE_DICE.most]],
  ["hits.* aspects.* durability hones", [0, 10]],
  ["duellist.* magic.* weapon.* missile.* poison.* patterns.* foe.* prowess.rank", [-10, 40]],
  ["duellist.constitution duellist.will duellist.speed", [1, 40]],
  ["duellist.frailty", [0, 1]],
  ["fighters.phase", [-1000, 50]],
  ["duellist.fortune fighters.fortune prowess.fortune", [-1000, 40]],
  ["wounds.* stone.* prowess.checks games.season", [0, 100_000]],
  ["games.bout", [0, BOUTS - 1]],
  ["script.turns", [1, QUEST_LIMITS.turns]],
  ["turns turnsLeft", [-1, 20]],
  ["attributes.* sizes die", [2, 20]],
]);

/** A GM's designs have a schema of their own, and a gift is only a record, whose amounts may be below 0. */
const CHECKED_APART = ["undo", "what", "gift"];

export function checkRanges(root: unknown, start: Path, { world, sections }: Game): void {
  function visit(field: Field): void {
    const { value, path } = field;
    if (typeof value !== "number") return;
    const range = entryFor(RANGES, field) ?? ANY;
    if (range === "hex") {
      if (value !== (value | 0) || !isOnMap(world.land.terrain, value)) throw damaged(path, `${value} is off the map`);
      return;
    }
    const [least, most] = range === "seat" ? [0, sections.length - 1] : range;
    if (!Number.isInteger(value) || value < least || value > most)
      throw damaged(path, `must be a whole number from ${least} to ${most}, not ${value}`);
  }
  visitFields(root, start, visit, CHECKED_APART);
}
