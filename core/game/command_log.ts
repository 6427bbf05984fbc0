/** A stretch of a log. What is written in it never changes, so logs that part later share it. */
interface Chunk {
  readonly earlier: Chunk | null;
  /** The place in the log of its first command. */
  readonly start: number;
  readonly commands: Int32Array;
  used: number;
}

const SMALLEST_CHUNK = 16;
const EMPTY: Chunk = { earlier: null, start: 0, commands: new Int32Array(), used: 0 };

/** One player's commands. Copying it takes no time, however long it is. */
export class CommandLog {
  length = 0;
  private chunk = EMPTY;

  push(command: number): void {
    const { start, used, commands } = this.chunk;
    const isOvertaken = start + used !== this.length;
    if (isOvertaken || used === commands.length) {
      // A copy that tries out a move needs little room, and a long game more and more.
      const size = Math.max(SMALLEST_CHUNK, isOvertaken ? 0 : used * 2);
      this.chunk = {
        earlier: this.chunk,
        start: this.length,
        commands: new Int32Array(size),
        used: 0,
      };
    }
    this.chunk.commands[this.chunk.used++] = command;
    this.length++;
  }

  /** Makes these the whole log. They are shared, and so must never change. */
  adopt(commands: Int32Array): void {
    this.length = commands.length;
    this.chunk = { earlier: null, start: 0, commands, used: commands.length };
  }

  copy(): CommandLog {
    const copy = new CommandLog();
    copy.length = this.length;
    copy.chunk = this.chunk;
    return copy;
  }

  /** The commands from a place in the log to its end. */
  from(first: number): Int32Array {
    const all = new Int32Array(this.length - first);
    for (let chunk = this.chunk, end = this.length; end > first; chunk = chunk.earlier!) {
      const start = Math.max(chunk.start, first);
      all.set(chunk.commands.subarray(start - chunk.start, end - chunk.start), start - first);
      end = start;
    }
    return all;
  }
}
