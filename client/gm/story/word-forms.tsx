import { computed, signal } from "@preact/signals";
import { VILLAINS } from "../../../shared/content/fabula/villains.ts";
import { designOf } from "../../../shared/gm/designs.ts";
import type { EncounterDesign, FoeDesign } from "../../../shared/model/design.ts";
import { GM_LIMITS } from "../../../shared/model/gm.ts";
import { npcOf } from "../../../shared/rules/placed/foes.ts";
import { notify } from "../../store/toasts.ts";
import { STORY } from "../../text/gm-table.ts";
import { DecreeButton } from "../decree-button.tsx";
import { library } from "../library/store.ts";
import { chosenSeat } from "../screen.ts";
import { currentTable } from "../store.ts";
import { into, oneLine, Select, TextField } from "./fields.tsx";
import { audience } from "./god-picker.tsx";

const STRANGERS_ICON = "hooded-figure";
const [NARRATOR, STRANGER] = [0, 1];

/** An NPC's name, or one of the two numbers above. */
const voice = signal<string | number>(NARRATOR);
const strangerName = signal("");
const words = signal("");
const title = signal("");

const foesOf = (design: EncounterDesign): FoeDesign[] =>
  design.kind === "peril" ? design.foes : design.kind === "dungeon" ? design.rooms.flatMap(({ foes }) => foes) : [];

const placed = computed(() => currentTable().world.placed);

/** Portraits by name: the foes on the map first, then the library's NPCs and the game's Villains. */
const cast = computed(() => {
  const npcs = [
    ...placed.value.flatMap(({ what }) => foesOf(designOf(what)).map(npcOf)),
    ...library.value.npcs.map(({ npc }) => npc),
    ...Object.values(VILLAINS).map(({ icon, forms }) => ({ icon, name: forms.minor.name })),
  ];
  return new Map(npcs.map(({ name, icon }) => [name, icon]));
});

export function SpeakForm() {
  const known = typeof voice.value === "string" && cast.value.has(voice.value) ? voice.value : undefined;
  const name = voice.value === STRANGER ? oneLine(strangerName) : known;
  const speaker = name === undefined ? undefined : { name, icon: cast.value.get(name) ?? STRANGERS_ICON };
  const text = words.value.trim();
  const voices: [string | number, string][] = [
    [NARRATOR, STORY.narrator],
    [STRANGER, STORY.other],
    ...[...cast.value.keys()].map((one): [string, string] => [one, one]),
  ];
  return (
    <>
      <Select label={STORY.voice} options={voices} value={voice.value} onChange={into(voice)} />
      {voice.value === STRANGER && <TextField label={STORY.speaker} most={GM_LIMITS.speaker} text={strangerName} />}
      <TextField label={STORY.words} example={STORY.example} most={GM_LIMITS.words} text={words} rows={4} submits />
      <DecreeButton
        look="gold"
        isDefault
        command={{ type: "narrate", to: audience(), text, ...(speaker && { speaker }) }}
        reason={name === "" ? STORY.needsSpeaker : text ? undefined : STORY.needsWords}
        after={() => {
          words.value = "";
          notify(STORY.sent, "good");
        }}
      >
        {speaker ? STORY.speakAs(speaker.name) : STORY.narrate}
      </DecreeButton>
    </>
  );
}

export function TitleForm() {
  const seat = chosenSeat.value;
  const standing = currentTable().board.standings[seat];
  const wanted = oneLine(title);
  return (
    <>
      <p class="tale gilt">{[standing?.name, wanted || standing?.title].filter(Boolean).join(", ")}</p>
      <TextField label={STORY.title} example={STORY.titleExample} most={GM_LIMITS.title} text={title} submits />
      <p class="note">{STORY.titleNote}</p>
      <div class="options">
        <DecreeButton
          look="gold"
          isDefault
          command={{ type: "setTitle", seat, title: wanted }}
          reason={wanted ? undefined : STORY.needsWords}
          after={() => {
            title.value = "";
            notify(STORY.sent, "good");
          }}
        >
          {STORY.bestow}
        </DecreeButton>
        <DecreeButton
          command={{ type: "setTitle", seat, title: null }}
          reason={standing?.title ? undefined : STORY.untitled}
        >
          {STORY.strip}
        </DecreeButton>
      </div>
    </>
  );
}
