import type { Command, Send } from "./command.ts";
import { clickCrowdedTaps } from "./crowded_tap.ts";
import { guardDoubleTaps } from "./double_tap.ts";
import { watchZoom } from "./zoom.ts";

export interface PageListener {
  /** Whether arrows and gamepads should work the controls on screen, and not a snake. */
  isBrowsing(): boolean;
  isInPlay(): boolean;
  /** Goes one screen back, for Esc or a gamepad's B. */
  back(): void;
  /** Takes a gamepad's commands, except those that went to the controls on screen. */
  send: Send;
  /** Hears every press on a gamepad, for which the browser has no event. */
  onGamepad(): void;
  /** Loads a lazy part, or gives nothing if it cannot. */
  load<T>(part: () => Promise<T>): Promise<T | undefined>;
}

const loadFocus = () => import("./focus.ts");
const loadGamepad = () => import("./gamepad.ts");

/**
 * Everything about input that holds on every screen. Call it once, after `bindKeys`: a key that
 * has been taken by then is left alone.
 */
export function bindPage(signal: AbortSignal, listener: PageListener): void {
  guardDoubleTaps(signal);
  clickCrowdedTaps(signal);
  watchZoom(signal);

  // Once it has loaded, keys are answered at once, so that the browser does not act on them too.
  let focus: Awaited<ReturnType<typeof loadFocus>> | undefined;
  const loaded = async () => focus ??= await listener.load(loadFocus);

  addEventListener("keydown", async (event) => {
    if (!listener.isBrowsing() || event.defaultPrevented) return;
    if (event.key === "Escape") {
      event.preventDefault();
      return event.repeat || listener.back();
    }
    if (focus) return focus.operateByKey(event);
    if (!/^(Arrow|Tab)/.test(event.key)) return;
    const before = document.activeElement;
    const late = await loaded();
    // A key that the browser has acted on meanwhile must not count twice.
    const isUnanswered = document.activeElement === before &&
      !before?.matches("input, select, textarea");
    if (isUnanswered && listener.isBrowsing()) late?.operateByKey(event);
  }, { signal });

  const fromGamepad = (command: Command) => {
    listener.onGamepad();
    if (listener.isBrowsing() && isTakenByFocus(command)) return;
    if (!listener.isBrowsing() || command.kind === "pause" || command.kind === "undo") {
      listener.send(command);
    } else if (command.kind === "back") listener.back();
    else if (command.kind === "confirm") focus?.pressFocused();
    else if (command.kind === "steer") focus?.moveFocus(command.direction);
  };
  let isPolling = false;
  const poll = async () => {
    const [gamepad] = await Promise.all([listener.load(loadGamepad), loaded()]);
    if (!gamepad || isPolling) return;
    isPolling = true;
    gamepad.bindGamepads(signal, fromGamepad, listener.isInPlay);
  };
  addEventListener("gamepadconnected", poll, { signal });
  // One may have announced itself before this part had loaded.
  if (navigator.getGamepads?.().some(Boolean)) poll();
}

/** A control with its own use for a gamepad cancels this event, as it would a key's. */
function isTakenByFocus(command: Command): boolean {
  const event = new CustomEvent("gamepad", { detail: command, cancelable: true });
  return document.activeElement?.dispatchEvent(event) === false;
}
