import { INVENTIONS } from "../../../shared/content/inventions.ts";
import { keysOf } from "../../../shared/kernel/counts.ts";
import type { Hero } from "../../../shared/model/hero.ts";
import { worldPerk } from "../../../shared/rules/hero/abilities.ts";
import { dailyProgress, projectPrice } from "../../../shared/rules/hero/projects.ts";
import { INVENTION_ICONS } from "../../art/rite-icons.ts";
import { currentView } from "../../store/session.ts";
import { HERO } from "../../text/hero.ts";
import { CommandButton } from "../../widgets/button.tsx";
import { Row } from "../../widgets/row.tsx";

export function ProjectsPage({ hero: { sheet, project } }: { hero: Hero }) {
  const { inventions } = currentView().me;
  return (
    <>
      <p class="muted">{HERO.projectsHint}</p>
      {keysOf(INVENTIONS).map((invention) => {
        const { name, text } = INVENTIONS[invention];
        const { coins, progress } = projectPrice(INVENTIONS[invention]);
        const state = inventions.includes(invention)
          ? HERO.invented
          : project?.invention === invention && HERO.progress(project.progress, progress);
        return (
          <Row key={invention} lit={state !== false} icon={INVENTION_ICONS[invention]} name={name} note={text}>
            {state ? (
              <b class="gilt">{state}</b>
            ) : (
              <CommandButton command={{ type: "invent", invention }} purpose={HERO.begin(name)}>
                {HERO.project(
                  Math.max(0, coins - worldPerk(sheet, "projectSavings")),
                  Math.ceil(progress / dailyProgress([sheet])),
                )}
              </CommandButton>
            )}
          </Row>
        );
      })}
    </>
  );
}
