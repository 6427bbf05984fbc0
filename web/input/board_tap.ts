import { isTail } from "./double_tap.ts";
import type { SwipeListener } from "./swipe.ts";
import { CONTROLS } from "./surface.ts";
import { watchTaps } from "./tap.ts";

/** Reports a tap on the play screen that is on no control, if it began in the round that is on. */
export function bindBoardTaps(signal: AbortSignal, { send, round }: SwipeListener): void {
  const landedIn = new WeakMap<Event, unknown>();
  addEventListener("pointerdown", (down) => landedIn.set(down, round()), { signal, capture: true });
  watchTaps(signal, ({ down }) => {
    const isOnControl = (down.target as Element).closest(`dialog, ${CONTROLS}`);
    if (round() && landedIn.get(down) === round() && !isOnControl && !isTail(down)) {
      send({ kind: "tap" });
    }
  });
}
