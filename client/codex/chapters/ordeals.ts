import { buildCodex } from "../../../shared/content/codex.ts";
import { ORDEAL_KINDS, ORDEALS, type OrdealKind, scriptsOf } from "../../../shared/content/ordeals.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { ICONS } from "../../art/icons.ts";
import { lookOf } from "../../ordeal/kinds.ts";
import { ORDEAL } from "../../ordeal/text.ts";
import { TRIAL } from "../../trial/text.ts";
import { type Chapter, type Figure, type Page, pagesOf } from "../page.ts";
import { duellistChapters, duelTopics } from "./duels.ts";
import { placeFigures } from "./perils.ts";
import { questChapters, trialTopics } from "./trials.ts";

const HOW_IT_GOES: Partial<Record<OrdealKind, Figure[]>> = {
  trial: [
    ["Each challenge", TRIAL.hint],
    ["As it goes on", TRIAL.shiftHint],
    [TRIAL.awaken, TRIAL.awakenHint],
  ],
};

const TOPICS: Partial<Record<OrdealKind, () => Page[]>> = { trial: trialTopics, duel: duelTopics };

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
  return { title: plural, icon, pages: [about, ...(TOPICS[kind]?.() ?? []), ...pages] };
}

export const ordealChapters = (): Chapter[] => [
  ...ORDEAL_KINDS.map(chapterOf),
  ...duellistChapters(),
  ...questChapters(),
];
