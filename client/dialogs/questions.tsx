import { ageAt } from "../../shared/content/ages.ts";
import { bannerAt } from "../../shared/content/banners.ts";
import { TRAITS } from "../../shared/content/traits.ts";
import { WONDERS, type WonderId } from "../../shared/content/wonders.ts";
import type { Question, Roll } from "../../shared/model/god.ts";
import { wouldDrown } from "../../shared/rules/movement/walking.ts";
import { partyOf } from "../../shared/rules/tribe/people.ts";
import { openTraits } from "../../shared/rules/turn/answer.ts";
import { starsToFord } from "../../shared/rules/turn/intervene.ts";
import { bestRescue, deathsAfter } from "../../shared/rules/upkeep/rescue.ts";
import { openWonders } from "../../shared/rules/wonders/monuments.ts";
import { SHADES } from "../art/heraldry.ts";
import { BUILDING_ICONS, WONDER_ICONS } from "../art/icons.ts";
import { Ceremony } from "../ceremony/ceremony.tsx";
import { OrdealScreen } from "../ordeal/ordeal-screen.tsx";
import { RollLine } from "../panels/dice-tray.tsx";
import { endSpectacle } from "../store/happenings.ts";
import { currentView } from "../store/session.ts";
import { WONDER_TALES } from "../text/ceremony.ts";
import { QUESTIONS } from "../text/phases.ts";
import { Button } from "../widgets/button.tsx";
import { Medallion } from "../widgets/icon.tsx";
import { Modal } from "../widgets/modal.tsx";
import { AnswerButton, AnswerCard } from "./answer-button.tsx";
import { FightDialog } from "./battle-dialogs.tsx";
import { AdventureScreen } from "./hero/adventure.tsx";
import { HeirChoice, LevelUp } from "./hero/hero-questions.tsx";

export function QuestionDialog({ question }: { question: Question }) {
  const view = currentView();
  const { me } = view;
  switch (question.kind) {
    case "trait":
      return <NewAge />;
    case "wonder":
      return <WonderChoice />;
    case "conflict":
      return me.adventure && view.conflict && <AdventureScreen adventure={me.adventure} conflict={view.conflict} />;
    case "ordeal":
      return <OrdealScreen />;
    case "level":
      return me.hero && <LevelUp sheet={me.hero.sheet} />;
    case "heir":
      return <HeirChoice />;
    case "fight":
      return me.fight && <FightDialog fight={me.fight} />;
    case "ford": {
      const roll = me.tray.find(({ id }) => id === question.roll);
      const party = roll?.purpose.kind === "ford" && partyOf(me, roll.purpose.party);
      return (
        party && (
          <Plea
            title={QUESTIONS.ford}
            text={QUESTIONS.fordText(wouldDrown(view, party))}
            roll={roll}
            stars={starsToFord(roll)}
          />
        )
      );
    }
    case "hardship": {
      const rescue = bestRescue(view);
      return (
        rescue && (
          <Plea
            title={QUESTIONS.hardship}
            text={QUESTIONS.hardshipText(deathsAfter(view, me.tray), rescue.saves)}
            {...rescue}
          />
        )
      );
    }
  }
}

const Plea = ({ title, text, roll, stars }: { title: string; text: string; roll: Roll; stars: number }) => (
  <Modal title={title}>
    <RollLine roll={roll} />
    <p>{text}</p>
    <div class="actions">
      <AnswerButton choice="intervene">{QUESTIONS.intervene(stars)}</AnswerButton>
      <AnswerButton choice="accept">{QUESTIONS.accept}</AnswerButton>
    </div>
  </Modal>
);

function NewAge() {
  const view = currentView();
  const { me, seat } = view;
  const age = ageAt(me.age);
  return (
    <Ceremony kind="age" seat={seat} title={QUESTIONS.newAge(bannerAt(view.board, seat).people, age.name)}>
      <p class="tale">{age.text}</p>
      <h3>{QUESTIONS.chooseTrait}</h3>
      <div class="cards">
        {openTraits(me).map((id) => (
          <AnswerCard key={id} id={id} name={TRAITS[id].name} text={TRAITS[id].text} />
        ))}
      </div>
    </Ceremony>
  );
}

const WonderChoice = () => (
  <Modal
    title={QUESTIONS.wonder}
    look="wide ceremony"
    crest={<Medallion icon={BUILDING_ICONS.wonder} shades={SHADES.gold} size="huge" />}
  >
    <p class="tale">{QUESTIONS.chooseWonder}</p>
    <div class="cards">
      {openWonders(currentView()).map((id) => (
        <AnswerCard key={id} id={id} name={WONDERS[id].name} text={WONDERS[id].text} icon={WONDER_ICONS[id]} />
      ))}
    </div>
  </Modal>
);

export const WonderCeremony = ({ wonder }: { wonder: WonderId }) => (
  <Ceremony
    key={wonder}
    kind="wonder"
    seat={currentView().seat}
    wonders={[wonder]}
    title={QUESTIONS.wonderStands(WONDERS[wonder].name)}
    onClose={endSpectacle}
  >
    <p class="tale">{WONDER_TALES[wonder]}</p>
    <p class="gilt">{WONDERS[wonder].text}</p>
    <div class="actions">
      <Button look="gold" isDefault onClick={endSpectacle}>
        {QUESTIONS.carryOn}
      </Button>
    </div>
  </Ceremony>
);
