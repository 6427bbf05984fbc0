// The half of the record's codec that a first game needs. docs/formats.md describes the bytes.
import { fromBase64Url, toBase64Url } from "./base64url.ts";
import { ByteReader, jsonBytes, varint } from "./bytes.ts";
import { actionOf, type GameRecord, stampOf } from "./record.ts";
import { checkLimits } from "./record_limits.ts";

export const ACTIONS = 8;
/** Version 1 has both players' commands in one run, each `instant * 16 + player * 8 + action`. */
export const V1_ACTIONS = 16;
/** A player who only steers needs just four kinds, so that longer gaps still fit in a byte. */
export const TURN_KINDS = 4;
/** Enough characters for the three numbers that a record begins with. */
const OPENING_LENGTH = 20;

/** Writes a record as base64url, at about a byte a command. Past the limits it throws. */
export function encodeRecord(record: GameRecord): string {
  const { version, setup, instants, time, commands } = record;
  const count = commands.reduce((sum, { length }) => sum + length, 0);
  checkLimits({ side: Math.max(setup.width, setup.height), instants, time, commands: count });
  const { mode, seed, width, height, speed, players, twists, ...more } = setup;
  // Names rather than table positions, so that a new game or twist needs no change here.
  const header = [mode, seed, width, height, speed, players, twists];
  const body = version === 1
    ? writeVersion1([...header, more.layout], commands)
    : writeBody([...header, more, record.credits], commands);
  const text = toBase64Url([version, instants, time].map(varint).join("") + body);
  checkLimits({ length: text.length });
  return text;
}

/** The game's time in a sound record, without reading the rest. */
export function timeOf(text: string): number {
  const reader = new ByteReader(fromBase64Url(text.slice(0, OPENING_LENGTH)));
  const [_version, _instants, time] = [reader.varint(), reader.varint(), reader.varint()];
  return time;
}

function writeBody(header: unknown[], commands: GameRecord["commands"]): string {
  const runs = commands.map((list) => {
    const { kinds, bytes } = writeRun(list, ACTIONS);
    return varint(list.length) + varint(kinds) + bytes;
  });
  return jsonBytes(header) + runs.join("");
}

/** It is still written, since a game keeps the version that it was begun in. */
function writeVersion1(header: unknown[], commands: GameRecord["commands"]): string {
  const merged = commands.flatMap((list, player) =>
    Array.from(list, (command) => stampOf(command) * V1_ACTIONS + player * 8 + actionOf(command))
  );
  const { kinds, bytes } = writeRun(
    Int32Array.from(merged.sort((a, b) => (a >> 4) - (b >> 4))),
    V1_ACTIONS,
  );
  return varint(merged.length) + varint(kinds) + jsonBytes(header) + bytes;
}

/**
 * A run is commands in the order of their stamps, each `stamp * width + kind`. It is written as one
 * number a command: the gap since the stamp before, and the kind.
 */
function writeRun(run: Int32Array, width: number): { kinds: number; bytes: string } {
  const kinds = run.every((command) => command % width < TURN_KINDS) ? TURN_KINDS : width;
  let bytes = "";
  let previous = 0;
  for (const command of run) {
    const gap = Math.floor(command / width) - Math.floor(previous / width);
    bytes += varint(gap * kinds + relative(command % width, previous));
    previous = command;
  }
  return { kinds, bytes };
}

/**
 * Swaps a heading for its difference from the one before, and back. A turn has two likely values
 * where a heading has four, so links come out shorter.
 */
export function relative(kind: number, previous: number): number {
  return kind ^ previous % TURN_KINDS;
}
