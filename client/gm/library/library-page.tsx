import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { toasts } from "../../store/toasts.ts";
import { Tooltip } from "../../widgets/tooltip.tsx";
import { LibraryPanel } from "./library-panel.tsx";
import { LIBRARY } from "./words.ts";

/** A game's toasts also tell of its socket, and this page has none. */
function PageToasts() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.hidePopover();
    box.current?.showPopover();
  });
  return (
    <div ref={box} class="toasts" popover="manual">
      {toasts.value.map(({ id, text, tone }) => (
        <p key={id} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function LibraryPage() {
  useEffect(() => {
    document.title = `${LIBRARY.pageTitle} · ${document.title}`;
  }, []);
  return (
    <main class="front">
      <div class="panel library-page">
        <h1>{LIBRARY.pageTitle}</h1>
        <p class="muted">{LIBRARY.pageHint}</p>
        <hr />
        <LibraryPanel />
        <div class="actions">
          <a class="button" href="/">
            {LIBRARY.back}
          </a>
        </div>
      </div>
      <PageToasts />
      <Tooltip />
    </main>
  );
}
