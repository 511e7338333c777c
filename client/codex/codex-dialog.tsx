import "./codex.css";
import { useMemo, useState } from "preact/hooks";
import { RULE_SETS } from "../../shared/content/rule-sets.ts";
import { keysOf } from "../../shared/kernel/counts.ts";
import { isPhone } from "../store/settings.ts";
import { CODEX } from "../text/codex.ts";
import { Choice } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Book } from "./book.ts";
import { Contents, Index, PageList } from "./lists.tsx";
import { PageView } from "./page-view.tsx";
import { closeCodex, openCodex, rulesInPlay, trail, turnBack } from "./reading.ts";
import { Term } from "./term.tsx";

const linkedRules = keysOf(RULE_SETS).find((id) => id === new URLSearchParams(location.search).get("rules"));

export function CodexDialog() {
  const [chosenRules, chooseRules] = useState(linkedRules ?? "standard");
  const rules = RULE_SETS[rulesInPlay.value ?? chosenRules];
  const book = useMemo(() => new Book(rules), [rules]);
  const read = trail.value;
  const id = read.at(-1) ?? "contents";
  // A search belongs to the page it was typed on, so that Back returns to its results.
  const [search, setSearch] = useState({ query: "", depth: 0 });
  const query = search.depth === read.length ? search.query : "";
  if (search.depth > read.length) setSearch({ query: "", depth: 0 });
  const found = query.trim() ? book.search(query) : null;
  const [page, chapter] = [book.page(id), book.chapter(id)];

  return (
    <Modal title={CODEX.title} look="book" onClose={closeCodex}>
      <search>
        <input
          type="search"
          aria-label={CODEX.search}
          placeholder={CODEX.search}
          value={query}
          // On a phone it waits for a tap, so that the keyboard does not spring up.
          data-default={(!isPhone.value && (!chapter || !!found)) || undefined}
          onInput={(event) => setSearch({ query: event.currentTarget.value, depth: read.length })}
          onKeyDown={({ key }) => key === "Enter" && found?.[0] && openCodex(found[0].id)}
        />
        {rulesInPlay.value ? (
          <Term page="topics/Rule sets" look="term whole">
            {CODEX.rulesInPlay(rules.name)}
          </Term>
        ) : (
          <Choice
            label={CODEX.ruleSet}
            options={keysOf(RULE_SETS).map((one) => [one, RULE_SETS[one].name])}
            value={chosenRules}
            onChange={chooseRules}
          />
        )}
      </search>
      {!isPhone.value && <Index book={book} open={found ? undefined : chapter} current={id} />}
      <article
        key={found ? "found" : id}
        class="leaf"
        tabIndex={-1}
        data-default={(!found && (isPhone.value || !!chapter)) || undefined}
      >
        {(read.length > 1 || chapter) && !found && (
          <div class="crumbs">
            {read.length > 1 && (
              <button type="button" onClick={turnBack}>
                <span aria-hidden="true">‹</span> {CODEX.back}
              </button>
            )}
            {chapter && <Term page="contents">{CODEX.contents}</Term>}
            {page && chapter && <Term page={`chapters/${chapter.title}`}>{chapter.title}</Term>}
          </div>
        )}
        {found ? (
          <PageList title={CODEX.found(found.length)} pages={found} />
        ) : page ? (
          <PageView book={book} page={page} />
        ) : chapter ? (
          <PageList title={chapter.title} pages={chapter.pages} />
        ) : (
          <Contents book={book} />
        )}
      </article>
    </Modal>
  );
}
