import { closeDialog, dialog } from "../store/screen.ts";
import { advisorShown, animated, isPhone } from "../store/settings.ts";
import { MENU } from "../text/frame.ts";
import { Button, CommandButton, reasonAgainst } from "../widgets/button.tsx";
import { Switch } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Heading } from "../widgets/row.tsx";

const SETTINGS = [
  [MENU.animations, animated],
  [MENU.advisor, advisorShown],
] as const;

export const Menu = () => (
  <Modal title={MENU.title} onClose={closeDialog}>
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
    {!isPhone.value && (
      <>
        <Heading>{MENU.keys}</Heading>
        {MENU.keyList.map(([key, does]) => (
          <div key={key} class="line">
            {does} <kbd>{key}</kbd>
          </div>
        ))}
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
    </div>
  </Modal>
);

export const ResignDialog = () => (
  <Modal title={MENU.resignTitle} onClose={closeDialog}>
    <p>{MENU.resignText}</p>
    <div class="actions">
      <Button look="gold" isDefault onClick={closeDialog}>
        {MENU.stay}
      </Button>
      <CommandButton command={{ type: "resign" }} look="danger" after={closeDialog}>
        {MENU.resign}
      </CommandButton>
    </div>
  </Modal>
);
