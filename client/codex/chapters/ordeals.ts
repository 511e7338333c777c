import { buildCodex } from "../../../shared/content/codex.ts";
import { ORDEAL_KINDS, ORDEALS, type OrdealKind, scriptsOf } from "../../../shared/content/ordeals.ts";
import { SPECIAL_ARTS } from "../../../shared/content/trials/arts.ts";
import { ASPECTS } from "../../../shared/content/trials/aspects.ts";
import { KEEPSAKES } from "../../../shared/content/trials/keepsakes.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { ICONS } from "../../art/icons.ts";
import { PERIL_ICONS } from "../../art/rite-icons.ts";
import { lookOf } from "../../ordeal/kinds.ts";
import { ORDEAL } from "../../ordeal/text.ts";
import { bearingText, CATEGORY_NAMES, TRIAL } from "../../trial/text.ts";
import { type Chapter, type Figure, type Page, pagesOf } from "../page.ts";
import { placeFigures } from "./perils.ts";

const HOW_IT_GOES: Partial<Record<OrdealKind, Figure[]>> = {
  trial: [
    ["Each challenge", TRIAL.hint],
    ["As it goes on", TRIAL.shiftHint],
    [TRIAL.awaken, TRIAL.awakenHint],
  ],
};

function chapterOf(kind: OrdealKind): Chapter {
  const { name, plural, text } = ORDEALS[kind];
  const [look, scripts, codex] = [lookOf(kind), scriptsOf(kind), buildCodex()];
  const listedAs = keysOf(codex).find(
    (one) => codex[one].every((entry) => scripts[entry.id]?.name === entry.name) && codex[one].length > 0,
  );
  const pages = listedAs
    ? pagesOf(listedAs, scripts, (script) => ({
        icon: look.icon(script.icon),
        facts: ORDEAL.kind(name, script.level),
        figures: [...placeFigures(script), ["At stake", look.stakes(script)]],
      }))
    : [];
  const icon = pages[0]?.icon ?? ICONS.codex;
  const about: Page = { id: `ordeals/${kind}`, icon, name: plural, text, figures: HOW_IT_GOES[kind] };
  return { title: plural, icon, pages: [about, ...pages] };
}

export const ordealChapters = (): Chapter[] => [
  ...ORDEAL_KINDS.map(chapterOf),
  {
    title: "Aspects and arts",
    icon: ICONS.moon,
    pages: [
      ...pagesOf("aspects", ASPECTS, ({ category, tags, trigger }) => ({
        icon: ICONS.people,
        facts: `An Aspect: ${CATEGORY_NAMES[category].toLowerCase()}`,
        figures: [["In a trial", bearingText(tags, trigger)]],
      })),
      ...pagesOf("keepsakes", KEEPSAKES, ({ tags, durability, power }) => ({
        icon: ICONS.safe,
        facts: power > 0 ? "An artifact" : "A keepsake",
        figures: [
          ["In a trial", bearingText(tags)],
          ["Durability", durability],
          ["Adds to checks", power > 0 && power],
        ],
      })),
      ...pagesOf("arts", SPECIAL_ARTS, ({ concept }) => ({
        icon: PERIL_ICONS.rites,
        facts: "A Special Art, for a trial",
        figures: [["In a word", concept]],
      })),
    ],
  },
];
