import { NOTE_KINDS, NPC_LIMITS, NPC_RANGES, type NpcNote } from "../../../shared/model/npc.ts";
import { Button } from "../../widgets/button.tsx";
import { type Editing, Entries, NameField, NumberField, ProseField, reasonIfFull, SelectField } from "./fields.tsx";
import { DESIGNER, NOTE_NAMES } from "./words.ts";

const NoteForm = ({ value, change }: Editing<NpcNote>) => (
  <>
    <NameField label={DESIGNER.name} value={value.name} onChange={(name) => change({ name })} />
    <SelectField
      label={DESIGNER.kind}
      value={value.kind}
      options={NOTE_KINDS}
      nameOf={(kind) => NOTE_NAMES[kind]}
      onChange={(kind) => change({ kind })}
    />
    <NumberField
      label={DESIGNER.skills}
      value={value.skills}
      range={NPC_RANGES.skills}
      step={0.5}
      onChange={(skills) => change({ skills })}
    />
    <ProseField label={DESIGNER.text} value={value.text} onChange={(text) => change({ text })} />
  </>
);

export const NotesPage = ({ value: { notes }, change }: Editing) => (
  <>
    <p class="note">{DESIGNER.notesHint}</p>
    <Entries entries={notes} Form={NoteForm} onChange={(notes) => change({ notes })} />
    <div class="npc-adders">
      <Button
        reason={reasonIfFull(notes, NPC_LIMITS.notes)}
        onClick={() => change({ notes: [...notes, { kind: "rule", name: DESIGNER.newNote, text: "", skills: 1 }] })}
      >
        {DESIGNER.addNote}
      </Button>
    </div>
  </>
);
