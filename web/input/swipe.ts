import { cornerAt, type Send } from "./command.ts";
import { Stroke } from "./stroke.ts";
import { CONTROLS, swallow } from "./surface.ts";
import { isZoomed } from "./surface.ts";

/** The pixels that make a swipe, at each sensitivity. */
export const REACH = { low: 30, normal: 18, high: 11 };

export interface SwipeListener {
  send: Send;
  /** Whether the play screen is showing. */
  isOn(): boolean;
  reach(): number;
  /** Stands for what is being steered, if anything. A finger counts only while it stays the same. */
  round(): unknown;
}

/**
 * Steers by every finger that lands under `root` but outside a dialog, each tracked alone.
 * A swipe may begin on a button, and then does not press it.
 */
export function bindSwipes(root: HTMLElement, signal: AbortSignal, listener: SwipeListener): void {
  const fingers = new Map<number, { seat: number; stroke: Stroke; round: unknown }>();
  /** Whether a finger has steered since the last one landed. */
  let swiping = false;
  const options = { signal, passive: false };
  const isSwipe = ({ target }: Event, except = "dialog") =>
    listener.isOn() && !(target as Element).closest(except);
  const activeFinger = ({ pointerId }: PointerEvent) => {
    const finger = fingers.get(pointerId);
    return finger?.round && finger.round === listener.round() ? finger : undefined;
  };

  addEventListener("pointerdown", () => swiping = false, { signal, capture: true });

  root.addEventListener("pointerdown", (event) => {
    // On a zoomed page, two fingers are a pinch.
    if (!event.isPrimary && isZoomed()) return fingers.clear();
    if (event.button !== 0 || !isSwipe(event)) return;
    const stroke = new Stroke(event.clientX, event.clientY, listener.reach());
    fingers.set(event.pointerId, { seat: cornerOf(event), stroke, round: listener.round() });
  }, options);

  addEventListener("pointermove", (event) => {
    const finger = activeFinger(event);
    const direction = finger?.stroke.moveTo(event.clientX, event.clientY);
    if (!finger || !direction) return;
    swiping = true;
    listener.send({ kind: "steer", seat: finger.seat, direction });
  }, options);

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => fingers.delete(pointerId), options);
  }

  // A short swipe is still a tap to the browser, and so is a mouse's drag within one button.
  addEventListener("click", (event) => {
    if (!swiping || !event.isTrusted || event.detail === 0) return;
    swiping = false;
    swallow(event);
  }, { signal, capture: true });

  // Safari starts its go-back gesture at the screen's edge whatever touch-action says, and Chrome
  // spends the next tap on stopping a fling that it never showed. A button keeps its touch until
  // that turns into a swipe. This also keeps a finger off a result that has come up under it.
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    root.addEventListener(type, (event) => {
      const except = swiping && type === "touchmove"
        ? "dialog"
        : `dialog, :is(${CONTROLS}):not(.quick)`;
      if (event.cancelable && isSwipe(event, except) && !isZoomed()) event.preventDefault();
    }, options);
  }
}

function cornerOf({ clientX, clientY }: PointerEvent): number {
  const { clientWidth, clientHeight } = document.documentElement;
  return cornerAt(clientX / clientWidth, clientY / clientHeight);
}
