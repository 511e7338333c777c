import type { FunctionComponent } from "preact";
import { keysOf } from "../../shared/kernel/counts.ts";
import { myself } from "../store/hall.ts";
import { COMPANY, PLAYERS } from "../text/company.ts";
import { Choice } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { AlertSettings } from "./alerts/alert-settings.tsx";
import { LinksPage } from "./links-page.tsx";
import { PacePage } from "./pace-page.tsx";
import { PeoplePage } from "./people-page.tsx";
import { type CompanyPage, companyPage, showCompany } from "./windows.ts";

const PAGES: Record<CompanyPage, FunctionComponent> = {
  people: PeoplePage,
  links: LinksPage,
  pace: PacePage,
  alerts: AlertSettings,
};

export function CompanyDialog() {
  const page = companyPage.value ?? "people";
  const Page = PAGES[page];
  return (
    <Modal title={COMPANY.title} look="company-dialog" onClose={() => showCompany(null)}>
      {myself() && (
        <Choice
          label={PLAYERS.pagesLabel}
          options={keysOf(PAGES).map((id) => [id, PLAYERS.pages[id]] as const)}
          value={page}
          onChange={showCompany}
        />
      )}
      <Page />
    </Modal>
  );
}
