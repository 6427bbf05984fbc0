import { Random } from "../../../core/base/random.ts";
import { TWIST_NAMES } from "../../../core/twists/catalog.ts";
import { checkBlend } from "../../../core/twists/needs.ts";

const random = new Random(353);
const sample = () => TWIST_NAMES.filter(() => random.below(2) === 0);

/** As many of the twists as work together in a game. Of two that clash, the first is kept. */
export function blendOf(twists, mode) {
  const works = (twists) => {
    try {
      checkBlend({ mode, width: 12, height: 12, twists });
      return true;
    } catch {
      return false;
    }
  };
  return twists.reduce((blend, name) => works([...blend, name]) ? [...blend, name] : blend, []);
}

/** There are too many blends to try each: these are none, all, every one and pair, and a sample. */
const CHOICES = [
  [],
  [...TWIST_NAMES],
  ...TWIST_NAMES.map((name) => [name]),
  ...TWIST_NAMES.flatMap((a, index) => TWIST_NAMES.slice(index + 1).map((b) => [a, b])),
  ...Array.from({ length: 20 }, sample),
];

export function blendsFor(mode) {
  const blends = CHOICES.map((twists) => blendOf(twists, mode));
  return [...new Map(blends.map((blend) => [String(blend), blend])).values()];
}

/** Those that work in Duel, and so in Classic too. */
export const BLENDS = blendsFor("duel");
