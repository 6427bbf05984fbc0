// A bot's worker must follow the game without its seed, which would give away the food to come.
// So the arena notes each number as it is drawn, and the worker's copy draws from those notes.
import { Random } from "../../core/base/random.ts";
import { openBlend } from "../../core/game/blend.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import type { Twist } from "../../core/state/rules.ts";
import { TWIST_RULES } from "../../core/twists/mod.ts";

/** The true game. Every number that it draws is added to `draws`. */
export function openNoted(setup: Setup, draws: number[]): Engine {
  const random = new Random(setup.seed);
  return openWith(setup, (bound) => draws[draws.push(random.below(bound)) - 1]);
}

/** The same game again, whatever its setup's seed, for as long as `draws` is kept topped up. */
export function openFromNotes(setup: Setup, draws: readonly number[]): Engine {
  let used = 0;
  return openWith(setup, () => draws[used++]);
}

/** A clone of this game gets a plain generator of seed 0, so its food is imaginary. */
function openWith(setup: Setup, below: Random["below"]): Engine {
  const drawing: Twist = (base) => ({
    shapeBoard(world, opening) {
      Object.assign(world, { random: Object.assign(new Random(0), { below }) });
      base.shapeBoard(world, opening);
    },
  });
  const twists = setup.twists.map((name) => TWIST_RULES[name]);
  return openBlend(setup, [...twists, drawing], RECORD_VERSION);
}
