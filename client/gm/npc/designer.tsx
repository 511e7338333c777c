import { useState } from "preact/hooks";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { type Npc, npcSchema } from "../../../shared/model/npc.ts";
import { blankNpc } from "../../../shared/rules/npc/blanks.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/controls.tsx";
import { BasicsPage } from "./basics-page.tsx";
import { BESTIARY } from "./bestiary.ts";
import { Budget } from "./budget.tsx";
import { NpcCard, NpcFigures } from "./card.tsx";
import { DefencesPage } from "./defences-page.tsx";
import { Picker } from "./fields.tsx";
import { AttacksPage, SpellsPage } from "./move-pages.tsx";
import { NotesPage } from "./notes-page.tsx";
import { DESIGNER } from "./words.ts";

const PAGES = {
  basics: BasicsPage,
  defences: DefencesPage,
  attacks: AttacksPage,
  spells: SpellsPage,
  notes: NotesPage,
};

interface DesignerProps {
  /** Where the draft starts, read once. Left out for a new NPC. */
  npc?: Npc | null | undefined;
  onSave: (npc: Npc) => void;
  onCancel: () => void;
}

export function NpcDesigner({ npc, onSave, onCancel }: DesignerProps) {
  const [draft, setDraft] = useState(npc ?? blankNpc);
  /** What a bestiary entry replaced, unless that was another entry, untouched. */
  const [replaced, setReplaced] = useState<Npc | null>(null);
  const [page, setPage] = useState<keyof typeof PAGES>("basics");
  const Page = PAGES[page];
  const { data, error } = npcSchema.safeParse(draft);
  const reason = error && `${error.issues[0]?.message}.`;
  return (
    <section class="npc-designer" aria-label={DESIGNER.title}>
      <div class="npc-columns">
        <div class="npc-form">
          <div class="npc-adders">
            <Picker
              label={DESIGNER.startFrom}
              options={BESTIARY}
              nameOf={DESIGNER.entry}
              onPick={(entry) => {
                if (!BESTIARY.includes(draft)) setReplaced(draft);
                setDraft(entry);
              }}
            />
            {replaced && BESTIARY.includes(draft) && (
              <Button look="quiet" onClick={() => setDraft(replaced)}>
                {DESIGNER.restore}
              </Button>
            )}
          </div>
          <Choice
            label={DESIGNER.pages}
            options={keysOf(PAGES).map((key) => [key, DESIGNER[key]] as const)}
            value={page}
            onChange={setPage}
          />
          <Page value={draft} change={(changes) => setDraft({ ...draft, ...changes })} />
        </div>
        <div class="npc-preview">
          <NpcCard npc={draft} />
        </div>
      </div>
      <div class="npc-foot">
        <NpcFigures npc={draft} />
        <Budget npc={draft} />
        <div class="actions">
          <Button onClick={onCancel}>{DESIGNER.cancel}</Button>
          <Button look="gold" reason={reason} onClick={() => data && onSave(data)}>
            {DESIGNER.save}
          </Button>
        </div>
        {reason && (
          <p class="bad" role="alert">
            {reason}
          </p>
        )}
      </div>
    </section>
  );
}
