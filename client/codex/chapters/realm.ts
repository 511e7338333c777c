import { TRAVEL_DIE } from "../../../shared/content/adventure.ts";
import { ageAt } from "../../../shared/content/ages.ts";
import { BUILDINGS, type BuildingId } from "../../../shared/content/buildings.ts";
import { ENCOUNTERS } from "../../../shared/content/encounters.ts";
import { buildRate, type RuleSet } from "../../../shared/content/rule-sets.ts";
import { FIELDS, TECHNOLOGIES } from "../../../shared/content/technologies.ts";
import { TERRAINS } from "../../../shared/content/terrains.ts";
import { WONDERS } from "../../../shared/content/wonders.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { BUILDING_ICONS, FIELD_ICONS, WONDER_ICONS } from "../../art/icons.ts";
import { TERRAIN_ICONS } from "../../art/terrain-icons.ts";
import { counted, waresText } from "../../text/words.ts";
import { type Chapter, type Figure, idsOf, pagesOf } from "../page.ts";

const GROUNDS = { plains: "On plains", waterside: "Beside a river or the ocean", water: "On water" };

function buildingFigures(rules: RuleSet, id: BuildingId): Figure[] {
  const { costs, ground, upgrade } = BUILDINGS[id];
  const old = keysOf(BUILDINGS).find((other) => other === upgrade?.from);
  return [
    ["Cost", (id === "wonder" ? [rules.wonderCost] : costs).map(waresText).join(", or ")],
    ["As an upgrade", upgrade && old && `${waresText(upgrade.cost)}, from a ${BUILDINGS[old].name}`],
    ["Building it", `${buildRate(rules, id)}% for each builder and each star`],
    ["Where", ground && GROUNDS[ground]],
  ];
}

export const realmChapters = (rules: RuleSet): Chapter[] => [
  {
    title: "Buildings",
    icon: BUILDING_ICONS.house,
    pages: pagesOf("buildings", BUILDINGS, ({ age }, id) => ({
      icon: BUILDING_ICONS[id],
      facts: ageAt(age).name,
      figures: buildingFigures(rules, id),
    })),
  },
  {
    title: "Technologies",
    icon: FIELD_ICONS.science,
    pages: pagesOf("technologies", TECHNOLOGIES, ({ field }, id) => ({
      icon: FIELD_ICONS[field],
      facts: `Research in ${FIELDS[field].name}`,
      lists: [
        [
          "In the same field",
          idsOf("technologies", TECHNOLOGIES, (one) => one.field === field && one !== TECHNOLOGIES[id]),
        ],
      ],
    })),
  },
  {
    title: "Wonders",
    icon: WONDER_ICONS.pyramid,
    pages: pagesOf("wonders", WONDERS, (_, id) => ({
      icon: WONDER_ICONS[id],
      facts: "A wonder",
      figures: buildingFigures(rules, "wonder"),
    })),
  },
  {
    title: "Land",
    icon: TERRAIN_ICONS.mountains,
    pages: pagesOf("terrains", TERRAINS, ({ climb }, id) => ({
      icon: TERRAIN_ICONS[id],
      figures: [
        ["Entering it", climb > 0 && `${counted(climb, "star")} less to march`],
        ["Danger", `A d${TRAVEL_DIE[id]} on the travel roll`],
      ],
      lists: [["Found here", idsOf("encounters", ENCOUNTERS, ({ terrains }) => terrains.includes(id))]],
    })),
  },
];
