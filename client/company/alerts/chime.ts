import { chimeOn } from "../../store/settings.ts";

/** A rising fifth and its octave, in hertz. */
const NOTES = [587.33, 880, 1174.66];
const NOTE_GAP = 0.11;
const RING_SECONDS = 1.1;
/** Each partial's pitch and loudness, which make a sine into a small bell. */
const PARTIALS = [
  [1, 0.11],
  [2, 0.025],
] as const;

let audio: AudioContext | undefined;

export function playChime(): void {
  // Browsers hold back sound until the page has been touched, and would then play it all at once.
  if (!chimeOn.peek() || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, pitch] of NOTES.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    for (const [multiple, loudness] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency: pitch * multiple });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.0001, start + RING_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + RING_SECONDS);
    }
  }
}
