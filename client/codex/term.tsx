import type { ComponentChildren } from "preact";
import type { PageId } from "./page.ts";
import { addressOf, openCodex } from "./reading.ts";

interface TermProps {
  /** With none, the words are shown as they are. */
  page: PageId | undefined;
  look?: string;
  /** Among the game's controls, Tab passes over it. The keyboard has C and the search. */
  isAside?: boolean;
  children: ComponentChildren;
}

/** Words that open their page of the codex. */
export function Term({ page, look = "term", isAside, children }: TermProps) {
  if (!page) return <>{children}</>;
  return (
    <a
      class={look}
      tabIndex={isAside ? -1 : undefined}
      href={addressOf(page)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        // Or the focus would come back here, and Enter would open the codex again in place of ending the turn.
        if (event.detail > 0) event.currentTarget.blur();
        openCodex(page);
      }}
    >
      {children}
    </a>
  );
}
