import { DUEL_ABILITIES, VOWS } from "../../../shared/content/duels/abilities.ts";
import { ARCHETYPES, CLASS_ARCHETYPES } from "../../../shared/content/duels/archetypes.ts";
import { PATTERNS } from "../../../shared/content/duels/arms.ts";
import { DUEL_BEASTS } from "../../../shared/content/duels/beasts.ts";
import { BOUTS, GAMES_INTERVAL } from "../../../shared/content/duels/games.ts";
import { SPECIES, SPECIES_TRAITS } from "../../../shared/content/duels/species.ts";
import { MOST_ROUNDS } from "../../../shared/resolvers/duel/duel.ts";
import {
  ACTIVE_DODGE,
  baseDodge,
  MAJOR_WOUND_POINTS,
  majorThreshold,
  minorThresholds,
  POWER_BONUS,
  woundPoints,
} from "../../../shared/resolvers/duel/figures.ts";
import { GRIT_DIFFICULTY } from "../../../shared/resolvers/duel/harm.ts";
import { BREACH_COST } from "../../../shared/resolvers/duel/moves.ts";
import { FORTUNE_REGAINED, HIGHEST_RANK } from "../../../shared/rules/duels/prowess.ts";
import type { Duellist } from "../../../shared/vocabulary/duels.ts";
import { ICONS } from "../../art/icons.ts";
import { ACTION_ICONS } from "../../conflict/symbols.ts";
import { DUEL_ICONS, duelIcon } from "../../duel/icons.ts";
import { armedAttack, gearText } from "../../duel/sheet.tsx";
import { CHAMPIONS, SHEET } from "../../duel/text.ts";
import { type Chapter, type Figure, idsOf, type PageId, pagesOf, topic } from "../page.ts";

export const duelTopics = () => [
  topic(
    DUEL_ICONS.duel,
    "Phases and blows",
    `Each round a duellist has Speed and a die in phases, and whoever has more acts. An attack takes 3 phases, or 2 at −2, or 1 at −5.\nIt hits if Attack and one die, less another, reach the foe's Dodge. A 6 is rolled again and added. What is left over adds to the damage, and Toughness comes off. After a miss, 1 Power adds ${POWER_BONUS}.\nOnce a round, a phase buys an active dodge of +${ACTIVE_DODGE}. After ${MOST_ROUNDS} rounds the less hurt wins.`,
  ),
  topic(
    DUEL_ICONS.major,
    "Wounds and Impairment",
    `Damage adds up as wounds, and each of three thresholds brings 1 Impairment, which comes off Attack and Dodge. One heavy blow is also a major wound: 2 Impairment and 3 phases.\nFrom Impairment 3, each wound calls for a roll of Constitution or Will against ${GRIT_DIFFICULTY} to stay standing. From 5 it can kill, but a hero is always called back.\nA hero heals twice their Constitution each turn. A major wound counts as ${MAJOR_WOUND_POINTS}, and heals first. These wounds matter only in duels.`,
  ),
  topic(
    DUEL_ICONS.fortune,
    "Fortune and vows",
    `A point of Fortune adds a die to an attack or an active dodge. A win brings back ${FORTUNE_REGAINED.won}, and a defeat that is fought to the end ${FORTUNE_REGAINED.lost}.\nBreaking a geas or a taboo costs ${BREACH_COST}, even into debt. A debt is paid to each new foe, a point at a time.`,
  ),
  topic(
    ICONS.victory,
    "A duellist's rank",
    `A hero earns a check for every two attacks in a duel, up to 2, and one for each level. When the checks equal their skill, the next win raises it: +1 Attack and Dodge, and often an ability. There are ${HIGHEST_RANK} ranks to gain.`,
  ),
  topic(
    ICONS.battle,
    "The games",
    `Any god with a party in or beside a settlement that has the Colosseum may enter, from that settlement's card. There are ${BOUTS} bouts, one a turn, each with a purse. A defeat or the laurel ends the card, and the next opens ${GAMES_INTERVAL} turns later.`,
  ),
  topic(ICONS.safe, "Raids by champions", `Allow it beside your stance against raids. ${CHAMPIONS.on}`),
];

const figuresOf = (duellist: Duellist): Figure[] => [
  [SHEET.attack, armedAttack(duellist)],
  [SHEET.magery, duellist.magic?.magery],
  [SHEET.dodge, baseDodge(duellist)],
  [SHEET.damage, duellist.strength + duellist.weapon.damage],
  ["Toughness", duellist.toughness],
  [SHEET.speed, duellist.speed],
  [SHEET.wounds, duellist.unnamed ? woundPoints(duellist) : minorThresholds(duellist).join(", ")],
  ["Major wound", !duellist.unnamed && majorThreshold(duellist)],
  ["Poison", duellist.poison && `Potency ${duellist.poison.potency}, ${duellist.poison.doses} doses`],
  ["Traditional foe", duellist.hates && `Any ${duellist.hates}`],
  ["Capacity", duellist.magic?.capacity],
  ["Arms", gearText(duellist)],
];

const abilityPages = (ids: readonly string[]): PageId[] => ids.map((id) => `abilities/${id}` as const);

const giftPages = ({ abilities, traits, vow }: Duellist) =>
  abilityPages([...abilities, ...traits, ...(vow ? [vow] : [])]);

export const duellistChapters = (): Chapter[] => [
  {
    title: "Duellists",
    icon: duelIcon(ARCHETYPES.duellist.icon),
    pages: [
      ...pagesOf("duellists", ARCHETYPES, (archetype, id) => ({
        icon: duelIcon(archetype.icon),
        facts: `An archetype: ${archetype.kin}`,
        figures: figuresOf(archetype),
        lists: [
          ["Begins with", giftPages(archetype)],
          ["Learns by rank", abilityPages(archetype.later)],
          ["Can prepare", idsOf("patterns", PATTERNS, (_, pattern) => archetype.lore?.includes(pattern))],
          ["Usual for", idsOf("classes", CLASS_ARCHETYPES, (usual) => usual === id)],
        ],
      })),
      ...pagesOf("duellists", DUEL_BEASTS, (beast) => ({
        icon: duelIcon(beast.icon),
        facts: "A beast, before any rank",
        figures: figuresOf(beast),
        lists: [["Has", giftPages(beast)]],
      })),
    ],
  },
  {
    title: "Abilities and patterns",
    icon: ACTION_ICONS.attack,
    pages: [
      ...pagesOf("abilities", DUEL_ABILITIES, () => ({ icon: ACTION_ICONS.attack, facts: "An ability, for a duel" })),
      ...pagesOf("abilities", VOWS, () => ({ icon: DUEL_ICONS.fortune, facts: "A duellist's vow" })),
      ...pagesOf("abilities", SPECIES_TRAITS, ({ isFlaw }, trait) => ({
        icon: ICONS.people,
        facts: `A people's ${isFlaw ? "flaw" : "gift"}, in a duel`,
        lists: [["Born with it", idsOf("races", SPECIES, ({ traits }) => traits.includes(trait))]],
      })),
      ...pagesOf("patterns", PATTERNS, ({ size }) => ({
        icon: ACTION_ICONS.spell,
        facts: `A pattern of size ${size}`,
      })),
    ],
  },
];
