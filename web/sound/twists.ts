import { run } from "./mallets.ts";
import type { Note } from "./synth.ts";

export interface TwistCue {
  notes: Note[];
  /** Milliseconds of buzz and pause in turn. */
  buzz?: number[];
}

/** The sounds of the twists, by the type of an event and the kind that it is about. */
export const TWIST_CUES: Record<string, TwistCue | undefined> = {
  "ate bonus": { notes: run([19, 24, 28, 31], 0.05, 0.19), buzz: [12, 40, 12] },
  "appeared block": {
    notes: [{ pitch: -8, bend: -6, length: 0.12, volume: 0.2, wave: "triangle" }],
  },
};
