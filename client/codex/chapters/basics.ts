import { AGES, ageAt, BRONZE_AGE, CLASSICAL_AGE, VICTORY_XP } from "../../../shared/content/ages.ts";
import * as basics from "../../../shared/content/basics.ts";
import * as buildings from "../../../shared/content/buildings.ts";
import { GOALS } from "../../../shared/content/goals.ts";
import { goalXp, RULE_SETS, type RuleSet } from "../../../shared/content/rule-sets.ts";
import { FOOD_PER_COW, HERD_SIZE } from "../../../shared/content/tasks.ts";
import { DISCOVERIES_AT_THRESHOLD, POINTS_PER_STAR } from "../../../shared/content/technologies.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { entriesOf } from "../../../shared/kernel/counts.ts";
import { expectation } from "../../../shared/kernel/odds.ts";
import { CITY_BUILDINGS, TOWN_BUILDINGS } from "../../../shared/rules/growth/plots.ts";
import { BUILDING_ICONS, FIELD_ICONS, ICONS, TASK_ICONS, WARE_ICONS } from "../../art/icons.ts";
import { PERIL_ICONS } from "../../art/rite-icons.ts";
import { counted, percent, waresText, wareText } from "../../text/words.ts";
import { type Chapter, type Figure, idsOf, type Page, pagesOf, topic } from "../page.ts";

const chanceOf = (dice: number, least: number): string =>
  percent(expectation({ dice, free: 0 }, (stars) => Number(stars >= least)));

function howToPlay(rules: RuleSet): Page[] {
  const hexes = (base: number) => counted(base + rules.extraMovement, "hex", "hexes");
  const ending =
    rules.finalTurns > 0 ? `The last ${rules.finalTurns} turns begin, and then the most xp wins` : "Victory";
  const hasFreeStars = rules.effects.some(({ kind }) => kind === "stars");
  return [
    topic(
      ICONS.victory,
      "Winning",
      "Each age has goals, which pay xp as a turn closes. You need only some of them, so choose those that suit your land and your people.",
      [
        [`${ageAt(0).ceiling} xp and a village`, ageAt(BRONZE_AGE).name],
        [`${ageAt(BRONZE_AGE).ceiling} xp`, ageAt(CLASSICAL_AGE).name],
        [`${VICTORY_XP} xp`, ending],
        [`After turn ${rules.turnLimit}`, "The most xp wins"],
      ],
    ),
    topic(
      ICONS.endTurn,
      "A turn",
      "All gods play at once, through six phases. A phase that has passed does not reopen, so spend before you march or roll.\nEnd turn plays whatever is left from your standing orders. Undo steps back as far as the last roll or discovery.",
      [
        ["Growth", "Recruit, build and claim land: see Growth."],
        ["Movement", "Split off parties, march, and face what they find."],
        ["Work", "Everyone does their job in the Work phase."],
        ["Upkeep", "Everyone eats and the fire burns: see upkeep."],
        ["Research", `From the ${ageAt(rules.researchAge).name}, one roll towards a discovery.`],
        ["Wonders", "The close. Trades arrive, raids are fought and goals are paid."],
      ],
    ),
    topic(
      ICONS.roll,
      "Dice",
      `Each die shows a star 1 time in 3, and more stars bring more. A Moon counts as a star, and a Skull as a blank.\nA roll has one die for each point of your race's Might, Agility or Wisdom, and one for each trait that fits. Press Roll to see the work's dice before they count, and bend them with Power.${hasFreeStars ? "\nMost jobs, and research, also get a star for free." : ""}`,
      [2, 3, 4, 5, 6].map((dice) => [`${dice} dice`, `${chanceOf(dice, 1)} for a star, ${chanceOf(dice, 2)} for two`]),
    ),
    topic(
      PERIL_ICONS.rites,
      "Power",
      `What makes you a god. Once the dice have landed, Intervene adds a star for each point that you spend. It also mends a hero's miss${rules.miracles ? ", and pays for miracles" : ""}.\nPower that would come back beyond your most is lost, so spend some before it does.`,
      [
        ["At the start", `${basics.LIFE_PLUS_POWER} less your life`],
        ["Comes back", `Half your most, every ${basics.POWER_REFRESH_TURNS} turns`],
        ["Half a point", rules.carriesHalfPower ? "Waits for the next time" : "Rounds up"],
      ],
    ),
    topic(
      ICONS.people,
      "Growth",
      "The first phase, in which you spend. Recruit people with food, raise life to make room for more, begin buildings and claim land. A building is paid for at once, and then needs builders.",
      [["You begin with", `${basics.STARTING_UNITS.tribesman} tribesmen, ${waresText(basics.STARTING_STOCK)}`]],
    ),
    topic(
      ICONS.life,
      "Life",
      "The most people that you can recruit up to. A house adds one. Those who join you at a find come even when there is no room.",
      [["Raising it by one", `${rules.foodPerLife} food for each point that you have, once a turn`]],
    ),
    topic(
      TASK_ICONS.gatherFood,
      "Work",
      "People work on their own hex and those beside it. Each job is rolled once, and every worker on it gains by every star. Orders stand from turn to turn.\nThe advisor assigns the work until you change a number yourself.",
    ),
    topic(
      WARE_ICONS.food,
      "Upkeep",
      "After the work, everyone eats and the fire burns. The unfed die, and with no fire someone freezes. If Power could save them, you are asked first.",
      [
        ["Each person", "1 food"],
        ["Each animal at home", "1 food"],
        ["Grazing", rules.grazersPerFarm > 0 && `${rules.grazersPerFarm} animals eat free for each farm`],
        ["The fire", "1 wood, and 1 more for each village hex or party on tundra"],
      ],
    ),
    topic(
      ICONS.march,
      "Marching",
      "Choose a hex, and send a party there. It rolls Endurance each turn, and keeps going until it arrives.",
      [
        ["Under 2 stars", hexes(1)],
        ["2 stars", hexes(2)],
        ["4 stars", hexes(3)],
        [
          "Climbing",
          `${counted(TERRAINS.hills.climb, "star")} less for hills, ${TERRAINS.mountains.climb} for mountains`,
        ],
        ["Fording", `${basics.FORD_STARS} stars to cross one hex of water, or half the party drowns`],
      ],
    ),
    topic(
      ICONS.camp,
      "Home and packs",
      "A party on or beside a settlement, or the camp, shares the common stock. Further out it lives from its pack.",
      [
        ["Leaves with", `Up to ${basics.RATION_TURNS} turns of food`],
        ["Each person carries", `${basics.LOAD_PER_PERSON} food, wood or stone. With a market, anything.`],
      ],
    ),
    topic(
      BUILDING_ICONS.village,
      "Settlements",
      "A village is a home for good. Claim the hexes beside it to make room for more buildings.",
      [
        ["Plots", `${buildings.SLOTS_PER_HEX} on each hex`],
        ["One more hex", `${waresText(buildings.EXPANSION_COST_PER_HEX)} for each hex that it has`],
        ["A town", `${TOWN_BUILDINGS} buildings, and wooden walls or better`],
        ["A city", `${CITY_BUILDINGS} buildings and stone walls`],
      ],
    ),
    topic(
      ICONS.battle,
      "Battles",
      "Hunts, lairs and raids are fought with your people's dice. Spears are thrown once, and then the sides strike by turns. Each star is 1 damage, and the cheapest fall first. You see your chance before you attack.",
      [
        [
          "After a raid",
          `The winner takes half the goods there. The loser is safe for ${basics.SAFE_TURNS_AFTER_RAID} turns.`,
        ],
      ],
    ),
    topic(
      FIELD_ICONS.science,
      "Research",
      `From the ${ageAt(rules.researchAge).name}, you roll Intelligence each turn for one of four fields. Each keeps its points when you turn to another.`,
      [
        ["Each star", `${POINTS_PER_STAR} points`],
        ["One more die", `${rules.goldPerResearchDie} gold`],
        ...DISCOVERIES_AT_THRESHOLD.map(
          (count, index): Figure => [
            `At ${rules.researchThresholds[index]} points`,
            counted(count, "technology", "technologies"),
          ],
        ),
      ],
    ),
    topic(
      BUILDING_ICONS.market,
      "The market",
      "Each market makes one trade a turn, before you hire or build. Pay a price, roll Diplomacy, and get 1 of what you asked for with each star.",
      [
        [
          "Prices",
          entriesOf(buildings.MARKET_PRICES)
            .map(([good, price]) => wareText(good, price))
            .join(", or "),
        ],
        ["Free stars", rules.marketBonus > 0 && rules.marketBonus],
      ],
    ),
    topic(
      ICONS.codex,
      "Rule sets",
      `A game is played by one of these, chosen as it is set up. The figures on these pages are those of the ${rules.name} rules.`,
      Object.values(RULE_SETS).map(({ name, text }) => [name, text]),
    ),
  ];
}

const GOODS: Page[] = [
  topic(
    WARE_ICONS.food,
    "Food",
    "Feeds your people at each upkeep, and recruits more. It is gathered, hunted, farmed and fished.",
  ),
  topic(
    WARE_ICONS.wood,
    "Wood",
    "Keeps the fire alight, and goes into most buildings. Gatherers find it anywhere, and a lumberjack fells it in a forest.",
  ),
  topic(
    WARE_ICONS.stone,
    "Stone",
    "For a village, more land, walls and temples. Gatherers find it, and miners cut it in a stone quarry.",
  ),
  topic(
    WARE_ICONS.metal,
    "Metal",
    "Arms soldiers. A tin mine and a copper mine make it together, and later an iron mine alone.",
  ),
  topic(
    WARE_ICONS.gold,
    "Gold",
    "Buys temples and research dice. It comes from a gold mine, a market, Taxation and the spoils of adventure.",
  ),
  topic(
    WARE_ICONS.cattle,
    "Animals",
    `From the ${ageAt(BRONZE_AGE).name}, a party on or beside a wild herd can tame ${HERD_SIZE} of them. They breed, and must be fed at upkeep.`,
    [
      ["Cattle", `Give milk, or ${FOOD_PER_COW} food each when slaughtered`],
      ["Horses", "Carry light cavalry, horse archers and chariots"],
      ["Dogs", "One more die to hunt deer"],
    ],
  ),
];

export const basicChapters = (rules: RuleSet): Chapter[] => [
  { title: "How to play", icon: ICONS.advisor, pages: howToPlay(rules) },
  {
    title: "Ages and goals",
    icon: ICONS.victory,
    pages: [
      ...AGES.map(
        ({ id, name, text, ceiling }, index): Page => ({
          id: `ages/${id}`,
          icon: ICONS.endTurn,
          name,
          text,
          facts: `Until ${ceiling} xp`,
          lists: [
            ["Goals", idsOf("goals", GOALS, ({ age }, goal) => age === index && goalXp(rules, goal) > 0)],
            ["Buildings", idsOf("buildings", buildings.BUILDINGS, ({ age }) => age === index)],
          ],
        }),
      ),
      ...pagesOf("goals", GOALS, ({ age }, id) => ({
        icon: ICONS.victory,
        facts:
          goalXp(rules, id) > 0
            ? `${ageAt(age).name} · ${goalXp(rules, id)} xp`
            : `No goal under the ${rules.name} rules`,
      })),
    ],
  },
  { title: "Goods", icon: WARE_ICONS.food, pages: GOODS },
];
