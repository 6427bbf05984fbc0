import { Random } from "../../../core/base/random.ts";
import { TWIST_NAMES } from "../../../core/twists/catalog.ts";

const random = new Random(353);
const sample = () => TWIST_NAMES.filter(() => random.below(2) === 0);

/** There are too many blends to try each: these are none, all, every one and pair, and a sample. */
export const BLENDS = [
  [],
  [...TWIST_NAMES],
  ...TWIST_NAMES.map((name) => [name]),
  ...TWIST_NAMES.flatMap((a, index) => TWIST_NAMES.slice(index + 1).map((b) => [a, b])),
  ...Array.from({ length: 20 }, sample),
];
