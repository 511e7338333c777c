import type { PageId } from "./page.ts";
import { Term } from "./term.tsx";
import { phrasesOf } from "./terms.ts";

/** A text in which each term opens its page of the codex. */
export const Linked = ({ text, except }: { text: string; except?: PageId }) => (
  <>
    {phrasesOf(text, except).map(({ words, page }) =>
      page ? (
        <Term key={page} page={page}>
          {words}
        </Term>
      ) : (
        words
      ),
    )}
  </>
);
