import { type Note, scale } from "./synth.ts";

export const BAR_SECONDS = 2.4;

/** The roots of C, A minor, F and G, over all of which the pentatonic scale sits well. */
const ROOTS = [-12, -15, -19, -17];

/** One bar: a soft root and fifth, under a tune that wanders by steps and often rests. */
export function bar(index: number, random: () => number = Math.random): Note[] {
  const root = ROOTS[index % ROOTS.length];
  const notes: Note[] = [0, 7, 12].map((interval) => (
    {
      pitch: root + interval,
      length: 2 * BAR_SECONDS,
      volume: 0.016,
      attack: 0.5,
      wave: "triangle",
    }
  ));
  let step = 3 + index % 3;
  for (let eighth = 0; eighth < 8; eighth++) {
    if (random() > (eighth % 2 ? 0.3 : 0.75)) continue;
    step += random() < 0.5 ? -1 : 1;
    const at = eighth * BAR_SECONDS / 8;
    notes.push({ pitch: scale(step), at, length: 1.2, volume: 0.035, attack: 0.02 });
  }
  return notes;
}
