import { SoundSettings } from "../sound/sound-settings.tsx";
import { motion, preferencesOpen, TEXT_SIZES, textSize } from "../store/preferences.ts";
import { PREFERENCES } from "../text/preferences.ts";
import { Choice } from "../widgets/controls.tsx";
import { Modal } from "../widgets/modal.tsx";

function close(): void {
  preferencesOpen.value = false;
}

export const PreferencesDialog = () => (
  <Modal title={PREFERENCES.title} onClose={close}>
    <h3>{PREFERENCES.textSize}</h3>
    <Choice
      label={PREFERENCES.textSize}
      options={TEXT_SIZES.map((size) => [size, PREFERENCES.textSizes[size]])}
      value={textSize.value}
      onChange={(size) => {
        textSize.value = size;
      }}
    />
    <h3>{PREFERENCES.motion}</h3>
    <Choice
      label={PREFERENCES.motion}
      options={PREFERENCES.motions}
      value={motion.value}
      onChange={(wanted) => {
        motion.value = wanted;
      }}
    />
    <SoundSettings />
    <p class="muted">{PREFERENCES.kept}</p>
    <div class="actions">
      <button type="button" class="button gold" data-default onClick={close}>
        {PREFERENCES.done}
      </button>
    </div>
  </Modal>
);
