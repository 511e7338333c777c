import { useState } from "preact/hooks";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { hasDuels } from "../../../shared/rules/duels/commands.ts";
import { hasTrials } from "../../../shared/rules/trials/commands.ts";
import { DuellistPage } from "../../duel/duellist-page.tsx";
import { QuestLog } from "../../quests/quest-log.tsx";
import { closeDialog, type HeroPage } from "../../store/screen.ts";
import { currentView } from "../../store/session.ts";
import { HERO } from "../../text/hero.ts";
import { NaturePage } from "../../trial/nature-page.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { BondsPage } from "./bonds-page.tsx";
import { GearPage } from "./gear-page.tsx";
import { ProjectsPage } from "./projects-page.tsx";
import { RitesPage } from "./rites-page.tsx";
import { SheetPage } from "./sheet-page.tsx";

const PAGES = {
  sheet: SheetPage,
  gear: GearPage,
  duels: DuellistPage,
  nature: NaturePage,
  bonds: BondsPage,
  projects: ProjectsPage,
};

export function HeroDialog({ opensAt }: { opensAt: HeroPage }) {
  const { hero, successorTurn } = currentView().me;
  const [page, setPage] = useState(opensAt);
  const Page = page !== "rites" && page !== "quests" && PAGES[page];
  const isOn = (id: HeroPage) =>
    id === "duels" ? hasDuels(currentView()) : hasTrials(currentView()) || (id !== "nature" && id !== "quests");
  return (
    <Modal title={hero?.sheet.name ?? HERO.none} look="wide codex" onClose={closeDialog}>
      {hero && (
        <Choice
          label={HERO.chapters}
          options={keysOf(HERO.pages)
            .filter(isOn)
            .map((id) => [id, HERO.pages[id]])}
          value={page}
          onChange={setPage}
        />
      )}
      {successorTurn !== null && <p class="tale">{HERO.successor(successorTurn)}</p>}
      <div class="scroll" key={page}>
        {hero && Page ? <Page hero={hero} /> : page === "quests" ? <QuestLog /> : <RitesPage />}
      </div>
    </Modal>
  );
}
