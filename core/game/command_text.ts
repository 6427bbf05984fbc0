import { type ByteReader, varint } from "./bytes.ts";
import { ensure } from "./data_error.ts";
import { actionOf } from "./record.ts";

// A run is commands in the order of their stamps, each `stamp * width + kind`. It is written as one
// number a command: the gap since the stamp before, and the kind.

/** A player who only steers needs just four kinds, so that longer gaps still fit in a byte. */
const TURN_KINDS = 4;

export function writeRun(run: Int32Array, width: number): { kinds: number; bytes: string } {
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

interface RunShape {
  count: number;
  kinds: number;
  width: number;
  /** The highest that a sound run can hold. */
  lastStamp: number;
  lastAction: number;
}

export function readRun(reader: ByteReader, shape: RunShape): Int32Array {
  const { count, kinds, width, lastStamp, lastAction } = shape;
  ensure((kinds === width || kinds === TURN_KINDS) && count <= reader.left);
  const run = new Int32Array(count);
  for (let index = 0, stamp = 0, command = 0; index < count; index++) {
    const packed = reader.varint();
    stamp += Math.floor(packed / kinds);
    run[index] = command = stamp * width + relative(packed % kinds, command);
    ensure(stamp <= lastStamp && actionOf(command) <= lastAction);
  }
  return run;
}

/**
 * Swaps a heading for its difference from the one before, and back. A turn has two likely values
 * where a heading has four, so links come out shorter.
 */
function relative(kind: number, previous: number): number {
  return kind ^ previous % TURN_KINDS;
}
