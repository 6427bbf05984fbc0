/** A finger that strays further is swiping, and one that stays longer is resting. */
const SLOP = 10;
const LONGEST_TAP_MS = 700;

export interface Tap {
  down: PointerEvent;
  up: PointerEvent;
  /** Whether another finger was on the screen meanwhile. */
  crowded: boolean;
}

export function distance(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** Reports each finger, pen or mouse that comes down and lifts again in one place. */
export function watchTaps(signal: AbortSignal, onTap: (tap: Tap) => void): void {
  const pending = new Map<number, Omit<Tap, "up">>();
  const options = { signal, capture: true };

  addEventListener("pointerdown", (down) => {
    // Only a finger that lands on an empty screen is primary.
    if (down.isPrimary) pending.clear();
    for (const other of pending.values()) other.crowded = true;
    if (down.button === 0) pending.set(down.pointerId, { down, crowded: !down.isPrimary });
  }, options);

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      const tap = pending.get(event.pointerId);
      if (!tap) return;
      const isTap = distance(tap.down, event) <= SLOP &&
        event.timeStamp - tap.down.timeStamp <= LONGEST_TAP_MS;
      if (!isTap || type !== "pointermove") pending.delete(event.pointerId);
      if (isTap && type === "pointerup") onTap({ ...tap, up: event });
    }, options);
  }
}
