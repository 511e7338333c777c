import type { ComponentChildren } from "preact";
import { Modal } from "../widgets/modal.tsx";

interface ConfirmProps {
  title: string;
  yes: string;
  no: string;
  onYes: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. Enter declines. */
export const Confirm = ({ title, yes, no, onYes, onClose, children }: ConfirmProps) => (
  <Modal title={title} onClose={onClose}>
    <p>{children}</p>
    <div class="actions">
      <button type="button" class="button gold" data-default onClick={onClose}>
        {no}
      </button>
      <button
        type="button"
        class="button danger"
        onClick={() => {
          onClose();
          onYes();
        }}
      >
        {yes}
      </button>
    </div>
  </Modal>
);
