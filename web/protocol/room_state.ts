import * as v from "valibot";
import { MAZES, TWIST_NAMES } from "../../core/twists/catalog.ts";

export const MAX_SEATS = 4;
export const MAX_NAME = 16;
const MAX_WINS = 9;

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Control characters, and the marks that would turn the text round a name the other way. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

function cleanName(name: string): string {
  const printable = name.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim();
  return [...printable].slice(0, MAX_NAME).join("").trim();
}

export const Guest = v.object({
  name: v.pipe(v.string(), v.transform(cleanName)),
  /** The id of a snake's look. A phone that does not know it shows the default. */
  look: v.pipe(v.string(), v.regex(/^[\w-]{0,24}$/)),
});

export const RivalLevel = v.picklist(["easy", "normal", "hard"]);

export const RoomOptions = v.object({
  speed: v.picklist(["slow", "normal", "fast"]),
  twists: v.pipe(v.array(v.picklist(TWIST_NAMES)), v.maxLength(TWIST_NAMES.length)),
  maze: v.optional(v.picklist(MAZES)),
  /** The wins that take a match. */
  rounds: v.pipe(whole, v.minValue(1), v.maxValue(MAX_WINS)),
});

/** A member who is `ready` has asked for a rematch. */
const Member = v.object({ ...Guest.entries, id: whole, away: v.boolean(), ready: v.boolean() });

/** One snake of a match. It has either a member's id or a rival's level. */
export const Seat = v.object({
  ...Guest.entries,
  member: v.optional(whole),
  rival: v.optional(RivalLevel),
});

const Standings = v.object({
  seats: v.array(Seat),
  wins: v.array(whole),
  draws: whole,
  target: whole,
  over: v.boolean(),
  champion: v.nullable(whole),
  /** Of the last round that ended: why it was called, if it was. */
  calledFor: v.optional(v.picklist(["deserted", "rivals", "time"])),
  /** The same: the players for whom a rival was steering. */
  standIns: v.array(whole),
});

export const RoomState = v.object({
  /** In order of arrival. */
  members: v.array(Member),
  /** The first player: the earliest member who is not away. */
  host: whole,
  options: RoomOptions,
  rivals: v.array(RivalLevel),
  /** Who would play if the next match began now. */
  lineup: v.array(Seat),
  /** The match that is on, or else the last one. */
  match: v.optional(Standings),
});

/** A round that is `called` was stopped by the referee, and the best score alive has won it. */
export const Result = v.object({ winner: v.nullable(whole), called: v.boolean() });

export type Guest = v.InferOutput<typeof Guest>;
export type RivalLevel = v.InferOutput<typeof RivalLevel>;
export type RoomOptions = v.InferOutput<typeof RoomOptions>;
export type Member = v.InferOutput<typeof Member>;
export type Seat = v.InferOutput<typeof Seat>;
export type Standings = v.InferOutput<typeof Standings>;
export type RoomState = v.InferOutput<typeof RoomState>;
export type Result = v.InferOutput<typeof Result>;
