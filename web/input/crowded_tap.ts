import { CONTROLS, swallow } from "./surface.ts";
import { watchTaps } from "./tap.ts";

/** A browser that does make the click makes it within this time. */
const ECHO_MS = 400;

/** Browsers make no click of a tap while another finger is on the screen, so this makes one. */
export function clickCrowdedTaps(signal: AbortSignal): void {
  const options = { signal, capture: true };
  let clickedAt = -Infinity;

  watchTaps(signal, ({ down, up, crowded }) => {
    if (!crowded) return;
    const { clientX, clientY } = up;
    const control = (down.target as Element).closest(CONTROLS);
    const isStillThere = control?.contains(document.elementFromPoint(clientX, clientY));
    if (!control || !isStillThere || control.matches(":disabled")) return;
    clickedAt = -Infinity;
    const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    control.dispatchEvent(new MouseEvent("click", click));
    clickedAt = up.timeStamp;
  });

  addEventListener("pointerdown", () => clickedAt = -Infinity, options);
  addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - clickedAt < ECHO_MS) swallow(event);
  }, options);
}
