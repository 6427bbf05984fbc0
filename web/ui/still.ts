import { openBlend } from "../../core/game/blend.ts";
import { checkOptions, type GameOptions } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import type { Show } from "../paint/view.ts";

/** A position of a game without twists. */
export function still(options: Omit<GameOptions, "seed">): Show {
  const game = openBlend(checkOptions({ seed: 0, ...options }), [], RECORD_VERSION);
  return { view: { game, stepping: true } };
}
