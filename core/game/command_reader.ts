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
  // A long game is read before the optimiser has woken, so the checks wait until after the loop.
  let [stamp, command, highest] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const packed = reader.varint();
    const kind = packed % kinds;
    stamp += (packed - kind) / kinds;
    run[index] = command = stamp * width + relative(kind, command);
    if (kind >= TURN_KINDS) highest = Math.max(highest, actionOf(command));
  }
  ensure(stamp <= lastStamp && highest <= lastAction);
  return run;
}
