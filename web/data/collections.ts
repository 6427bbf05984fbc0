// The kinds of entry that need no code of their own to be stored, exported, imported and merged.
import * as v from "valibot";
import { LEVEL_ENTRY } from "./level_entry.ts";
import { whole } from "./whole.ts";

export interface Collection<T> {
  schema: v.GenericSchema<unknown, T>;
  /** Of two copies of an entry, in two tabs or a backup, the one of higher rank is kept. */
  rank(data: T): number;
  /** Whether an import that replaces `ours` must keep it too, under another name. */
  wouldLose?(ours: T, theirs: T): boolean;
}

function collection<T>(schema: Collection<T>["schema"], rank: (data: T) => number): Collection<T> {
  return { schema, rank };
}

const score = whole(0);
const targets = v.pipe(
  v.tuple([score, score, score]),
  v.check(([bronze, silver, gold]) => 0 < bronze && bronze < silver && silver < gold),
);

export const COLLECTIONS = {
  /** By a Journey level's id, the most stars that it has been won with. */
  stars: collection(whole(0, 3), (stars) => stars),
  /** By a feat's id, the nearest that the player has come to it. */
  feat: collection(whole(0), (reached) => reached),
  /** By a random name, or for a received level one made from its text. */
  level: LEVEL_ENTRY,
  /** By a daily challenge's contest and a tab's id, how often that tab began it. */
  attempts: collection(whole(0), (attempts) => attempts),
  /** By a daily challenge's contest, the scores for its medals. The easier set is kept. */
  targets: collection(targets, ([bronze, silver, gold]) => -(bronze + silver + gold)),
};

export type CollectionKind = keyof typeof COLLECTIONS;
export type Collected = {
  [K in CollectionKind]: typeof COLLECTIONS[K] extends Collection<infer T> ? T : never;
};

export const COLLECTION_KINDS = Object.keys(COLLECTIONS) as CollectionKind[];
