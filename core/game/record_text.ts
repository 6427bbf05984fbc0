import { checkOptions, type Setup } from "../../core/game/options.ts";
import {
  commandAction,
  commandInstant,
  type GameRecord,
  RECORD_VERSION,
  SLOWER,
} from "../../core/game/record.ts";
import { MODES } from "../../core/rules/mod.ts";
import { TWIST_NAMES } from "../../core/twists/mod.ts";
import { fromBase64Url, toBase64Url } from "./base64url.ts";
import { DataError, reasonFor } from "./data_error.ts";

/** A fixed tour fills 30 × 30 in at most 405,000 moves, which is 25 hours at slow speed. */
export const MAX_SIDE = 100;
export const MAX_INSTANTS = 1_000_000;
export const MAX_COMMANDS = 1_000_000;
export const MAX_TIME = 360_000_000;
export const MAX_RECORD_LENGTH = 2_000_000;

/** What a command has room for beside its instant: a player and an action. */
const KINDS = 16;
/** One player who only steers needs just four kinds, so that longer gaps still fit in a byte. */
const TURN_KINDS = 4;

/** Writes a record as base64url, at about a byte a command. Past the limits it throws. */
export function encodeRecord({ version, setup, instants, time, commands }: GameRecord): string {
  checkLimits(setup, instants, time, commands.length);
  const { mode, seed, width, height, speed, players, twists, layout } = setup;
  // Names rather than table positions, so that a new game or twist needs no change here.
  const header = JSON.stringify([mode, seed, width, height, speed, players, twists, layout]);
  const kinds = commands.every((command) => command % KINDS < TURN_KINDS) ? TURN_KINDS : KINDS;

  let bytes = [version, instants, time, commands.length, kinds, header.length].map(varint).join("");
  bytes += header;
  let previous = 0;
  for (const command of commands) {
    const gap = commandInstant(command) - commandInstant(previous);
    bytes += varint(gap * kinds + relative(command % KINDS, previous));
    previous = command;
  }
  return checkLength(toBase64Url(bytes));
}

let latest: { text: string; record: GameRecord } | undefined;

/** Reads a record's text or throws a `DataError`. Only `restore` shows that the moves fit. */
export function decodeRecord(text: string): GameRecord {
  try {
    // A saved game is decoded to be checked, and at once again to be played.
    if (latest?.text !== text) {
      latest = { text, record: readRecord(fromBase64Url(checkLength(text))) };
    }
    return latest.record;
  } catch (error) {
    throw new DataError(reasonFor(error));
  }
}

function readRecord(bytes: string): GameRecord {
  let at = 0;
  const next = (): number => {
    let value = 0;
    for (let scale = 1; scale < 2 ** 49 && at < bytes.length; scale *= 128) {
      const byte = bytes.charCodeAt(at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new DataError("damaged");
  };

  const version = next();
  if (version > RECORD_VERSION) throw new DataError("newer");
  const [instants, time, count, kinds, headerLength] = [next(), next(), next(), next(), next()];
  const setup = readSetup(bytes.slice(at, at += headerLength));
  checkLimits(setup, instants, time, count);
  ensure(version > 0 && (kinds === KINDS || kinds === TURN_KINDS) && count <= bytes.length - at);

  const commands = new Int32Array(count);
  for (let index = 0, command = 0; index < count; index++) {
    const packed = next();
    const instant = commandInstant(command) + Math.floor(packed / kinds);
    commands[index] = command = instant * KINDS + relative(packed % kinds, command);
    ensure(instant <= instants && commandAction(command) <= SLOWER);
  }
  ensure(at === bytes.length);
  return { version, setup, instants, time, commands };
}

function readSetup(header: string): Setup {
  const [mode, seed, width, height, speed, players, twists, layout] = JSON.parse(header);
  const isKnown = MODES.includes(mode) && twists.every((name: never) => TWIST_NAMES.includes(name));
  if (!isKnown) throw new DataError("newer");
  checkLimits({ width, height });
  const options = { mode, seed, width, height, speed, players, twists };
  return checkOptions({ ...options, layout: layout ?? undefined });
}

/**
 * Swaps a heading for its difference from the one before, and back. A turn has two likely values
 * where a heading has four, so links come out shorter.
 */
function relative(kind: number, previous: number): number {
  return kind ^ previous % TURN_KINDS;
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
function varint(value: number): string {
  return value < 128
    ? String.fromCharCode(value)
    : String.fromCharCode(128 + value % 128) + varint(Math.floor(value / 128));
}

function checkLimits(board: Pick<Setup, "width" | "height">, instants = 0, time = 0, count = 0) {
  const isTooLong = instants > MAX_INSTANTS || time > MAX_TIME || count > MAX_COMMANDS;
  if (isTooLong || Math.max(board.width, board.height) > MAX_SIDE) throw new DataError("too large");
}

function checkLength(text: string): string {
  if (text.length > MAX_RECORD_LENGTH) throw new DataError("too large");
  return text;
}

function ensure(isSound: boolean): void {
  if (!isSound) throw new DataError("damaged");
}
