import { signal } from "@preact/signals";
import { keysOf } from "../../../shared/kernel/counts.ts";
import { STORY } from "../../text/gm-table.ts";
import { Choice } from "../../widgets/controls.tsx";
import { QuestForm } from "../ordeal/quest-form.tsx";
import { openTool } from "../screen.ts";
import { into } from "./fields.tsx";
import { GiveForm } from "./give-form.tsx";
import { GodPicker, isForAll } from "./god-picker.tsx";
import { RollForm } from "./roll-form.tsx";
import { SpeakForm, TitleForm } from "./word-forms.tsx";

const FORMS = { speak: SpeakForm, give: GiveForm, roll: RollForm, quest: QuestForm, title: TitleForm };

const page = signal<keyof typeof FORMS>("speak");

/** Opens a form for the chosen god alone. */
export function openStory(next: keyof typeof FORMS): void {
  page.value = next;
  isForAll.value = false;
  openTool("story");
}

export function StoryPanel() {
  const Form = FORMS[page.value];
  const takesAll = page.value === "speak" || page.value === "roll" || page.value === "quest";
  return (
    <>
      <Choice
        label={STORY.what}
        options={keysOf(FORMS).map((key) => [key, STORY.pages[key]] as const)}
        value={page.value}
        onChange={into(page)}
      />
      <hr />
      <div class="scroll" key={page.value}>
        <GodPicker label={STORY.to} {...(takesAll && { all: isForAll })} />
        <Form />
      </div>
    </>
  );
}
