import { ageAt, VICTORY_XP } from "../../shared/content/ages.ts";
import * as basics from "../../shared/content/basics.ts";
import { BUILDINGS } from "../../shared/content/buildings.ts";
import { BEASTS, ENCOUNTERS } from "../../shared/content/encounters.ts";
import { GOALS } from "../../shared/content/goals.ts";
import { RACES } from "../../shared/content/races.ts";
import { giftOf, goalXp, type RuleSet } from "../../shared/content/rule-sets.ts";
import { TASKS } from "../../shared/content/tasks.ts";
import { FIELDS, TECHNOLOGIES } from "../../shared/content/technologies.ts";
import { TERRAINS } from "../../shared/content/terrains.ts";
import { TRAITS } from "../../shared/content/traits.ts";
import { UNIT_IDS, UNITS } from "../../shared/content/units.ts";
import { WONDERS } from "../../shared/content/wonders.ts";
import { entriesOf, keysOf } from "../../shared/kernel/counts.ts";
import { recipesFor } from "../../shared/rules/growth/recruit.ts";
import {
  BUILDING_ICONS,
  ENCOUNTER_ICONS,
  FIELD_ICONS,
  ICONS,
  TASK_ICONS,
  UNIT_ICONS,
  WARE_ICONS,
  WONDER_ICONS,
} from "../art/icons.ts";
import { RACE_ICONS } from "../art/race-icons.ts";
import { type Entry, entry } from "./codex-entry.ts";
import { COMPANY_ENTRIES } from "./company-codex.ts";
import { DIPLOMACY_ENTRIES } from "./diplomacy-codex.ts";
import { heroChapters } from "./hero-codex.ts";
import { rewardText } from "./lines.ts";
import { HEX } from "./phases.ts";
import { listOf, unitsText, waresText } from "./words.ts";

export const CODEX = {
  title: "Codex",
  search: "Search the codex",
  chapters: "Chapters",
  nothing: "Nothing by that name.",
};

function howToPlay(rules: RuleSet): Entry[] {
  const hexes = (base: number) => base + rules.extraMovement;
  const ending = rules.finalTurns > 0 ? `starts ${rules.finalTurns} last turns, after which the most xp wins` : "wins";
  return [
    entry(
      ICONS.victory,
      "Winning",
      `Each age has goals that pay xp. 10 xp and a village bring the Bronze Age, and 20 the Classical. Reaching ${VICTORY_XP} ${ending}. After turn ${rules.turnLimit} the most xp wins.`,
    ),
    entry(
      ICONS.endTurn,
      "A turn",
      "Grow first, then move, then work. Upkeep and research follow, and all gods' raids, claims and goals are settled together at the close. End turn plays whatever is left from your standing orders.",
    ),
    entry(
      ICONS.moon,
      "Dice and Power",
      `A roll is one die for each point of your race's stat and one for each fitting trait. A die shows a star 1 time in 3; a Moon is a star and a Skull a blank. Roll the work yourself to see the dice, and spend Power for a star a point. Half your Power returns every ${basics.POWER_REFRESH_TURNS} turns.`,
    ),
    entry(
      WARE_ICONS.food,
      "Hunger and cold",
      "Each person and each animal at home eats 1 food a turn, and the unfed die. The fire takes 1 wood, and 1 more for each village hex or party on tundra. With no fire, someone freezes.",
      rules.grazersPerFarm > 0 ? `${rules.grazersPerFarm} animals graze free for each farm` : undefined,
    ),
    entry(
      ICONS.march,
      "Marching",
      `An Endurance roll carries a party ${hexes(1)}, ${hexes(2)} with 2 stars, or ${hexes(3)} hexes with 4. Hills cost a star and mountains two. Fording one hex of water takes ${basics.FORD_STARS} stars, or half the party drowns.`,
    ),
    entry(
      ICONS.camp,
      "Home and packs",
      `A party on or beside a settlement, or the camp, shares the common stock. Further out it lives from its pack, and leaves with up to ${basics.RATION_TURNS} turns of food. Without a market, each person carries ${basics.LOAD_PER_PERSON} food, wood or stone.`,
    ),
    entry(
      ICONS.battle,
      "Battles and raids",
      `Spears are thrown once, then the sides strike by turns. Each star is 1 damage, and the cheapest fall first. A raid is declared beside its target and fought at the close; the winner takes half the goods there, and the loser is safe for ${basics.SAFE_TURNS_AFTER_RAID} turns.`,
    ),
    entry(
      FIELD_ICONS.science,
      "Research",
      `From the ${ageAt(rules.researchAge).name}, one field gains 5 points a star each turn. At ${listOf(rules.researchThresholds.map(String))} points it yields one, one and two technologies.`,
    ),
  ];
}

/** The whole codex, in the numbers of the rule set in play. */
export function codexChapters(rules: RuleSet): Record<string, Entry[]> {
  const taskFacts: Partial<Record<string, string>> = {
    huntDeer: `${rules.foodPerDeerHunter} food a hunter`,
    tendFarm: `${rules.foodPerFarmTended.join(" or ")} food`,
    milk: `1 food for every ${[...new Set(rules.cattlePerMilk)].join(", or with 3 stars ")} cattle`,
  };
  return {
    "How to play": howToPlay(rules),
    Diplomacy: DIPLOMACY_ENTRIES,
    "With friends": COMPANY_ENTRIES,
    People: UNIT_IDS.map((id) => {
      const [{ cost = {}, from = undefined } = {}] = recipesFor(rules, id);
      const price = [from && unitsText(from), keysOf(cost).length > 0 && waresText(cost)].filter(Boolean).join(" + ");
      return entry(UNIT_ICONS[id], UNITS[id].name, UNITS[id].text, `Life ${UNITS[id].life} · ${price}`);
    }),
    Work: keysOf(TASKS).map((id) => {
      const { name, text, workers } = TASKS[id];
      const who = workers.length === UNIT_IDS.length ? "Anyone" : listOf(workers.map((unit) => UNITS[unit].plural));
      return entry(TASK_ICONS[id], name, text, [who, taskFacts[id]].filter(Boolean).join(" · "));
    }),
    Buildings: keysOf(BUILDINGS).map((id) => {
      const { name, text, costs, age, rate } = BUILDINGS[id];
      const price = (id === "wonder" ? [rules.wonderCost] : costs).map(waresText).join(", or ");
      return entry(BUILDING_ICONS[id], name, text, `${ageAt(age).name} · costs ${price} · ${rate}% a builder a star`);
    }),
    Technologies: Object.values(TECHNOLOGIES).map(({ name, text, field }) =>
      entry(FIELD_ICONS[field], name, text, FIELDS[field].name),
    ),
    Wonders: keysOf(WONDERS).map((id) => entry(WONDER_ICONS[id], WONDERS[id].name, WONDERS[id].text)),
    Goals: keysOf(GOALS).flatMap((id) => {
      const [{ name, text, age }, xp] = [GOALS[id], goalXp(rules, id)];
      return xp > 0 ? entry(ICONS.victory, name, text, `${ageAt(age).name} · ${xp} xp`) : [];
    }),
    Races: keysOf(RACES).map((id) => {
      const { name, text, might, agility, wisdom } = RACES[id];
      const gift = giftOf(rules, id);
      const about = gift ? `${text} ${gift.name}: ${gift.text}` : text;
      return entry(RACE_ICONS[id], name, about, `Might ${might} · Agility ${agility} · Wisdom ${wisdom}`);
    }),
    Traits: Object.values(TRAITS).map(({ name, text, age }) => entry(ICONS.people, name, text, ageAt(age).name)),
    Land: Object.values(TERRAINS).map(({ name, text }) => entry(ICONS.expand, name, text)),
    "Lairs and finds": keysOf(ENCOUNTERS).map((id) => {
      const { name, text, beasts = {}, reward } = ENCOUNTERS[id];
      const foes = entriesOf(beasts).map(([beast, count]) =>
        HEX.beast(count, BEASTS[beast].name, BEASTS[beast].attack, BEASTS[beast].life),
      );
      return entry(ENCOUNTER_ICONS[id], name, text, [...foes, `${HEX.reward}: ${rewardText(reward)}`].join(" · "));
    }),
    ...heroChapters(rules),
  };
}
