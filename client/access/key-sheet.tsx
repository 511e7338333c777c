import "./access.css";
import { signal } from "@preact/signals";
import { Unsaid } from "../widgets/button.tsx";
import { Modal } from "../widgets/modal.tsx";
import { KEY_SHEET, type KeyGroups } from "./text.ts";

const isOpen = signal(false);

export function showKeys(): void {
  isOpen.value = true;
}

function close(): void {
  isOpen.value = false;
}

/** The sheet, and a button for it that is the first stop after the map, and is seen only then. */
export const KeySheet = ({ groups }: { groups: KeyGroups }) => (
  <>
    <button type="button" class="button gold key-opener" aria-keyshortcuts="?" onClick={showKeys}>
      {KEY_SHEET.opener}{" "}
      <Unsaid>
        <kbd>?</kbd>
      </Unsaid>
    </button>
    {isOpen.value && (
      <Modal title={KEY_SHEET.title} look="wide" onClose={close}>
        <div class="key-groups">
          {Object.entries(groups).map(([title, keys]) => (
            <div key={title}>
              <h3>{title}</h3>
              <dl>
                {keys.map(([key, does]) => (
                  <div key={key}>
                    <dt>
                      <kbd>{key}</kbd>
                    </dt>
                    <dd>{does}</dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
        </div>
        <div class="actions">
          <button type="button" class="button gold" data-default onClick={close}>
            {KEY_SHEET.done}
          </button>
        </div>
      </Modal>
    )}
  </>
);
