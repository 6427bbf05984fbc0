// All that crosses a room's socket. docs/rooms.md tells the order in which it is said.
import * as v from "valibot";
import { actionOf, RECORD_VERSION, RETRACT } from "../../core/game/record.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";
import {
  Guest,
  MAX_SEATS,
  Result,
  RivalLevel,
  RoomOptions,
  RoomState,
  Seat,
  whole,
} from "./room_state.ts";

const MESSAGES_VERSION = 2;
/** Each part only ever rises, so any change to the messages, rules or twists gives a higher sum. */
export const VERSION = MESSAGES_VERSION + RECORD_VERSION + TWIST_NAMES.length;

/** Milliseconds on the clock of whoever read it. */
const time = v.pipe(v.number(), v.finite());
const command = v.pipe(whole, v.maxValue(2 ** 30), v.check((each) => actionOf(each) <= RETRACT));

function message<Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.object({ type: v.literal(type), ...fields });
}

/** The part of a first message that every version must keep, to be told that it is another. */
export const Greeting = message("hello", { version: whole });

export const Hello = message("hello", {
  version: whole,
  guest: Guest,
  creates: v.boolean(),
  token: v.optional(v.string()),
  /** Another tab's token, whose place is taken over only if that tab is no longer heard from. */
  spare: v.optional(v.string()),
  hidden: v.boolean(),
  sent: time,
});

/** No request names a seat: a socket speaks only for the member who said hello on it. */
export const Request = v.variant("type", [
  message("steer", { round: whole, command }),
  message("ping", { sent: time }),
  message("repair", {}),
  message("introduce", { guest: Guest }),
  message("hide", { hidden: v.boolean() }),
  message("choose", { options: RoomOptions }),
  message("rivals", { rivals: v.pipe(v.array(RivalLevel), v.maxLength(MAX_SEATS - 1)) }),
  message("start", {}),
  message("leave", {}),
]);

/** Why the server has closed a socket, which is then not to be opened again. */
const Refusal = v.picklist([
  "unknown",
  "taken",
  "outdated",
  "server-outdated",
  "full",
  "busy",
  "guessing",
  "flooding",
  "malformed",
  "replaced",
  "idle",
]);

/** Why a request was not carried out. The room goes on. */
const Objection = v.picklist(["options", "busy", "players"]);

export const Report = v.variant("type", [
  message("turn", { player: whole, command }),
  /** To each of a phone's own turns, in order: the command as it was taken, if it was. */
  message("answer", { command: v.optional(command) }),
  message("settled", { time: whole, hash: whole, result: v.optional(Result) }),
  message("pong", { sent: time, now: time }),
  /** Asks for a ping. A hidden page's timers may all but stop, yet it still hears messages. */
  message("poke", {}),
  message("welcome", {
    me: whole,
    token: v.string(),
    /** Where phones can reach the app, for a page on the serving computer. */
    address: v.optional(v.string()),
    sent: time,
    now: time,
  }),
  message("state", { state: RoomState }),
  /** A whole round: the record of what is certain, and the commands that lie beyond it. */
  message("round", {
    number: whole,
    startsAt: time,
    seats: v.array(Seat),
    record: v.string(),
    pending: v.array(v.array(command)),
    result: v.optional(Result),
  }),
  /** An earlier round of the match, for a phone that may have missed its end. */
  message("played", { number: whole, seats: v.array(Seat), record: v.string(), result: Result }),
  message("declined", { reason: Objection }),
  message("refused", { reason: Refusal }),
]);

export type Hello = v.InferOutput<typeof Hello>;
export type Request = v.InferOutput<typeof Request>;
export type Report = v.InferOutput<typeof Report>;
export type ReportOf<Type> = Extract<Report, { type: Type }>;
export type Refusal = v.InferOutput<typeof Refusal>;
export type Objection = v.InferOutput<typeof Objection>;
