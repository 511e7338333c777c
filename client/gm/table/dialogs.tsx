import { showKeys } from "../../access/key-sheet.tsx";
import { KEY_SHEET } from "../../access/text.ts";
import { ExportGame } from "../../archive/export-game.tsx";
import { showCompany } from "../../company/windows.ts";
import { ChronicleHost, showChronicle } from "../../fable/doors.tsx";
import { showPreferences } from "../../store/preferences.ts";
import { isPhone } from "../../store/settings.ts";
import { PLAYERS } from "../../text/company.ts";
import { FRAME, MENU } from "../../text/frame.ts";
import { TABLE } from "../../text/gm-table.ts";
import { PREFERENCES } from "../../text/preferences.ts";
import { Button } from "../../widgets/button.tsx";
import { Switch } from "../../widgets/controls.tsx";
import { Modal } from "../../widgets/modal.tsx";
import { gmDialog, showGmDialog } from "../screen.ts";
import { Composing } from "../spawn/composing.tsx";
import { currentTable } from "../store.ts";
import { LibraryModal } from "./library-modal.tsx";
import { isHintShown, showHint } from "./notices.tsx";

const close = () => showGmDialog(null);

const GmMenu = () => (
  <Modal title={MENU.title} onClose={close}>
    <div class="options">
      <Button onClick={() => showChronicle()}>{FRAME.chronicle}</Button>
      <Button onClick={showPreferences}>{PREFERENCES.title}</Button>
      {!isPhone.value && <Button onClick={showKeys}>{KEY_SHEET.title}</Button>}
    </div>
    <Switch on={isHintShown.value} onChange={showHint}>
      {TABLE.hintSetting}
    </Switch>
    <div class="options">
      {(["links", "pace", "alerts"] as const).map((page) => (
        <Button
          key={page}
          onClick={() => {
            close();
            showCompany(page);
          }}
        >
          {PLAYERS.pages[page]}
        </Button>
      ))}
    </div>
    <p class="muted">{MENU.saved}</p>
    <div class="actions">
      <Button look="gold" isDefault onClick={close}>
        {MENU.stay}
      </Button>
      <a class="button" href="/">
        {MENU.leave}
      </a>
      <ExportGame board={currentTable().board} />
    </div>
  </Modal>
);

export const GmDialogs = () => (
  <>
    {gmDialog.value === "menu" && <GmMenu />}
    <LibraryModal />
    <Composing />
    <ChronicleHost board={currentTable().board} />
  </>
);
