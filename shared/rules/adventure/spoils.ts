import { SUCCESSOR_TURNS } from "../../content/adventure.ts";
import type { ConflictReward } from "../../content/fabula/encounter.ts";
import type { Units } from "../../content/units.ts";
import { totalOf } from "../../kernel/counts.ts";
import type { Draft } from "../../model/game.ts";
import type { God } from "../../model/god.ts";
import type { Adventure, AdventureResult, Delve, Hero, Venue } from "../../model/hero.ts";
import { pooledLore } from "../../resolvers/fabula/knowledge.ts";
import type { ConflictOutcome, Survivor } from "../../resolvers/fabula/outcome.ts";
import { clearSite, countEncounter } from "../encounters/sites.ts";
import { collect, dangerFrom, levelsEarned, sheetAfter } from "../hero/aftermath.ts";
import { casualtiesOf } from "../hero/warband.ts";
import { removePeople, travellerOf } from "../tribe/people.ts";
import { grant } from "../tribe/rewards.ts";
import { sendHeroHome } from "./company.ts";
import { boutOf, delveOf, describePeril, dungeonOf } from "./perils.ts";

/** One god's part in a conflict. */
export interface Part {
  party: number | null;
  /** The people who fought. */
  units: Units;
  /** How far through a dungeon it was fought. */
  delve: Delve;
  share(reward: ConflictReward): ConflictReward;
  allies: number[];
}

export const wholePart = (god: God, { party, site }: Adventure): Part => ({
  party,
  units: travellerOf(god, party)?.units ?? {},
  delve: delveOf(god, site),
  share: (reward) => reward,
  allies: [],
});

const championIn = ({ heroes }: ConflictOutcome) => heroes.find(({ role }) => role === "hero");
const villainIn = ({ foes }: ConflictOutcome) => foes.find(({ role }) => role === "villain");

/** What the end of a conflict means for one god. It changes nothing. */
export function resultOf(god: God, venue: Venue, outcome: ConflictOutcome, part: Part): AdventureResult {
  const { winner, how, heroes } = outcome;
  const warband = heroes.find(({ role }) => role === "warband");
  const champion = championIn(outcome);
  const { prizes, isCleared } = winner === "heroes" ? prizesAt(venue, part.delve) : { prizes: [], isCleared: false };
  const hasHero = champion !== undefined && champion.fate !== "sacrificed";
  const shares = prizes.map(part.share);
  return {
    winner,
    how,
    lost: warband ? casualtiesOf(part.units, warband) : {},
    rewards: hasHero ? shares : shares.map(peoplesShare),
    levels: isCleared && hasHero ? levelsEarned(outcome) : 0,
    fallen: god.hero && champion ? fallOf(god.hero, champion) : null,
    isCleared,
    villain: fateOfVillain(venue, outcome),
  };
}

/** Turns the end of a conflict into casualties, rewards and goals. */
export function settleConflict(draft: Draft, venue: Venue, outcome: ConflictOutcome, part: Part): AdventureResult {
  const { me } = draft;
  const { site, hex, peril, encounter } = venue;
  const result = resultOf(me, venue, outcome, part);
  const party = travellerOf(me, part.party);
  const champion = championIn(outcome);
  if (result.winner === "heroes" && peril.kind === "dungeon") advanceThrough(me, venue, outcome, part.delve);
  me.lore = pooledLore([me.lore, outcome.lore]);
  if (party && totalOf(result.lost) > 0) removePeople(me, [party], result.lost);
  for (const reward of result.rewards) grant(draft, reward, hex, travellerOf(me, part.party));
  if (result.isCleared) {
    me.delves = me.delves.filter((delve) => delve.site !== site);
    clearSite(draft, site);
    countEncounter(me, describePeril(peril).level);
  }
  if (me.hero && champion) afterConflict(draft, me.hero, champion, result);
  recordVillain(draft, venue, outcome, result.villain);
  me.journal.push({ kind: "conflict", hex, encounter, result, ...(part.allies.length > 0 && { allies: part.allies }) });
  return result;
}

/** Coins and gear need a hero to carry them off. */
export const peoplesShare = ({ coins: _coins, gear: _gear, ...share }: ConflictReward): ConflictReward => share;

export function deepen(god: God, site: number, { room = 0, danger = 0 }): void {
  const delve = delveOf(god, site);
  if (!god.delves.includes(delve)) god.delves.push(delve);
  delve.room += room;
  delve.danger += danger;
}

function prizesAt({ peril, encounter, isAmbush }: Venue, { room }: Delve) {
  const { reward } = boutOf(encounter);
  if (peril.kind !== "dungeon") return { prizes: [reward], isCleared: true };
  const dungeon = dungeonOf(peril);
  const isCleared = !isAmbush && room + 1 >= dungeon.rooms;
  return { prizes: isAmbush ? [] : isCleared ? [reward, dungeon.reward] : [reward], isCleared };
}

function advanceThrough(god: God, { site, isAmbush }: Venue, outcome: ConflictOutcome, { room, danger }: Delve): void {
  const after = isAmbush ? { room, danger: 0 } : { room: room + 1, danger: danger + dangerFrom(outcome) };
  const own = delveOf(god, site);
  // A god who joined late may have been further in already.
  if (after.room >= own.room) deepen(god, site, { room: after.room - own.room, danger: after.danger - own.danger });
}

function fallOf({ sheet: { name, coins } }: Hero, { fate }: Survivor): AdventureResult["fallen"] {
  if (fate === "sacrificed") return { name, fate, coinsLost: 0 };
  return fate === "surrendered" ? { name, fate, coinsLost: Math.floor(coins / 2) } : null;
}

function afterConflict({ me, board }: Draft, hero: Hero, champion: Survivor, result: AdventureResult): void {
  const { rewards, levels, fallen } = result;
  const sheet = sheetAfter(hero.sheet, champion);
  if (!sheet) {
    me.hero = null;
    me.sacrificed.push(hero.sheet.name);
    me.successorTurn = board.turn + SUCCESSOR_TURNS;
    return;
  }
  hero.sheet = rewards.reduce(collect, { ...sheet, coins: sheet.coins - (fallen?.coinsLost ?? 0) });
  hero.levelsOwed += levels;
  if (hero.bonding === "none") hero.bonding = "stirred";
  if (fallen) sendHeroHome(me, hero);
}

function fateOfVillain({ peril }: Venue, outcome: ConflictOutcome): AdventureResult["villain"] {
  const foe = villainIn(outcome);
  if (peril.kind !== "villain" || !foe || outcome.winner === "foes") return null;
  return foe.fate === "defeated" || foe.fate === "surrendered" ? "destroyed" : "escaped";
}

/** A Villain belongs to the whole world, so what befell it takes hold at the close. */
function recordVillain(
  { me, secrets }: Draft,
  { peril }: Venue,
  outcome: ConflictOutcome,
  fate: AdventureResult["villain"],
): void {
  const foe = villainIn(outcome);
  if (peril.kind !== "villain" || !foe) return;
  secrets.meetings.push({ villain: peril.villain, ultima: foe.points, hasAscended: foe.ascended, fate });
  if (!me.villainsMet.includes(peril.villain)) me.villainsMet.push(peril.villain);
}
