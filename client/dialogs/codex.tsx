import { useMemo, useState } from "preact/hooks";
import { rulesOf } from "../../shared/rules/tribe/effects.ts";
import { closeDialog } from "../store/screen.ts";
import { currentView } from "../store/session.ts";
import { isPhone } from "../store/settings.ts";
import { CODEX, codexChapters } from "../text/codex.ts";
import { Choice } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";
import { Row } from "../widgets/row.tsx";

export function Codex() {
  const rules = rulesOf(currentView());
  const chapters = useMemo(() => codexChapters(rules), [rules]);
  const titles = Object.keys(chapters);
  const [title, setTitle] = useState(titles[0] ?? "");
  const [query, setQuery] = useState("");
  const sought = query.trim().toLowerCase();
  const entries = sought
    ? Object.values(chapters)
        .flat()
        .filter(({ name, text }) => `${name} ${text}`.toLowerCase().includes(sought))
    : (chapters[title] ?? []);
  return (
    <Modal title={CODEX.title} look="wide codex" onClose={closeDialog}>
      <input
        type="search"
        aria-label={CODEX.search}
        placeholder={CODEX.search}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <Choice
        label={CODEX.chapters}
        options={titles.map((name) => [name, name])}
        value={sought ? "" : title}
        onChange={(chosen) => {
          setTitle(chosen);
          setQuery("");
        }}
      />
      {/* On a phone the focus rests here, so that the keyboard does not spring up. */}
      <div class="scroll" key={title} tabIndex={-1} data-default={isPhone.value || undefined}>
        {entries.length === 0 && <p class="muted">{CODEX.nothing}</p>}
        {entries.map(({ icon, name, text, facts }) => (
          <Row
            key={name + facts}
            icon={icon}
            name={
              <>
                {name} <small class="gilt">{facts}</small>
              </>
            }
            note={text}
          />
        ))}
      </div>
    </Modal>
  );
}
