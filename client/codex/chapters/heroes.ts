import { ARCANA } from "../../../shared/content/fabula/arcana.ts";
import { CLASSES } from "../../../shared/content/fabula/classes.ts";
import { GEAR } from "../../../shared/content/fabula/gear.ts";
import { ITEMS } from "../../../shared/content/fabula/items.ts";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { SKILLS } from "../../../shared/content/fabula/skills.ts";
import { SPELLS } from "../../../shared/content/fabula/spells.ts";
import { INVENTIONS } from "../../../shared/content/inventions.ts";
import { RITES } from "../../../shared/content/rites.ts";
import type { RuleSet } from "../../../shared/content/rule-sets.ts";
import { projectPrice } from "../../../shared/rules/hero/projects.ts";
import { ritualPrice } from "../../../shared/rules/hero/rituals.ts";
import { ATTRIBUTES } from "../../../shared/vocabulary/fabula/basics.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { gearIcon } from "../../art/gear-icons.ts";
import { ICONS } from "../../art/icons.ts";
import { INVENTION_ICONS, PERIL_ICONS, RITE_ICONS } from "../../art/rite-icons.ts";
import { ATTRIBUTE_NAMES, costText } from "../../text/conflict.ts";
import { gearText, HERO } from "../../text/hero.ts";
import { ADVENTURE_ENTRIES } from "../../text/hero-codex.ts";
import { type Chapter, idsOf, pagesOf, topics } from "../page.ts";

export const heroChapters = ({ miracles }: RuleSet): Chapter[] => [
  { title: "Adventure", icon: ICONS.battle, pages: topics(ADVENTURE_ENTRIES) },
  {
    title: "Heroes",
    icon: fabulaIcon(PRESETS.linnet.icon),
    pages: pagesOf("heroes", PRESETS, ({ icon, identity, theme, origin, attributes, skills, arcana, gear }) => ({
      icon: fabulaIcon(icon),
      facts: identity,
      figures: [
        ["Theme", theme],
        ["Origin", origin],
        ["Attributes", ATTRIBUTES.map((id) => `${ATTRIBUTE_NAMES[id].short} d${attributes[id]}`).join(" · ")],
      ],
      lists: [
        ["Skills", skills.map((id) => `skills/${id}` as const)],
        ["Arcana", arcana.map((id) => `arcana/${id}` as const)],
        ["Gear", gear.map((id) => `gear/${id}` as const)],
      ],
    })),
  },
  {
    title: "Classes and skills",
    icon: ICONS.report,
    pages: [
      ...pagesOf("classes", CLASSES, (_, id) => ({
        icon: ICONS.victory,
        facts: "A class",
        lists: [["Skills", idsOf("skills", SKILLS, ({ heroClass }) => heroClass === id)]],
      })),
      ...pagesOf("skills", SKILLS, ({ heroClass, ranks, moves }) => ({
        icon: ICONS.report,
        facts: `${CLASSES[heroClass].name}${ranks > 1 ? `, ${ranks} ranks` : ""}`,
        lists: [
          ["Spells", (moves?.(ranks) ?? []).flatMap(({ id }) => (id in SPELLS ? [`spells/${id}` as const] : []))],
        ],
      })),
    ],
  },
  {
    title: "Magic",
    icon: PERIL_ICONS.rites,
    pages: [
      ...pagesOf("rituals", RITES, (rite, id) => {
        const { mp, difficulty } = ritualPrice(rite);
        return {
          icon: RITE_ICONS[id],
          facts: `A rite of ${rite.discipline}`,
          figures: [
            ["As a ritual", `${mp} MP, Difficulty ${difficulty}`],
            ["If it fails", rite.backlash.text],
            ["As a miracle", miracles && `${rite.power} Power`],
          ],
        };
      }),
      ...pagesOf("spells", SPELLS, ({ cost = {} }) => ({
        icon: PERIL_ICONS.rites,
        facts: `A spell, for ${costText(cost)}`,
      })),
      ...pagesOf("arcana", ARCANA, ({ parting }) => ({
        icon: ICONS.moon,
        facts: "An Arcanum, for an Arcanist",
        figures: [["When dismissed", `${parting.name}: ${parting.text}`]],
      })),
    ],
  },
  {
    title: "Gear and projects",
    icon: ICONS.safe,
    pages: [
      ...pagesOf("gear", GEAR, ({ cost }, id) => ({ icon: gearIcon(id), text: gearText(id), facts: HERO.coins(cost) })),
      ...pagesOf("items", Object.fromEntries(ITEMS.map((item) => [item.id, item])), ({ cost = {} }) => ({
        icon: fabulaIcon(PRESETS.pell.icon),
        facts: `An item, for ${costText(cost)}`,
      })),
      ...pagesOf("projects", INVENTIONS, (invention, id) => ({
        icon: INVENTION_ICONS[id],
        facts: `An Artificer's project, for ${HERO.coins(projectPrice(invention).coins)}`,
      })),
    ],
  },
];
