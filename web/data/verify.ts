import { replayOf } from "../../core/game/create.ts";
import { DataError } from "../../core/game/data_error.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { GameRecord } from "../../core/game/record.ts";
import { encodeRecord } from "../../core/game/record_text.ts";
import { nextTask } from "../platform/next_task.ts";

/** The game time to play between two looks at the clock. */
const SLICE = 1000;
/** The longest stretch of work before the page gets a turn. */
const BREATH = 25;

/**
 * Restores a record from outside, or throws. Its limits do not bound the work, since some moves
 * search the whole board, so it is played in slices and given up after `patience` ms of work.
 */
export async function verify(
  record: GameRecord,
  patience: number,
  signal?: AbortSignal,
): Promise<Engine> {
  const replay = replayOf(record);
  while (!replay.finished) {
    await nextTask();
    signal?.throwIfAborted();
    const start = performance.now();
    while (!replay.finished && performance.now() - start < BREATH) {
      replay.seek(replay.game.world.time + SLICE);
    }
    if (replay.game.instants > record.instants) throw new DataError("damaged");
    patience -= performance.now() - start;
    if (patience < 0) throw new DataError("too large");
  }
  // Playing it again with `restore` would hold up the page for as long as all the slices together.
  if (encodeRecord(replay.game.record()) !== encodeRecord(record)) throw new DataError("damaged");
  return replay.game;
}
