import type { Send } from "./command.ts";
import { Stroke } from "./stroke.ts";

/** The pixels that make a swipe, at each sensitivity. */
export const REACH = { low: 30, normal: 18, high: 11 };

interface Listener {
  send: Send;
  /** Whether the play screen is showing. */
  isOn(): boolean;
  reach(): number;
  /** Stands for what is being steered, if anything. A finger counts only while it stays the same. */
  round(): unknown;
}

/** Steers by every finger that lands under `root` but outside a dialog, each tracked alone. */
export function bindSwipes(root: HTMLElement, signal: AbortSignal, listener: Listener): void {
  const fingers = new Map<number, { seat: number; stroke: Stroke; round: unknown }>();
  let swiping = false;
  const options = { signal, passive: false };
  const isSwipe = ({ target }: Event, except = "dialog") =>
    listener.isOn() && !(target as Element).closest(except);

  root.addEventListener("pointerdown", (event) => {
    const { pointerId, clientX: x, clientY: y, button } = event;
    swiping = false;
    if (button !== 0 || !isSwipe(event)) return;
    // Seat 0 is the near half of an upright screen and the left half of a wide one.
    const seat = +(innerHeight >= innerWidth ? y < innerHeight / 2 : x > innerWidth / 2);
    const stroke = new Stroke(x, y, listener.reach());
    fingers.set(pointerId, { seat, stroke, round: listener.round() });
  }, options);

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger?.round || finger.round !== listener.round()) return;
    const direction = finger.stroke.moveTo(clientX, clientY);
    if (!direction) return;
    swiping = true;
    listener.send({ kind: "steer", seat: finger.seat, direction });
  }, options);

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId), options);
  }

  // Safari starts its go-back gesture at the screen's edge whatever touch-action says, and Chrome
  // spends the next tap on stopping a fling that it never showed. A button keeps its touch until
  // that turns into a swipe. This also keeps a finger off a result that has come up under it.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    root.addEventListener(type, (event) => {
      const except = swiping && type === "touchmove" ? "dialog" : "dialog, button:not(.quick)";
      if (event.cancelable && isSwipe(event, except)) event.preventDefault();
    }, options);
  }
}
