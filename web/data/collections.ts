// The kinds of entry that need no code of their own to be stored, exported, imported and merged.
import * as v from "valibot";

export interface Collection<T> {
  schema: v.GenericSchema<unknown, T>;
  /** Of two copies of an entry, in two tabs or a backup, the one of higher rank is kept. */
  rank(data: T): number;
}

function collection<T>(schema: Collection<T>["schema"], rank: (data: T) => number): Collection<T> {
  return { schema, rank };
}

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const COLLECTIONS = {
  /** By a Journey level's id, the most stars that it has been won with. */
  stars: collection(upTo(3), (stars) => stars),
  /** By a feat's id, the nearest that the player has come to it. */
  feat: collection(upTo(Number.MAX_SAFE_INTEGER), (reached) => reached),
};

export type CollectionKind = keyof typeof COLLECTIONS;
export type Collected = {
  [K in CollectionKind]: typeof COLLECTIONS[K] extends Collection<infer T> ? T : never;
};

export const COLLECTION_KINDS = Object.keys(COLLECTIONS) as CollectionKind[];
