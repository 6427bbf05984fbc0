import { mallet, run } from "./mallets.ts";
import type { Note } from "./synth.ts";

export interface TwistCue {
  notes: Note[];
  /** Milliseconds of buzz and pause in turn. */
  buzz?: number[];
}

const unlock: TwistCue = { notes: [...mallet(26, 0.05, 0.14), ...run([12, 19], 0.07, 0.16)] };
const power = (...pitches: number[]): TwistCue => ({ notes: run(pitches, 0.06, 0.17), buzz: [20] });
const rustle = (pitch: number, length: number, volume: number): Note => (
  { pitch, bend: -12, length, volume, wave: "noise" }
);

/** The sounds of the twists, by the type of an event and the kind that it is about. */
export const TWIST_CUES: Record<string, TwistCue | undefined> = {
  "ate bonus": { notes: run([19, 24, 28, 31], 0.05, 0.19), buzz: [12, 40, 12] },
  "appeared block": {
    notes: [{ pitch: -8, bend: -6, length: 0.12, volume: 0.2, wave: "triangle" }],
  },
  "did edge": { notes: [{ ...rustle(24, 0.16, 0.16), bend: 18 }] },
  "did portal": { notes: [{ pitch: 0, bend: 24, length: 0.25, volume: 0.2, wave: "triangle" }] },
  "did faster": { notes: run([12, 14, 16, 19, 24], 0.035, 0.12) },
  "did burrow": { notes: run([12, 16, 19, 24], 0.09, 0.18), buzz: [20, 40, 20] },
  "appeared bonus": { notes: run([31, 36], 0.08, 0.1) },
  "appeared flyer": { notes: [0, 0.07, 0.14].map((at) => ({ ...rustle(34, 0.05, 0.12), at })) },
  "ate key1": unlock,
  "ate key2": unlock,
  "ate key3": unlock,
  "ate key4": unlock,
  "ate key5": unlock,
  "appeared unripe": { notes: run([0, 2, 4], 0.08, 0.12) },
  "did push": { notes: [rustle(10, 0.12, 0.4), ...mallet(-10, 0.1, 0.14)], buzz: [8] },
  "did smash": { notes: [rustle(30, 0.25, 0.3), ...run([-3, -8], 0.07, 0.16)], buzz: [30] },
  "did unpack": { notes: [rustle(30, 0.1, 0.2), ...run([7, 12, 16], 0.05, 0.16)], buzz: [12] },
  "ate toadstool": {
    notes: [{ pitch: 6, bend: -14, length: 0.45, volume: 0.2, wave: "sawtooth" }],
    buzz: [40, 30, 40],
  },
  "appeared skin": { notes: [rustle(44, 0.1, 0.1)] },
  "did hoot": {
    notes: [0, 0.3].map((at) => ({
      pitch: 9,
      bend: -2,
      length: 0.5,
      volume: 0.1,
      attack: 0.06,
      at,
    })),
  },
  "ate shield": power(7, 14, 19),
  "ate ghost": power(12, 15, 18, 21),
  "ate magnet": power(12, 24, 12, 24),
  "ate slow": power(19, 12, 7, 0),
  "did spent": { notes: run([12, 5], 0.08, 0.13) },
  "did saved": { notes: [rustle(50, 0.3, 0.2), ...mallet(24, 0.6, 0.2)], buzz: [60] },
  "did arrow": { notes: [{ pitch: 7, bend: 12, length: 0.1, volume: 0.18, wave: "triangle" }] },
  "did ice": { notes: [{ pitch: 36, bend: 3, length: 0.16, volume: 0.05 }] },
  "appeared gateway": { notes: run([-5, 2], 0.05, 0.12) },
  "appeared sprout": { notes: [{ pitch: 44, bend: 14, length: 0.3, volume: 0.1, wave: "noise" }] },
  "appeared bramble": {
    notes: [{ pitch: -10, bend: -4, length: 0.18, volume: 0.1, wave: "sawtooth" }],
  },
  "did hedgehog": { notes: run([26, 29], 0.04, 0.08) },
  "appeared mine": { notes: [{ pitch: 60, length: 0.4, volume: 0.08, wave: "noise", at: 0.1 }] },
  "did blast": {
    notes: [
      { pitch: 30, bend: -36, length: 0.45, volume: 0.3, wave: "noise" },
      { pitch: -12, bend: -12, length: 0.3, volume: 0.25 },
    ],
    buzz: [35],
  },
  "did daring": { notes: run([19, 26], 0.06, 0.15) },
  "did glass": { notes: run([31, 31], 0.07, 0.06) },
  "did wait": { notes: [{ pitch: 4, bend: -4, length: 0.16, volume: 0.16 }] },
};
