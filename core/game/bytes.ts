import { DataError } from "./data_error.ts";

// Bytes are "binary strings", one character a byte, as in base64url.ts.

/** Seven bits a byte, lowest first; the top bit says that more follow. */
export function varint(value: number): string {
  return value < 128
    ? String.fromCharCode(value)
    : String.fromCharCode(128 + value % 128) + varint(Math.floor(value / 128));
}

/** JSON after its length. Anything beyond ASCII is escaped, so that a character fits a byte. */
export function jsonBytes(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(value).replace(/[^ -~]/g, escape);
  return varint(text.length) + text;
}

/** Reads what the functions above wrote. Running out of bytes is a `DataError`. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: string) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  varint(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 49 && this.left > 0; scale *= 128) {
      const byte = this.bytes.charCodeAt(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new DataError("damaged");
  }

  json(): unknown {
    const length = this.varint();
    return JSON.parse(this.bytes.slice(this.at, this.at += length));
  }
}
