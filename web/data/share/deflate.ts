import { DataError } from "../../../core/game/data_error.ts";

/** Deflate expands at most about a thousandfold, so one piece makes no more than a megabyte. */
const PIECE = 1024;

/** Takes and gives binary strings, one character a byte. */
export function deflate(bytes: string): Promise<string> {
  return pipe(bytes, new CompressionStream("deflate-raw"), Infinity);
}

/** Stops as soon as the output passes `limit` bytes. */
export function inflate(bytes: string, limit: number): Promise<string> {
  return pipe(bytes, new DecompressionStream("deflate-raw"), limit);
}

async function pipe(input: string, through: CompressionStream, limit: number): Promise<string> {
  let at = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(source) {
      if (at >= input.length) return source.close();
      source.enqueue(Uint8Array.from(input.slice(at, at += PIECE), (byte) => byte.charCodeAt(0)));
    },
  }).pipeThrough(through).getReader();

  let output = "";
  // Safari cannot iterate over a stream with `for await`.
  for (let next; !(next = await reader.read()).done;) {
    if (output.length + next.value.length > limit) {
      await reader.cancel();
      throw new DataError("damaged");
    }
    for (const byte of next.value) output += String.fromCharCode(byte);
  }
  return output;
}
