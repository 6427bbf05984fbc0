import { CONTROLS, swallow } from "./surface.ts";
import { distance, watchTaps } from "./tap.ts";

/** A second tap this soon and this near is the tail of the first. */
const SOON_MS = 400;
const NEAR = 36;

/** The last tap, and all that a finger could have hit around it before the page answered. */
let first: { up: PointerEvent; around: Set<Element | null> } | undefined;
/** The latest landing, if it was soon after that tap and near it. */
let second: PointerEvent | undefined;

/** Whether an event is the tail of a double tap, on something that the first tap brought up. */
export function isTail({ target }: Event): boolean {
  return !!second && !first!.around.has(controlOf(target as Element));
}

/**
 * Keeps the tail of a double tap or click off whatever the first half brought up or uncovered.
 * Tapping one button again and again, or its neighbour, is left alone. Controls are told apart as
 * elements, so a list whose rows can be removed must not reuse them for other rows.
 */
export function guardDoubleTaps(signal: AbortSignal): void {
  const options = { signal, capture: true };

  watchTaps(signal, ({ up }) => {
    if (!isTail(up)) first = { up, around: controlsAround(up) };
  });
  addEventListener("pointerdown", (down) => {
    const follows = first && down.timeStamp - first.up.timeStamp < SOON_MS &&
      distance(first.up, down) < NEAR;
    second = follows ? down : undefined;
  }, options);

  // A field takes the focus, and a list drops open, as early as mousedown.
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, (event) => {
      // A mouse counts its own double clicks. A key's click has no count at all.
      const isDouble = event.detail > (second?.pointerType === "mouse" ? 1 : 0);
      if (isDouble && isTail(event)) swallow(event);
    }, options);
  }
  // A slider follows the touch itself.
  addEventListener("touchstart", (event) => {
    if (event.target instanceof HTMLInputElement && isTail(event)) swallow(event);
  }, { ...options, passive: false });
}

/** No control is small enough to lie between these nine points. */
function controlsAround({ clientX, clientY }: PointerEvent): Set<Element | null> {
  const within = (value: number, size: number) => Math.max(0, Math.min(value, size - 1));
  const steps = [-NEAR, 0, NEAR];
  return new Set(steps.flatMap((x) =>
    steps.map((y) =>
      controlOf(
        document.elementFromPoint(
          within(clientX + x, innerWidth),
          within(clientY + y, innerHeight),
        ),
      )
    )
  ));
}

/** A dialog counts too, and so does a whole screen, since either may answer a tap anywhere. */
function controlOf(element: Element | null): Element | null {
  return element?.closest("label") ?? element?.closest(`${CONTROLS}, dialog, main > *`) ?? null;
}
