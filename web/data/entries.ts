/** What is stored: the shape of each kind of entry, and how older versions become this one. */
import * as v from "valibot";
import { DataError } from "../../core/game/data_error.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { MODES } from "../../core/rules/mod.ts";
import { SPEEDS } from "../../core/state/clock.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";

/** The step at index n turns an entry of version n + 1 into one of version n + 2. */
const MIGRATIONS: ((kind: Kind, data: unknown) => unknown)[] = [];
export const STORAGE_VERSION = MIGRATIONS.length + 1;

export const RIVALS = ["easy", "normal", "hard"] as const;
/** The last moment that a Date can hold. */
const MAX_COUNT = 864e13;

// One kind of schema serves for all plain values, since each further kind adds to the first load.
const text = v.custom<string>((value) => typeof value === "string");
const flag = v.custom<boolean>((value) => typeof value === "boolean");
const oneOf = <const T>(values: readonly T[]) =>
  v.custom<T>((value) => values.includes(value as T));
const count = v.custom<number>((n) => Number.isInteger(n) && +n! >= 0 && +n! <= MAX_COUNT);
const date = v.custom<string>((day) => new Date(day as string).toJSON() === `${day}T00:00:00.000Z`);
// The decoder throws rather than answering no, which lets its reason through.
const record = v.custom<string>((value) => !!decodeRecord(value as string));
const speed = oneOf(SPEEDS);
const twists = v.array(oneOf(TWIST_NAMES));

const settings = v.object({
  theme: oneOf(["auto", "light", "dark"]),
  board: oneOf(["small", "medium", "large"]),
  speed,
  twists,
  duel: oneOf(["auto", ...RIVALS, "friend", "alone"]),
  sound: flag,
  vibration: flag,
  pad: oneOf(["off", "left", "right"]),
  sensitivity: oneOf(["low", "normal", "high"]),
  /** Kept as it was typed. */
  ownBoard: v.object({ width: text, height: text, food: text }),
});

const context = v.object({
  id: text,
  rival: v.optional(oneOf(RIVALS)),
  /** The date of the daily challenge that this game is, as YYYY-MM-DD. */
  daily: v.optional(date),
  /** Whether the autopilot played any of it. */
  assisted: v.optional(flag),
  /** The record of the game that is being raced. */
  ghost: v.optional(record),
});

const result = v.object({
  id: text,
  /** When it ended, in milliseconds since 1970. */
  date: count,
  setup: v.object({
    mode: oneOf(MODES),
    width: count,
    height: count,
    speed,
    players: oneOf([1, 2]),
    twists,
    hasLayout: flag,
  }),
  score: count,
  context,
  /** Missing if the game was past a record's limits, or there was no room for it. */
  record: v.optional(record),
});

const totals = { games: count, score: count, wins: count, time: count };

const SCHEMAS = {
  /** Only what the player has chosen, so that defaults can change and imports can merge. */
  settings: v.partial(settings),
  game: v.object({ context, record, savedAt: count }),
  recent: result,
  best: result,
  /** Each device counts only its own play, so merging is taking the larger and never doubles. */
  totals: v.object({ device: text, ...totals }),
  device: text,
};

export type Kind = keyof typeof SCHEMAS;
export type Entry<K extends Kind> = v.InferOutput<typeof SCHEMAS[K]>;
export const KINDS = Object.keys(SCHEMAS) as Kind[];

export type Settings = v.InferOutput<typeof settings>;
export type Rival = typeof RIVALS[number];
export type GameContext = v.InferOutput<typeof context>;
export type SavedGame = Entry<"game">;
/** A finished game. */
export type Result = Entry<"recent">;
/** `score` is the sum of all scores, and `time` is game time in milliseconds. */
export type Totals = Record<keyof typeof totals, number>;

/** Brings data written at `version` up to date and checks it. Throws if it cannot be trusted. */
export function readEntry<K extends Kind>(kind: K, version: unknown, data: unknown): Entry<K> {
  const written = check(count, version);
  if (written > STORAGE_VERSION) throw new DataError("newer");
  if (written < 1) throw new DataError("damaged");
  for (const migrate of MIGRATIONS.slice(written - 1)) data = migrate(kind, data);
  return check(SCHEMAS[kind], data);
}

function check<S extends v.GenericSchema>(schema: S, data: unknown): v.InferOutput<S> {
  const { success, output } = v.safeParse(schema, data);
  if (!success) throw new DataError("damaged");
  return output;
}
