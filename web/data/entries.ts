/** The shape that each kind of entry must have. */
import * as v from "valibot";
import { DataError } from "../../core/game/data_error.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { MODES } from "../../core/rules/catalog.ts";
import { SPEEDS } from "../../core/state/clock.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";
import {
  type Collection,
  COLLECTION_KINDS,
  type CollectionKind,
  COLLECTIONS,
} from "./collections.ts";
import { type Entry, type Kind, MIGRATIONS, rankOf, STORAGE_VERSION } from "./kinds.ts";
import { LEVEL_SOURCES, RIVALS } from "./types.ts";
import { whole } from "./whole.ts";

/** The last moment that a Date can hold. */
const MAX_COUNT = 864e13;

const count = whole(0, MAX_COUNT);
const date = v.pipe(
  v.string(),
  v.check((day) => new Date(day).toJSON() === `${day}T00:00:00.000Z`),
);
// The decoder throws rather than answering no, which lets its reason through.
const record = v.pipe(v.string(), v.check((text) => !!decodeRecord(text)));

/** Marks the lists that later versions add to, so that an unknown name is not called damage. */
const NEWER = "newer";
/** How any version would spell such a name. "Normal" or "" has been edited. */
const NAME = /^[a-z][\w-]*$/;

const series = v.object({
  wins: v.array(count),
  draws: count,
  target: v.optional(count),
  levels: v.optional(v.array(count)),
});

const context = v.object({
  id: v.string(),
  rival: v.optional(v.picklist(RIVALS, NEWER)),
  seats: v.optional(v.array(v.picklist(["person", ...RIVALS], NEWER))),
  daily: v.optional(date),
  practice: v.optional(v.boolean()),
  assisted: v.optional(v.boolean()),
  ghost: v.optional(record),
  series: v.optional(series),
  level: v.optional(
    v.object({ source: v.picklist(LEVEL_SOURCES, NEWER), id: v.string(), name: v.string() }),
  ),
});

const result = v.object({
  id: v.string(),
  date: count,
  setup: v.object({
    mode: v.picklist(MODES, NEWER),
    width: count,
    height: count,
    speed: v.picklist(SPEEDS, NEWER),
    players: v.picklist([1, 2, 3, 4]),
    twists: v.array(v.picklist(TWIST_NAMES, NEWER)),
    hasLayout: v.boolean(),
  }),
  score: count,
  context,
  record: v.optional(record),
});

const game = v.pipe(
  v.object({
    context,
    record,
    savedAt: count,
    score: v.optional(count),
    played: v.optional(count),
    checkpoint: v.optional(v.fallback(v.string(), "")),
  }),
  // Release 1.0 imported a rival into any game.
  v.transform((saved) => {
    if (decodeRecord(saved.record).setup.players === 1) delete saved.context.rival;
    return saved;
  }),
);

const SCHEMAS: { [K in Exclude<Kind, CollectionKind>]: v.GenericSchema<unknown, Entry<K>> } = {
  settings: v.looseObject({}),
  setting: v.object({ name: v.string(), value: v.unknown() }),
  game,
  series,
  ended: count,
  best: result,
  recent: result,
  kept: result,
  totals: v.object({ device: v.string(), games: count, score: count, wins: count, time: count }),
  device: v.string(),
};

export const KINDS = [...Object.keys(SCHEMAS), ...COLLECTION_KINDS] as Kind[];

const schemas: Partial<Record<Kind, v.GenericSchema>> = SCHEMAS;
const collections: Partial<Record<Kind, Collection<unknown>>> = COLLECTIONS;

/** Brings data written at `version` up to date and checks it. Throws if it cannot be trusted. */
export function readEntry<K extends Kind>(kind: K, version: unknown, data: unknown): Entry<K> {
  const written = check(count, version);
  if (written > STORAGE_VERSION) throw new DataError("newer");
  if (written < 1) throw new DataError("damaged");
  for (const migrate of MIGRATIONS.slice(written - 1)) data = migrate(kind, data);
  return check(schemas[kind] ?? collections[kind]!.schema, data) as Entry<K>;
}

/** The rank of an entry of any kind. `rankOf` knows only those that a first game writes. */
export function rankEntry(kind: Kind, data: unknown): number {
  return collections[kind]?.rank(data) ?? rankOf(kind, data);
}

function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { success, output, issues } = v.safeParse(schema, data);
  if (success) return output;
  const isNewer = issues.some(({ message, input }) =>
    message === NEWER && typeof input === "string" && NAME.test(input)
  );
  throw new DataError(isNewer ? "newer" : "damaged");
}
