import { AMBITION_TURNS, ambitionScript, CURE_TURNS } from "../../../shared/content/quests/ambitions.ts";
import { STORY_PACE } from "../../../shared/content/quests/script.ts";
import { STORIES } from "../../../shared/content/quests/stories.ts";
import { SPECIAL_ARTS } from "../../../shared/content/trials/arts.ts";
import { ASPECTS, STARTING_POINTS } from "../../../shared/content/trials/aspects.ts";
import { KEEPSAKES, mendingCost } from "../../../shared/content/trials/keepsakes.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { POWER_BONUS } from "../../../shared/resolvers/fabula/checks.ts";
import { CONDITION_PENALTY, TRIGGER_VALUE, WIDE_MARGIN } from "../../../shared/resolvers/trial/figures.ts";
import { VALUE_BOUNDS } from "../../../shared/resolvers/trial/trial.ts";
import { ACTIONS } from "../../../shared/vocabulary/trials.ts";
import { ICONS } from "../../art/icons.ts";
import { fortuneText } from "../../ordeal/text.ts";
import { QUEST_ICON } from "../../quests/quest-row.tsx";
import { gainsText, taskText } from "../../quests/text.ts";
import { counted } from "../../text/words.ts";
import { ART_ICON, KEEPSAKE_ICON, trialIcon } from "../../trial/icons.ts";
import { actionText, aspectText, bearingText, prerequisiteText } from "../../trial/text.ts";
import { type Chapter, pagesOf, topic } from "../page.ts";

export const trialTopics = () => [
  topic(
    trialIcon("fox-head"),
    "Challenges",
    `A trial is a few challenges in a row, and you have one try at it. For each, pick an approach and roll two Natures against its Challenge Value. After a miss, 1 Power adds ${POWER_BONUS}.\nA failure is a Hit, raises the values that follow by 1, and leaves only the other approaches. A second failure loses the trial. A pass by ${WIDE_MARGIN.usual} or more lowers the values by 1, to no less than half. Below ${VALUE_BOUNDS.least} it is won outright, and above ${VALUE_BOUNDS.most} lost.\nA party with no hero rolls its people's stats, and wins no prize or coins.`,
  ),
  topic(
    ICONS.roll,
    "Natures",
    `Each action rolls one Source and one Response. A Source is one size below an attribute: Physical follows the better of Dexterity and Might, Mental follows Insight, and Social follows Willpower. The four Responses take d10, d8, d6 and d4.\n${keysOf(ACTIONS).map(actionText).join("\n")}`,
  ),
  topic(
    ICONS.victory,
    "Aspects and Awakenings",
    `A hero begins with ${STARTING_POINTS} tiers of Aspects. One that fits an approach can Awaken its check, once in a trial for each tier.\nBloom: roll one die twice, and keep the better.\nFlourish: one die is a size larger, up to d10.\nHone: roll a d20 too, and keep it if it beats the two dice. If it beats all that they could show, the check cannot fail.`,
  ),
  topic(
    ICONS.life,
    "Triggers",
    `A Trigger adds its tier to each check that goes with it. To go against it, the hero must first pass a Mental check of ${TRIGGER_VALUE} for each tier, or else fail the approach.`,
  ),
  topic(
    ICONS.moon,
    "Hits and Conditions",
    `A failure shrinks the Source that was rolled by one size. A night at home heals all Hits, and a tent one on each Source. A Hit on a d4 loses the trial and brings a Condition: −${CONDITION_PENALTY} to that Source, until the hero has ended ${CURE_TURNS} turns at home.`,
  ),
  topic(
    KEEPSAKE_ICON,
    "Keepsakes",
    "A keepsake that fits can Awaken once in a trial, and loses 1 durability if that check fails. An artifact also adds its power level. A hero carries a size of twice their Physical die, and a power level of their Mental die. Keepsakes are swapped and mended at home.",
  ),
  topic(
    ART_ICON,
    "Special Arts",
    "An Art changes the rules of every trial for its hero, while its prerequisite holds. Trials and quests teach some, and a character goal can master any whose prerequisite the hero meets.",
  ),
];

const questTopic = () =>
  topic(
    QUEST_ICON,
    "Quests",
    `From turn ${STORY_PACE.first} the world offers one story at a time. An offer stands for ${STORY_PACE.offered} turns, and costs nothing unless you take it and fail. A GM can give quests too.\nYour hero can also have one character goal: a tier of an Aspect, a Special Art, a weaker Trigger or a larger Response. It has ${AMBITION_TURNS} turns, and failure costs a Fabula Point. The quest log is among the hero's pages.`,
  );

export const questChapters = (): Chapter[] => [
  {
    title: "Quests",
    icon: QUEST_ICON,
    pages: [
      questTopic(),
      ...pagesOf("quests", STORIES, (story) => ({
        icon: QUEST_ICON,
        facts: "A quest",
        figures: [
          ["Task", taskText(story.task)],
          ["Time", story.turns !== null && counted(story.turns, "turn")],
          ["Reward", gainsText(story)],
          ["Failure costs", fortuneText(story.loss)],
        ],
      })),
    ],
  },
  {
    title: "Aspects, keepsakes and Arts",
    icon: KEEPSAKE_ICON,
    pages: [
      ...pagesOf("aspects", ASPECTS, (entry, aspect) => ({
        icon: ICONS.victory,
        facts: aspectText(entry),
        figures: [
          [
            "First tier",
            entry.trigger?.kind !== "trauma" && taskText(ambitionScript({ kind: "deepen", aspect, tier: 1 }).task),
          ],
        ],
      })),
      ...pagesOf("keepsakes", KEEPSAKES, (keepsake) => ({
        icon: KEEPSAKE_ICON,
        facts: `${keepsake.power > 0 ? "An artifact" : "A keepsake"}. ${bearingText(keepsake.tags)}`,
        figures: [
          ["Size", keepsake.size],
          ["Durability", keepsake.durability],
          ["Power level", keepsake.power > 0 && keepsake.power],
          ["To mend", counted(mendingCost(keepsake), "coin")],
        ],
      })),
      ...pagesOf("arts", SPECIAL_ARTS, ({ concept, needs }) => ({
        icon: ART_ICON,
        facts: "A Special Art",
        figures: [
          ["Concept", concept],
          ["Needs", prerequisiteText(needs)],
        ],
      })),
    ],
  },
];
