import type { Settings } from "../data/types.ts";

/** Each cue's notes in semitones from concert A, the seconds to a note, and its buzz in ms. */
const CUES = {
  turn: [[-17], 0.035, 0],
  eat: [[3, 10], 0.06, 12],
  count: [[0], 0.1, 0],
  go: [[12], 0.2, 20],
  crash: [[-12, -16, -22], 0.1, 90],
  win: [[3, 7, 10, 15, 19], 0.09, 40],
} satisfies Record<string, [notes: number[], beat: number, buzz: number]>;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

/**
 * Call on every touch and key. Browsers allow sound only from inside one, iOS does not count a
 * swipe, and it takes the permission away whenever another app has been in front. The first call
 * opens the audio device, which is slow, so it should come as the finger lands, before play starts.
 */
export function wakeSound(): void {
  try {
    audio ??= new AudioContext();
    if (navigator.userActivation?.hasBeenActive !== false) audio.resume().catch(() => {});
  } catch {
    // With no audio device, the game is silent.
  }
}

export function playCue(cue: Cue, { sound, vibration }: Settings): void {
  const [notes, beat, buzz] = CUES[cue];
  if (vibration && buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
  // Notes queued on a suspended context would all burst out when it woke.
  if (!sound || audio?.state !== "running") return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(cue === "turn" ? 0.08 : 0.22, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + beat * 2);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + beat * 2);
  }
}
