// The kinds of entry that need no code of their own to be stored, exported, imported and merged.
import * as v from "valibot";
import { readLevel } from "../../core/blueprint/read.ts";
import { levelOf } from "../../core/blueprint/progress.ts";
import { MAX_TIME } from "../../core/game/record_limits.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import type { ShelvedLevel } from "./types.ts";

export interface Collection<T> {
  schema: v.GenericSchema<unknown, T>;
  /** Of two copies of an entry, in two tabs or a backup, the one of higher rank is kept. */
  rank(data: T): number;
}

function collection<T>(schema: Collection<T>["schema"], rank: (data: T) => number): Collection<T> {
  return { schema, rank };
}

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

// The readers throw rather than answering no.
const run = v.object({
  record: v.pipe(v.string(), v.check((text) => !!levelOf(decodeRecord(text).setup))),
  merit: v.pipe(v.number(), v.integer(), v.minValue(-MAX_TIME)),
});
const level = v.object({
  text: v.pipe(v.string(), v.check((text) => !!readLevel(text))),
  changed: upTo(Number.MAX_SAFE_INTEGER),
  best: v.optional(run),
  mark: v.optional(run),
});

/** Of one's own level the later copy is kept, and of a received one that with the better win. */
const rankLevel = ({ changed, best, mark }: ShelvedLevel) =>
  !mark ? changed : best ? MAX_TIME + best.merit : 0;

const score = upTo(Number.MAX_SAFE_INTEGER);
const targets = v.pipe(
  v.tuple([score, score, score]),
  v.check(([bronze, silver, gold]) => 0 < bronze && bronze < silver && silver < gold),
);

export const COLLECTIONS = {
  /** By a Journey level's id, the most stars that it has been won with. */
  stars: collection(upTo(3), (stars) => stars),
  /** By a feat's id, the nearest that the player has come to it. */
  feat: collection(upTo(Number.MAX_SAFE_INTEGER), (reached) => reached),
  /** By a random name, or for a received level one made from its text. */
  level: collection<ShelvedLevel>(level, rankLevel),
  /** By a daily challenge's contest and a tab's id, how often that tab began it. */
  attempts: collection(upTo(Number.MAX_SAFE_INTEGER), (attempts) => attempts),
  /** By a daily challenge's contest, the scores for its medals. The easier set is kept. */
  targets: collection(targets, ([bronze, silver, gold]) => -(bronze + silver + gold)),
};

export type CollectionKind = keyof typeof COLLECTIONS;
export type Collected = {
  [K in CollectionKind]: typeof COLLECTIONS[K] extends Collection<infer T> ? T : never;
};

export const COLLECTION_KINDS = Object.keys(COLLECTIONS) as CollectionKind[];
