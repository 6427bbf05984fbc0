import { ensure } from "../game/data_error.ts";
import { host, type Reader } from "./streams.ts";

// Raw deflate, on binary strings: one character a byte.

/** Deflate expands at most about a thousandfold, so one piece makes no more than a megabyte. */
const PIECE = 1024;
/** The format "deflate" is raw deflate between this header and a checksum. */
const ZLIB_HEADER = "\x78\x9c";
const ZLIB_CHECKSUM_BYTES = 4;

export async function deflate(bytes: string): Promise<string> {
  const reader = pour(bytes, new host.CompressionStream("deflate"));
  let output = "";
  for (let piece; (piece = await take(reader)) !== undefined;) output += piece;
  return output.slice(ZLIB_HEADER.length, -ZLIB_CHECKSUM_BYTES);
}

/** Gives exactly `size` bytes, or throws. It stops as soon as it has that many. */
export async function inflate(bytes: string, size: number): Promise<string> {
  const reader = inflating(bytes);
  let output = "";
  for (let piece; output.length < size && (piece = await take(reader)) !== undefined;) {
    output += piece;
  }
  reader.cancel().catch(() => {});
  ensure(output.length === size);
  return output;
}

function inflating(bytes: string): Reader {
  try {
    return pour(bytes, new host.DecompressionStream("deflate-raw"));
  } catch {
    // Node lacks the raw format before 20.12. Reading stops before the checksum is missed.
    return pour(ZLIB_HEADER + bytes, new host.DecompressionStream("deflate"));
  }
}

function pour(input: string, filter: object): Reader {
  let at = 0;
  return new host.ReadableStream({
    pull(sink) {
      if (at >= input.length) return sink.close();
      sink.enqueue(Uint8Array.from(input.slice(at, at += PIECE), (byte) => byte.charCodeAt(0)));
    },
  }).pipeThrough(filter).getReader();
}

/** Safari cannot iterate over a stream with `for await`. */
async function take(reader: Reader): Promise<string | undefined> {
  const next = await reader.read();
  return next.done
    ? undefined
    : Array.from(next.value, (byte) => String.fromCharCode(byte)).join("");
}
