import { showKeys } from "../access/key-sheet.tsx";
import { KEY_SHEET } from "../access/text.ts";
import { ExportGame } from "../archive/export-game.tsx";
import { LinksPage } from "../company/links-page.tsx";
import { hasCompany } from "../company/members.ts";
import { HoldMySeat } from "../company/people-page.tsx";
import { showCompany } from "../company/windows.ts";
import { showChronicle } from "../fable/doors.tsx";
import { showPreferences } from "../store/preferences.ts";
import { closeDialog, dialog } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { advisorShown, guideOn, isPhone } from "../store/settings.ts";
import { FAREWELL, LINKS, PLAYERS } from "../text/company.ts";
import { FRAME, MENU } from "../text/frame.ts";
import { GUIDE } from "../text/guide.ts";
import { PREFERENCES } from "../text/preferences.ts";
import { Button, CommandButton, reasonAgainst } from "../widgets/button.tsx";
import { Switch } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Heading } from "../widgets/row.tsx";

const SETTINGS = [
  [MENU.advisor, advisorShown],
  [GUIDE.setting, guideOn],
] as const;

export const Menu = () => (
  <Modal title={MENU.title} onClose={closeDialog}>
    <div class="options">
      <Button onClick={() => showChronicle()}>{FRAME.chronicle}</Button>
      <Button onClick={showPreferences}>{PREFERENCES.title}</Button>
      {!isPhone.value && <Button onClick={showKeys}>{KEY_SHEET.title}</Button>}
    </div>
    {SETTINGS.map(([label, setting]) => (
      <Switch
        key={label}
        on={setting.value}
        onChange={(on) => {
          setting.value = on;
        }}
      >
        {label}
      </Switch>
    ))}
    {hasCompany() ? (
      <div class="options">
        {(["links", "alerts"] as const).map((page) => (
          <Button
            key={page}
            onClick={() => {
              closeDialog();
              showCompany(page);
            }}
          >
            {PLAYERS.pages[page]}
          </Button>
        ))}
      </div>
    ) : (
      <>
        <Heading>{LINKS.title}</Heading>
        <LinksPage />
      </>
    )}
    <p class="muted">{MENU.saved}</p>
    <div class="actions">
      <Button look="gold" isDefault onClick={closeDialog}>
        {MENU.stay}
      </Button>
      <a class="button" href="/">
        {MENU.leave}
      </a>
      <Button
        reason={reasonAgainst({ type: "resign" })}
        onClick={() => {
          dialog.value = { kind: "resign" };
        }}
      >
        {MENU.resign}
      </Button>
      <ExportGame />
    </div>
  </Modal>
);

function hasRivalPeople(): boolean {
  const { board, seat: mine } = currentView();
  return board.standings.some(({ ai, out }, seat) => seat !== mine && ai === null && !out);
}

export const ResignDialog = () => (
  <Modal title={MENU.resignTitle} onClose={closeDialog}>
    <p>{hasRivalPeople() ? FAREWELL.resignText : MENU.resignText}</p>
    <div class="actions">
      <Button look="gold" isDefault onClick={closeDialog}>
        {MENU.stay}
      </Button>
      {hasRivalPeople() && <HoldMySeat after={closeDialog} />}
      <CommandButton command={{ type: "resign" }} look="danger" after={closeDialog}>
        {MENU.resign}
      </CommandButton>
    </div>
  </Modal>
);
