import { SUCCESSOR_TURNS } from "../../content/adventure.ts";
import { DUNGEONS } from "../../content/fabula/dungeons.ts";
import type { ConflictReward } from "../../content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS } from "../../content/fabula/encounters.ts";
import type { Draft } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import type { Adventure, AdventureResult, Hero } from "../../model/hero.ts";
import type { ConflictOutcome, Survivor } from "../../resolvers/fabula/outcome.ts";
import { clearSite, countEncounter } from "../encounters/sites.ts";
import { collect, dangerFrom, levelsEarned, sheetAfter } from "../hero/aftermath.ts";
import { casualtiesOf } from "../hero/warband.ts";
import { removePeople, travellerOf } from "../tribe/people.ts";
import { grant } from "../tribe/rewards.ts";
import { sendHeroHome } from "./company.ts";
import { delveOf, describePeril } from "./perils.ts";

/** Turns the end of a conflict into casualties, rewards and goals. */
export function settleConflict(draft: Draft, adventure: Adventure, outcome: ConflictOutcome): AdventureResult {
  const { me } = draft;
  const { winner, how, heroes } = outcome;
  const party = travellerOf(me, adventure.party);
  const warband = heroes.find(({ role }) => role === "warband");
  const champion = heroes.find(({ role }) => role === "hero");
  const lost = party && warband ? casualtiesOf(party.units, warband) : {};
  const { prizes, isCleared } =
    winner === "heroes" ? advanceThrough(me, adventure, outcome) : { prizes: [], isCleared: false };
  const hasHero = champion !== undefined && champion.fate !== "sacrificed";
  const rewards = hasHero ? prizes : prizes.map(peoplesShare);
  const levels = isCleared && hasHero ? levelsEarned(outcome) : 0;
  Object.assign(me.lore, outcome.lore);
  if (party && warband) removePeople(me, [party], lost);
  for (const reward of rewards) grant(draft, reward, adventure.hex, travellerOf(me, adventure.party));
  if (isCleared) {
    clearSite(draft, adventure.site);
    countEncounter(me, describePeril(adventure.peril).level);
  }
  const fallen = me.hero && champion ? afterConflict(draft, me.hero, champion, rewards, levels) : null;
  const result = {
    winner,
    how,
    lost,
    rewards,
    levels,
    fallen,
    isCleared,
    villain: recordVillain(draft, adventure, outcome),
  };
  me.journal.push({ kind: "conflict", hex: adventure.hex, encounter: adventure.encounter, result });
  return result;
}

/** Coins and gear need a hero to carry them off. */
const peoplesShare = ({ coins: _coins, gear: _gear, ...share }: ConflictReward): ConflictReward => share;

export function deepen(god: God, site: number, { room = 0, danger = 0 }): void {
  const delve = delveOf(god, site);
  if (!god.delves.includes(delve)) god.delves.push(delve);
  delve.room += room;
  delve.danger += danger;
}

function advanceThrough(god: God, { peril, site, encounter, isAmbush }: Adventure, outcome: ConflictOutcome) {
  const { reward } = CONFLICT_ENCOUNTERS[encounter];
  if (peril.kind !== "dungeon") return { prizes: [reward], isCleared: true };
  const dungeon = DUNGEONS[peril.dungeon];
  deepen(god, site, isAmbush ? { danger: -delveOf(god, site).danger } : { room: 1, danger: dangerFrom(outcome) });
  const isCleared = delveOf(god, site).room === dungeon.rooms.length;
  if (isCleared) god.delves = god.delves.filter((delve) => delve.site !== site);
  return { prizes: isAmbush ? [] : isCleared ? [reward, dungeon.reward] : [reward], isCleared };
}

function afterConflict(
  { me, board }: Draft,
  hero: Hero,
  champion: Survivor,
  rewards: ConflictReward[],
  levels: number,
): AdventureResult["fallen"] {
  const { name, coins } = hero.sheet;
  const sheet = sheetAfter(hero.sheet, champion);
  if (!sheet) {
    me.hero = null;
    me.sacrificed.push(name);
    me.successorTurn = board.turn + SUCCESSOR_TURNS;
    return { name, fate: "sacrificed", coinsLost: 0 };
  }
  const hasSurrendered = champion.fate === "surrendered";
  const coinsLost = hasSurrendered ? Math.floor(coins / 2) : 0;
  hero.sheet = rewards.reduce(collect, { ...sheet, coins: coins - coinsLost });
  hero.levelsOwed += levels;
  if (hero.bonding === "none") hero.bonding = "stirred";
  if (!hasSurrendered) return null;
  sendHeroHome(me, hero);
  return { name, fate: "surrendered", coinsLost };
}

/** A Villain belongs to the whole world, so what befell it takes hold at the close. */
function recordVillain(
  { me, secrets }: Draft,
  { peril }: Adventure,
  { foes, winner }: ConflictOutcome,
): AdventureResult["villain"] {
  const foe = foes.find(({ role }) => role === "villain");
  if (peril.kind !== "villain" || !foe) return null;
  const isDown = foe.fate === "defeated" || foe.fate === "surrendered";
  const fate = winner === "foes" ? null : isDown ? "destroyed" : "escaped";
  secrets.meetings.push({ villain: peril.villain, ultima: foe.points, hasAscended: foe.ascended, fate });
  if (!me.villainsMet.includes(peril.villain)) me.villainsMet.push(peril.villain);
  return fate;
}
