import { adviseLevel } from "../../../shared/advice/answers.ts";
import { ARCANA } from "../../../shared/content/fabula/arcana.ts";
import { CLASSES } from "../../../shared/content/fabula/classes.ts";
import { PRESETS } from "../../../shared/content/fabula/presets.ts";
import { SKILLS } from "../../../shared/content/fabula/skills.ts";
import type { HeroSheet } from "../../../shared/model/hero-sheet.ts";
import { heirs, type LevelChoice, levelChoices } from "../../../shared/rules/adventure/growing.ts";
import { levelOf, ranksOf } from "../../../shared/rules/hero/abilities.ts";
import { CLASS_IDS } from "../../../shared/vocabulary/fabula/heroes.ts";
import { fabulaIcon } from "../../art/fabula-icons.ts";
import { heraldryAt } from "../../art/heraldry.ts";
import { currentView } from "../../store/session.ts";
import { HERO } from "../../text/hero.ts";
import { classLine } from "../../widgets/hero-figures.tsx";
import { Medallion } from "../../widgets/icon.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { AnswerCard } from "../answer-button.tsx";

export function LevelUp({ sheet }: { sheet: HeroSheet }) {
  const view = currentView();
  const choices = levelChoices(sheet);
  const advised = adviseLevel(view).flatMap((id) => choices.find((choice) => choice.id === id) ?? []);
  const card = ({ id, skill, arcanum }: LevelChoice) => {
    const { name, text, ranks, heroClass } = SKILLS[skill];
    const rank = HERO.rank((ranksOf(sheet)[skill] ?? 0) + 1, ranks);
    return (
      <AnswerCard
        key={id}
        id={id}
        name={arcanum ? `${name}: ${ARCANA[arcanum].name}` : name}
        kind={`${CLASSES[heroClass].name} ${rank}`}
        text={arcanum ? ARCANA[arcanum].text : text}
      />
    );
  };
  const others = CLASS_IDS.flatMap((id) =>
    choices.filter((choice) => SKILLS[choice.skill].heroClass === id && !advised.includes(choice)),
  );
  return (
    <Modal
      key={levelOf(sheet)}
      title={HERO.levelUp(sheet.name, levelOf(sheet) + 1)}
      look="wide ceremony"
      crest={<Medallion icon={fabulaIcon(sheet.icon)} shades={heraldryAt(view, view.seat).shades} size="huge" />}
    >
      <h3>{HERO.chooseSkill}</h3>
      <div class="cards">{advised.map(card)}</div>
      <details>
        <summary>{HERO.allSkills}</summary>
        <div class="cards">{others.map(card)}</div>
      </details>
    </Modal>
  );
}

export const HeirChoice = () => (
  <Modal title={HERO.heir} look="wide ceremony">
    <p class="tale">{HERO.chooseHeir}</p>
    <div class="cards">
      {heirs(currentView().me).map((id) => (
        <AnswerCard
          key={id}
          id={id}
          name={PRESETS[id].name}
          kind={classLine(PRESETS[id])}
          text={PRESETS[id].text}
          icon={fabulaIcon(PRESETS[id].icon)}
        />
      ))}
    </div>
  </Modal>
);
