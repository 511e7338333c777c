import { useLayoutEffect, useRef } from "preact/hooks";
import { currentGameId, status } from "../store/connection.ts";
import { toasts } from "../store/toasts.ts";
import { FRAME } from "../text/frame.ts";

export function Toasts() {
  const box = useRef<HTMLDivElement>(null);
  // Shown afresh each time, so that it lies above whichever dialog is open.
  useLayoutEffect(() => {
    box.current?.hidePopover();
    box.current?.showPopover();
  });
  return (
    <div ref={box} class="toasts" popover="manual">
      {status.value.kind !== "online" && currentGameId() !== "" && (
        <p class="toast bad" role="alert">
          {FRAME.offline}
        </p>
      )}
      {toasts.value.map(({ id, text, tone }) => (
        <p key={id} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
