import type { PageId } from "./page.ts";
import { Term } from "./term.tsx";
import { phrasesOf } from "./terms.ts";

/** A text in which each term opens its page of the codex. `within` is the page that the text is on, if it is on one. */
export const Linked = ({ text, within }: { text: string; within?: PageId }) => (
  <>
    {phrasesOf(text, within).map(({ words, page }) =>
      page ? (
        <Term key={page} page={page} look={words === text ? "term whole" : "term"} isAside={!within}>
          {words}
        </Term>
      ) : (
        words
      ),
    )}
  </>
);
