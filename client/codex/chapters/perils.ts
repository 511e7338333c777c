import { BEASTS, ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { CREATURES } from "../../../shared/content/fabula/creatures.ts";
import { DUNGEONS } from "../../../shared/content/fabula/dungeons.ts";
import type { ConflictReward } from "../../../shared/content/fabula/encounter.ts";
import { CONFLICT_ENCOUNTERS } from "../../../shared/content/fabula/encounters.ts";
import { VILLAIN_STAGES, VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { TERRAINS, type TerrainId } from "../../../shared/content/terrains.ts";
import { entriesOf, keysOf } from "../../../shared/kernel/counts.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { BEAST_ICONS, ENCOUNTER_ICONS } from "../../art/icons.ts";
import { PERIL_ICONS } from "../../art/rite-icons.ts";
import { PERIL } from "../../text/hero.ts";
import { rewardText } from "../../text/lines.ts";
import { HEX } from "../../text/phases.ts";
import { eitherOf } from "../../text/words.ts";
import { type Chapter, type Figure, type Page, pagesOf } from "../page.ts";

interface Place {
  reward: ConflictReward;
  terrains: readonly TerrainId[];
}

export const placeFigures = ({ reward, terrains }: Place): Figure[] => [
  [HEX.reward, rewardText(reward)],
  ["Found in", eitherOf(terrains.map((id) => TERRAINS[id].name))],
];

const villainPages = (): Page[] =>
  keysOf(VILLAINS).map((id) => {
    const { icon, forms, text, scheme } = VILLAINS[id];
    return {
      id: `villains/${id}`,
      icon: fabulaIcon(icon),
      name: forms.minor.name,
      text,
      facts: "A Villain",
      figures: [[scheme.name, `A scheme of ${scheme.size} turns: ${PERIL.harms[scheme.harm]}`]],
      lists: [["Met at", VILLAIN_STAGES.map((stage) => `encounters/${id}-${stage}` as const)]],
    };
  });

/** It leaves out the numbers of a conflict's foes, which are for Study to find. */
export const perilChapters = (): Chapter[] => [
  {
    title: "Lairs and finds",
    icon: ENCOUNTER_ICONS.standingStones,
    pages: pagesOf("encounters", ENCOUNTERS, (site, id) => ({
      icon: ENCOUNTER_ICONS[id],
      facts: site.beasts ? HEX.lair(site.level) : HEX.find,
      figures: [
        ...entriesOf(site.beasts ?? {}).map(
          ([beast, count]): Figure => [
            "Guarded by",
            HEX.beast(count, BEASTS[beast].name, BEASTS[beast].attack, BEASTS[beast].life),
          ],
        ),
        ...placeFigures(site),
      ],
    })),
  },
  {
    title: "Perils",
    icon: PERIL_ICONS.conflict,
    pages: [
      ...villainPages(),
      ...pagesOf("dungeons", DUNGEONS, (dungeon) => ({
        icon: PERIL_ICONS.dungeon,
        facts: PERIL.kinds.dungeon(dungeon.level),
        figures: placeFigures(dungeon),
        lists: [["Rooms", dungeon.rooms.map((room) => `encounters/${room}` as const)]],
      })),
      ...pagesOf("encounters", CONFLICT_ENCOUNTERS, (conflict) => ({
        icon: PERIL_ICONS.conflict,
        facts: PERIL.kinds.conflict(conflict.level),
        figures: placeFigures(conflict),
        lists: [["Foes", conflict.foes.map((foe) => `creatures/${foe}` as const)]],
      })),
    ],
  },
  {
    title: "Bestiary",
    icon: BEAST_ICONS.wolf,
    pages: [
      ...pagesOf("creatures", BEASTS, ({ attack, life, food }, id) => ({
        icon: BEAST_ICONS[id],
        facts: "Met in battle",
        figures: [
          ["Attack", `${attack} dice`],
          ["Life", life],
          ["When hunted", food > 0 && `${food} food`],
        ],
      })),
      ...pagesOf("creatures", CREATURES, ({ icon }) => ({ icon: fabulaIcon(icon), facts: "Met in a conflict" })),
    ],
  },
];
