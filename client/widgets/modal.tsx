import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { restFocus } from "../access/focus.ts";
import { FRAME } from "../text/frame.ts";
import { hideTip } from "./tooltip.tsx";

interface ModalProps {
  title: string;
  /** Left out for a question that must be answered. */
  onClose?: () => void;
  look?: string;
  /** Shown above the title. */
  crest?: ComponentChildren;
  children: ComponentChildren;
}

/** Focus rests on the button marked `data-default`, so that Enter takes it. */
export function Modal({ title, onClose, look = "", crest, children }: ModalProps) {
  const box = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const lastDefault = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    // A screen reader would otherwise go from the title straight to the default button.
    element.ariaDescribedByElements = [...element.querySelectorAll(".modal-body > p")];
    if (!element.open) {
      hideTip();
      element.showModal();
    }
    const preferred = element.querySelector<HTMLElement>("[data-default]");
    const hasLostFocus = !element.contains(document.activeElement);
    if (preferred !== lastDefault.current || hasLostFocus) preferred?.focus();
    lastDefault.current = preferred;
  });
  const isGone = useRef(false);
  // Only a dialog that is closed, and not merely removed, hands the focus back.
  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      isGone.current = true;
      element?.close();
      queueMicrotask(restFocus);
    };
  }, []);
  return (
    <dialog
      ref={box}
      class={`panel modal ${look}`}
      aria-labelledby={titleId}
      closedby={onClose ? "any" : "none"}
      onClose={() => isGone.current || (onClose ? onClose() : box.current?.showModal())}
    >
      {crest}
      <h2 id={titleId}>{title}</h2>
      <div class="modal-body">{children}</div>
      {onClose && <CloseButton onClick={onClose} />}
    </dialog>
  );
}

export const CloseButton = ({ onClick, label = FRAME.close }: { onClick: () => void; label?: string }) => (
  <button type="button" class="close" aria-label={label} onClick={onClick}>
    ×
  </button>
);
