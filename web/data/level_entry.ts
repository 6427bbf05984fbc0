import * as v from "valibot";
import { readLevel } from "../../core/blueprint/read.ts";
import { DataError } from "../../core/game/data_error.ts";
import { MAX_TIME } from "../../core/game/record_limits.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import type { Collection } from "./collections.ts";
import type { ShelvedLevel } from "./types.ts";
import { whole } from "./whole.ts";

/** The text was written by `formatLevel`, so what cannot be read is from a later version. */
function isLevel(text?: string): boolean {
  try {
    return text !== undefined && !!readLevel(text);
  } catch {
    throw new DataError("newer");
  }
}

const run = v.object({
  record: v.pipe(v.string(), v.check((text) => isLevel(decodeRecord(text).setup.level))),
  merit: whole(-MAX_TIME, Infinity),
});

/** How a level on the shelf is checked and merged. */
export const LEVEL_ENTRY: Collection<ShelvedLevel> = {
  schema: v.object({
    text: v.pipe(v.string(), v.check((text) => isLevel(text))),
    changed: whole(0),
    best: v.optional(run),
    mark: v.optional(run),
  }),
  // Of one's own level the later copy counts, and of a received one that with the better win.
  rank({ changed, best, mark }) {
    if (!mark) return changed;
    return best ? MAX_TIME + best.merit : 0;
  },
  // Nothing tells an older state of a draft from one that went its own way on this device.
  wouldLose: (ours, theirs) => ours.text !== theirs.text,
};
