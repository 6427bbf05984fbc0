import { checkObject } from "../base/check.ts";
import { MODES } from "../rules/catalog.ts";
import { SPEEDS } from "../state/clock.ts";
import { MAZES, TWIST_NAMES } from "../twists/catalog.ts";
import { fromBase64Url } from "./base64url.ts";
import { ByteReader } from "./bytes.ts";
import { readRun } from "./command_reader.ts";
import { DataError, ensure, reasonFor } from "./data_error.ts";
import { checkOptions, type GameOptions, type Setup } from "./options.ts";
import { type Credits, type GameRecord, RECORD_VERSION, RETRACT } from "./record.ts";
import { checkLimits } from "./record_limits.ts";
import { readVersion1 } from "./record_v1.ts";
import { ACTIONS } from "./record_writer.ts";

export { encodeRecord } from "./record_writer.ts";

// docs/formats.md describes the bytes.

const HEADER_PARTS = 9;

let latest: { text: string; record: GameRecord } | undefined;

/** Reads a record's text or throws a `DataError`. Only playing it shows that the moves fit. */
export function decodeRecord(text: string): GameRecord {
  try {
    checkLimits({ length: text.length });
    // A saved game is decoded to be checked, and at once again to be played.
    if (latest?.text !== text) {
      latest = { text, record: readRecord(new ByteReader(fromBase64Url(text))) };
    }
    return latest.record;
  } catch (error) {
    throw new DataError(reasonFor(error));
  }
}

function readRecord(reader: ByteReader): GameRecord {
  const version = reader.varint();
  if (version > RECORD_VERSION) throw new DataError("newer");
  const [instants, time] = [reader.varint(), reader.varint()];
  checkLimits({ instants, time });
  const body = version === 1
    ? readVersion1(
      reader,
      instants,
      (header) => readSetup(header, { layout: header[7] ?? undefined }),
    )
    : readBody(reader, instants);
  ensure(version > 0 && reader.left === 0);
  return { version, instants, time, ...body };
}

function readBody(
  reader: ByteReader,
  instants: number,
): Pick<GameRecord, "setup" | "commands" | "credits"> {
  const header = reader.json() as unknown[];
  if (Array.isArray(header) && header.length > HEADER_PARTS) throw new DataError("newer");
  const setup = readSetup(header, checkObject("the rest of the setup", header[7] as object));
  const credits = header[8] as Credits | null;
  const { seats = [], names = [] } = checkObject("credits", credits ?? {});
  ensure([seats, names].every((list) => list.every((text) => typeof text === "string")));
  let total = 0;
  const commands = Array.from({ length: setup.players }, () => {
    const [count, kinds] = [reader.varint(), reader.varint()];
    checkLimits({ commands: total += count });
    return readRun(reader, {
      count,
      kinds,
      width: ACTIONS,
      lastStamp: instants,
      lastAction: RETRACT,
    });
  });
  return { setup, commands, ...(credits && { credits }) };
}

/** Whatever in a setup is not known here would change the game, so the record cannot be played. */
function readSetup(header: unknown[], more: object): Setup {
  const [mode, seed, width, height, speed, players, twists] = header;
  const options = { ...more, mode, seed, width, height, speed, players, twists } as GameOptions;
  const isNew = (name: unknown, known: readonly string[]) =>
    typeof name === "string" && !known.includes(name);
  const hasNewName = isNew(mode, MODES) || isNew(speed, SPEEDS) || isNew(options.maze, MAZES) ||
    options.twists!.some((name) => isNew(name, TWIST_NAMES));
  if (hasNewName) throw new DataError("newer");
  checkLimits({ side: Math.max(options.width!, options.height!) });
  const setup = checkOptions(options);
  if (dropsKeys(more, setup)) throw new DataError("newer");
  return setup;
}

/** Whether `given` has something, at any depth, that its checked copy lacks. */
function dropsKeys(given: unknown, kept: unknown): boolean {
  if (given === undefined || given === null) return false;
  if (kept === undefined) return true;
  return typeof given === "object" &&
    Object.entries(given).some(([key, part]) => dropsKeys(part, Object(kept)[key]));
}
