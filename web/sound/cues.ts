import { mallet, run } from "./mallets.ts";
import { type Note, scale } from "./synth.ts";

export interface CueOptions {
  /** How many foods came just before this one. Each raises "eat" by a step. */
  chain?: number;
  /** Names the event, such as "ate bonus". A twist's sound for it takes the place of the cue. */
  about?: string;
  stars?: number;
}

/** Two octaves up, the chain stops climbing before it gets shrill. */
const LONGEST_CHAIN = 10;

/** A phone's speaker has no bass, so a low sound needs overtones or noise to be heard at all. */
export const CUES = {
  turn: () => [{ pitch: 0, bend: 3, length: 0.06, volume: 0.14, wave: "triangle" }],
  bump: () => [{ pitch: -3, bend: -7, length: 0.14, volume: 0.28, wave: "triangle" }],
  eat: ({ chain = 0 }) => {
    const pitch = scale(3 + Math.min(chain, LONGEST_CHAIN));
    return [
      { pitch: pitch - 12, bend: 14, length: 0.06, volume: 0.2 },
      ...mallet(pitch, 0.25, 0.25, 0.025),
    ];
  },
  flip: () => [
    { pitch: 16, bend: -16, length: 0.16, volume: 0.27, wave: "triangle" },
    { pitch: 0, bend: 21, length: 0.24, volume: 0.27, wave: "triangle", at: 0.08 },
  ],
  contact: () => [
    { pitch: -6, bend: -2, length: 0.25, volume: 0.2, wave: "sawtooth" },
    { pitch: 0, bend: -2, length: 0.25, volume: 0.26, wave: "triangle" },
  ],
  count: () => mallet(7, 0.25, 0.24),
  go: () => [...mallet(12, 0.5, 0.18), ...mallet(19, 0.5, 0.14)],
  crash: () => [
    { pitch: -12, bend: -20, length: 0.5, volume: 0.36 },
    { pitch: -5, bend: -19, length: 0.3, volume: 0.1, wave: "square" },
    { pitch: 40, bend: -44, length: 0.4, volume: 0.36, wave: "noise" },
  ],
  /** One chime for each star, as it lands on the result. */
  stars: ({ stars = 3 }) =>
    [12, 16, 19].slice(0, stars).flatMap((pitch, star) => [
      ...mallet(pitch, 0.5, 0.22, 0.28 + star * 0.3),
      ...mallet(pitch + 12, 0.7, 0.1, 0.34 + star * 0.3),
    ]),
  lose: () => run([7, 3, 2, 0], 0.15, 0.18),
  win: () => [...run([0, 4, 7, 12, 16, 19], 0.09, 0.17), ...mallet(12, 1, 0.12, 0.45)],
  best: () => [
    ...run([7, 12, 16, 19, 16, 19, 24], 0.09, 0.17),
    ...run([28, 31, 36], 0.06, 0.06)
      .map((note) => ({ ...note, at: note.at! + 0.66 })),
  ],
} satisfies Record<string, (options: CueOptions) => Note[]>;

export type Cue = keyof typeof CUES;

/** Milliseconds of buzz and pause in turn. What happens all the time has none. */
export const BUZZES: Partial<Record<Cue, number[]>> = {
  bump: [8],
  eat: [12],
  flip: [20],
  contact: [45],
  go: [20],
  crash: [90, 40, 30],
  stars: [30, 60, 60],
  win: [30, 60, 30, 60, 80],
  best: [30, 60, 30, 60, 30, 60, 120],
};
