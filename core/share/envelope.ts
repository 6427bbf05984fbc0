/**
 * Wraps text so that a reader can tell whether it arrived whole: length, checksum, the text, and
 * the checksum again. No later version may change this, or its links would look altered.
 */

const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const HEAD = LENGTH_DIGITS + CHECKSUM_DIGITS;

export function seal(body: string): string {
  const sum = checksum(body);
  // The second copy shows that the end arrived, and is only letters and digits, which stay put.
  return base36(body.length, LENGTH_DIGITS) + sum + body + sum;
}

/**
 * Spaces and line breaks in the envelope are ignored, and so is whatever follows it, such as a
 * full stop or the rest of a message.
 */
export function unseal(spaced: string): { body: string } | { fault: "cut short" | "altered" } {
  const text = spaced.replace(/\s/g, "");
  const length = parseInt(text.slice(0, LENGTH_DIGITS), 36);
  const body = text.slice(HEAD, HEAD + length);
  if (text.startsWith(seal(body))) return { body };

  // Anything at all may follow a cut: "… Read more", or another site's "?utm_source=x".
  const arrived = spaced.trimStart().match(/^[\w-]*/)![0].length;
  const hasEnd = text.includes(text.slice(LENGTH_DIGITS, HEAD), HEAD);
  const isShort = arrived < HEAD || (arrived < HEAD + length + CHECKSUM_DIGITS && !hasEnd);
  return { fault: isShort ? "cut short" : "altered" };
}

export function base36(value: number, digits: number): string {
  return value.toString(36).padStart(digits, "0");
}

/** FNV-1a. It guards against accidents only; a forged link still has to play out by the rules. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return base36(hash >>> 0, CHECKSUM_DIGITS);
}
