// Giving a typed array memory of its own costs several times as much as a view, and would be most
// of the cost of copying a game. So short copies are cut from a slab. No word is handed out twice,
// and a slab is collected with its last view.

const SLAB_WORDS = 4096;
const SHORT = 256;

let slab = new ArrayBuffer(0);
let used = SLAB_WORDS;

export function copyWords(words: Int32Array): Int32Array {
  const { length } = words;
  if (length > SHORT) return words.slice();
  if (used + length > SLAB_WORDS) {
    slab = new ArrayBuffer(SLAB_WORDS * Int32Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  const copy = new Int32Array(slab, used * Int32Array.BYTES_PER_ELEMENT, length);
  used += length;
  copy.set(words);
  return copy;
}
