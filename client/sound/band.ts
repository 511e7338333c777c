const SILENT = 0.0001;
const HISS_SECONDS = 4;
/** The pitch that notes are counted from, in semitones: the D above middle C. */
const KEYNOTE = 293.66;

export const pitchOf = (note: number): number => KEYNOTE * 2 ** (note / 12);

/** White noise, dying away by the power `fade` if there is one. */
export function noiseBuffer(context: BaseAudioContext, seconds: number, fade = 0): AudioBuffer {
  const length = Math.ceil(seconds * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let at = 0; at < length; at++) samples[at] = (Math.random() * 2 - 1) * (fade ? (1 - at / length) ** fade : 1);
  }
  return buffer;
}

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Endless noise through a filter. The caller starts and stops the `source`. */
export function filteredHiss(context: BaseAudioContext, options: BiquadFilterOptions) {
  const buffer = hisses.get(context) ?? noiseBuffer(context, HISS_SECONDS);
  hisses.set(context, buffer);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const filter = new BiquadFilterNode(context, options);
  source.connect(filter);
  return { source, filter, start: (time: number) => source.start(time, Math.random() * HISS_SECONDS) };
}

/** Times are seconds from the start of the piece, and pitches are hertz. */
interface Stroke {
  at: number;
  length: number;
  level: number;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  attack?: number;
  /** How long it keeps its level before it dies away. */
  hold?: number;
}

/** The few instruments that every sound is made of, ready to play one piece. */
export class Band {
  /** How long the piece lasts, so far. */
  seconds = 0;
  private readonly context: BaseAudioContext;
  private readonly start: number;

  constructor(private readonly out: AudioNode) {
    this.context = out.context;
    this.start = out.context.currentTime + 0.02;
  }

  tone(stroke: Stroke, type: OscillatorType = "sine", through?: AudioNode): void {
    const source = new OscillatorNode(this.context, { type });
    source.start(this.start + stroke.at);
    this.shape(stroke, source, source.frequency, through ? source.connect(through) : source);
  }

  noise(stroke: Stroke, Q = 1): void {
    const { source, filter, start } = filteredHiss(this.context, { type: "bandpass", Q });
    start(this.start + stroke.at);
    this.shape(stroke, source, filter.frequency, filter);
  }

  bell(at: number, note: number, level = 0.11): void {
    const pitch = pitchOf(note);
    this.tone({ at, pitch, level, length: 1.1, attack: 0.01 });
    this.tone({ at, pitch: pitch * 2, level: level * 0.23, length: 0.8, attack: 0.01 });
  }

  lyre(at: number, note: number, level = 0.16): void {
    const pitch = pitchOf(note);
    this.tone({ at, pitch, level, length: 1.3 }, "triangle");
    this.tone({ at, pitch: pitch * 2, level: level * 0.35, length: 0.5 });
    this.tone({ at, pitch: pitch * 3, level: level * 0.15, length: 0.2 });
  }

  horn(at: number, note: number, held: number, level = 0.1): void {
    for (const detuned of [0.998, 1.002]) {
      const pitch = pitchOf(note) * detuned;
      const bore = new BiquadFilterNode(this.context, { frequency: pitch * 2.6 });
      this.tone(
        { at, pitch, level: level * 0.6, attack: 0.05, hold: held * 0.7, length: 0.35 + held * 1.8 },
        "sawtooth",
        bore,
      );
    }
  }

  drum(at: number, level = 0.4): void {
    this.tone({ at, pitch: 170, to: 60, level, length: 0.45 });
    this.noise({ at, pitch: 420, level: level * 0.7, length: 0.1 });
  }

  /** Wood on wood, or bone on a table. */
  knock(at: number, pitch: number, level: number): void {
    this.noise({ at, pitch: pitch * 2.3, level: level * 1.6, length: 0.05, attack: 0.001 }, 3);
    this.tone({ at, pitch, to: pitch * 0.8, level: level * 0.6, length: 0.08, attack: 0.001 });
  }

  private shape(stroke: Stroke, source: AudioScheduledSourceNode, tuning: AudioParam, voice: AudioNode): void {
    const { at, length, level, pitch, to = pitch, attack = 0.004, hold = 0 } = stroke;
    const [from, until] = [this.start + at, this.start + at + length];
    tuning.setValueAtTime(pitch, from).exponentialRampToValueAtTime(to, until);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level, from + attack)
      .setValueAtTime(level, from + attack + hold)
      .exponentialRampToValueAtTime(SILENT, until);
    voice.connect(envelope).connect(this.out);
    source.stop(until);
    this.seconds = Math.max(this.seconds, at + length);
  }
}
