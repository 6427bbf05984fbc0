import { openBlend } from "../../core/game/blend.ts";
import { checkOptions, type GameOptions } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import type { Show, View } from "../paint/view.ts";

/** A position of a game without twists. It is set up when first shown, not as its file loads. */
export function still(options: Omit<GameOptions, "seed">): Show {
  let view: View | undefined;
  const open = () => openBlend(checkOptions({ seed: 0, ...options }), [], RECORD_VERSION);
  return {
    get view() {
      return view ??= { game: open(), stepping: true };
    },
  };
}
