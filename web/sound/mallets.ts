import type { Note } from "./synth.ts";

/** A wooden bar: a round tone, under a bright one that is gone sooner. */
export function mallet(pitch: number, length: number, volume: number, at = 0): Note[] {
  return [
    { pitch, length, volume, at },
    { pitch: pitch + 19, length: length / 3, volume: volume / 4, at },
  ];
}

/** Mallets in turn. The last one rings on. */
export function run(pitches: number[], beat: number, volume: number): Note[] {
  return pitches.flatMap((pitch, index) =>
    mallet(pitch, beat * (index === pitches.length - 1 ? 7 : 3), volume, index * beat)
  );
}
