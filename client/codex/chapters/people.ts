import { ageAt } from "../../../shared/content/ages.ts";
import { BUILDINGS } from "../../../shared/content/buildings.ts";
import { RACES, type RaceId } from "../../../shared/content/races.ts";
import type { Recipe } from "../../../shared/content/recipes.ts";
import { giftOf, type RuleSet } from "../../../shared/content/rule-sets.ts";
import { TASKS, type TaskId } from "../../../shared/content/tasks.ts";
import { TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { ROLL_TRAITS, TRAITS } from "../../../shared/content/traits.ts";
import { UNIT_IDS, UNITS, type UnitId } from "../../../shared/content/units.ts";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { sum, totalOf } from "../../../shared/kernel/counts.ts";
import { recipesFor } from "../../../shared/rules/growth/recruit.ts";
import type { RollId } from "../../../shared/vocabulary/effects.ts";
import { ICONS, TASK_ICONS, UNIT_ICONS } from "../../art/icons.ts";
import { RACE_ICONS } from "../../art/race-icons.ts";
import { CUSTOM } from "../../text/pages.ts";
import { eitherOf, listOf, unitsText, waresText } from "../../text/words.ts";
import { type Chapter, type Figure, idsOf, pagesOf, topic } from "../page.ts";

function termsOf({ cost, age, building, technology, wonder }: Recipe): string {
  const needs = [
    age > 0 && `the ${ageAt(age).name}`,
    building && BUILDINGS[building].name,
    technology && TECHNOLOGIES[technology].name,
    wonder && `the ${WONDERS[wonder].name}`,
  ].filter((need) => typeof need === "string");
  return `${totalOf(cost) > 0 ? waresText(cost) : "No cost"}${needs.length > 0 ? `. Needs ${listOf(needs)}.` : ""}`;
}

/** Recipes that differ only in whom they start from are told as one. */
function waysToGet(rules: RuleSet, unit: UnitId): Figure[] {
  const recipes = recipesFor(rules, unit);
  const isLike = (one: Recipe) => (other: Recipe) => !one.from === !other.from && termsOf(one) === termsOf(other);
  return recipes
    .filter((recipe, index) => recipes.findIndex(isLike(recipe)) === index)
    .map((recipe) => {
      if (!recipe.from) return ["Recruit", termsOf(recipe)];
      const sources = recipes.filter(isLike(recipe)).map(({ from = {} }) => unitsText(from));
      return ["Train", `${termsOf(recipe)}\nFrom ${eitherOf(sources)}.`];
    });
}

function diceFor(rules: RuleSet, roll: RollId): string {
  const [first] = ROLL_TRAITS[roll];
  const building = rules.buildByBestStats ? "Your two highest stats" : "Might and Wisdom";
  const stats = roll === "build" ? building : CUSTOM.stats[TRAITS[first].stat];
  const usual = `${stats}, with ${listOf(ROLL_TRAITS[roll].map((trait) => TRAITS[trait].name))}`;
  return roll === "gatherResources" && rules.gatherByStrength ? `${usual}; or Might, with Strength` : usual;
}

function jobFigures(rules: RuleSet, id: TaskId): Figure[] {
  const { roll, workers } = TASKS[id];
  const yields: Partial<Record<TaskId, string>> = {
    huntDeer: `${rules.foodPerDeerHunter} food a hunter`,
    tendFarm: `${rules.foodPerFarmTended.join(" or ")} food`,
    milk: `1 food for every ${[...new Set(rules.cattlePerMilk)].join(", or with 3 stars ")} cattle`,
  };
  const isGathering = roll === "gatherFood" || roll === "gatherResources";
  return [
    ["Brings", yields[id]],
    ["Who", workers.length === UNIT_IDS.length ? "Anyone" : listOf(workers.map((unit) => UNITS[unit].plural))],
    ["Dice", roll ? diceFor(rules, roll) : "Fought as a battle"],
    ["Most dice", isGathering && (rules.maxGatheringDice ?? undefined)],
    [
      "Free stars",
      sum(rules.effects, (effect) => (effect.kind === "stars" && effect.roll === roll ? effect.add : 0)) || undefined,
    ],
    ["Where", id === "cutWood" && (rules.lumberInReach ? "In or beside a forest" : "In a forest")],
  ];
}

function giftFigures(rules: RuleSet, race: RaceId): Figure[] {
  const gift = giftOf(rules, race);
  return gift ? [[gift.name, gift.text]] : [];
}

export const peopleChapters = (rules: RuleSet): Chapter[] => [
  {
    title: "People",
    icon: ICONS.people,
    pages: pagesOf("units", UNITS, ({ life, soldier }, id) => ({
      icon: UNIT_ICONS[id],
      facts: soldier ? "A soldier" : "A worker",
      figures: [["Life in battle", life], ...waysToGet(rules, id)],
      lists: [["Jobs", idsOf("tasks", TASKS, ({ workers }) => workers.includes(id))]],
    })),
  },
  {
    title: "Jobs",
    icon: TASK_ICONS.huntDeer,
    pages: pagesOf("tasks", TASKS, (_, id) => ({ icon: TASK_ICONS[id], figures: jobFigures(rules, id) })),
  },
  {
    title: "Races and traits",
    icon: RACE_ICONS.elf,
    pages: [
      topic(ICONS.roll, "Might, Agility and Wisdom", `${CUSTOM.statsHint} You gain one more trait with each new age.`),
      ...pagesOf("races", RACES, ({ might, agility, wisdom }, id) => ({
        icon: RACE_ICONS[id],
        facts: `Might ${might} · Agility ${agility} · Wisdom ${wisdom}`,
        figures: [["Traits at the start", rules.racesWithTwoTraits.includes(id) ? 2 : 1], ...giftFigures(rules, id)],
      })),
      ...pagesOf("traits", TRAITS, ({ age, stat }) => ({
        icon: ICONS.people,
        facts: `A trait of ${CUSTOM.stats[stat]}, from the ${ageAt(age).name}`,
      })),
    ],
  },
];
