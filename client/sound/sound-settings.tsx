import "./sound.css";
import { SOUND } from "../text/sound.ts";
import { Switch } from "../widgets/controls.tsx";
import { playCue } from "./play.ts";
import { soundOn, VOLUMES } from "./volumes.ts";

/** What is played when a slider is let go, to judge it by. */
const SAMPLES = { effects: "dice", ambience: "birdsong" } as const;

function Volume({ channel }: { channel: keyof typeof VOLUMES }) {
  const volume = VOLUMES[channel];
  return (
    <label class="volume">
      {SOUND[channel]}
      <input
        type="range"
        aria-label={SOUND[channel]}
        step={5}
        value={volume.value}
        disabled={!soundOn.value}
        onInput={({ currentTarget }) => {
          volume.value = currentTarget.valueAsNumber;
        }}
        onChange={() => playCue(SAMPLES[channel], channel)}
      />
      <span aria-hidden="true">{SOUND.level(volume.value)}</span>
    </label>
  );
}

export const SoundSettings = () => (
  <>
    <h3>{SOUND.title}</h3>
    <Switch
      on={soundOn.value}
      onChange={(on) => {
        soundOn.value = on;
      }}
    >
      {SOUND.on}
    </Switch>
    <Volume channel="effects" />
    <Volume channel="ambience" />
  </>
);
