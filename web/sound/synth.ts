/** One sound: struck at once, and dying away. Times are in seconds. */
export interface Note {
  /** In semitones from middle C. For noise, the pitch above which it is cut off. */
  pitch: number;
  length: number;
  volume: number;
  at?: number;
  wave?: OscillatorType | "noise";
  /** The semitones by which it slides. */
  bend?: number;
  attack?: number;
}

const PENTATONIC = [0, 2, 4, 7, 9];
/** Quicker than this, the start of a note is heard as a click. */
const ATTACK = 0.004;
/** Noise has died away before it is heard to repeat. */
const HISS_SECONDS = 0.25;

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** The pitch of a step of the major pentatonic scale, in which no two notes clash. */
export function scale(step: number): number {
  return 12 * Math.floor(step / 5) + PENTATONIC.at(step % 5)!;
}

/** Schedules notes from the time `start` of the output's context, and gives their end. */
export function perform(output: AudioNode, notes: Note[], start: number): number {
  const { context } = output;
  for (const { pitch, length, volume, at = 0, wave = "sine", bend = 0, attack = ATTACK } of notes) {
    const [from, to] = [start + at, start + at + length];
    const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
    const tuned = source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(context)) as BiquadFilterNode;
    tuned.frequency.setValueAtTime(hertz(pitch), from)
      .exponentialRampToValueAtTime(hertz(pitch + bend), to);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + attack)
      .exponentialRampToValueAtTime(volume / 200, to);
    tuned.connect(envelope).connect(output);
    source.start(from);
    source.stop(to);
  }
  return start + Math.max(0, ...notes.map(({ at = 0, length }) => at + length));
}

function hertz(pitch: number): number {
  return 261.63 * 2 ** (pitch / 12);
}

/** Always the same hiss, so that a cue is always as loud. */
function noise(context: BaseAudioContext): AudioBufferSourceNode {
  if (!hisses.has(context)) hisses.set(context, hiss(context));
  return new AudioBufferSourceNode(context, { buffer: hisses.get(context), loop: true });
}

function hiss(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, HISS_SECONDS * sampleRate, sampleRate);
  let state = 1;
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) {
    state = Math.imul(state, 1664525) + 1013904223 | 0;
    samples[n] = state / 2 ** 31;
  }
  return buffer;
}
