import type { ByteReader } from "./bytes.ts";
import { ensure } from "./data_error.ts";
import { actionOf } from "./record.ts";
import { relative, TURN_KINDS } from "./record_writer.ts";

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
