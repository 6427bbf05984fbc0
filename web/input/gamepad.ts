import { type Command, directionOf, type Send } from "./command.ts";

/** How far a stick must lean to steer, and how far it must come back to let go. */
const LEAN = 0.55;
const RELEASE = 0.35;
/** One axis must beat the other by this much, so that a stick held on a diagonal does not flutter. */
const CLEAR_LEAD = 1.3;

/** The buttons of the standard mapping. */
function buttonCommand(button: number, seat: number): Command | undefined {
  if (button === 0) return { kind: "confirm" };
  if (button === 9) return { kind: "pause" };
  if (button === 4 || button === 5) return { kind: "speed", seat, by: button === 5 ? 1 : -1 };
  const direction = (["U", "D", "L", "R"] as const)[button - 12];
  return direction && { kind: "steer", seat, direction };
}

/**
 * Gives the first gamepad seat 0 and the second seat 1. Browsers send no events for buttons, so it
 * looks on every frame, but only while a gamepad is connected.
 */
export function bindGamepads(signal: AbortSignal, send: Send): void {
  const held = new Map<number, { buttons: boolean[]; stick?: string }>();
  let frame = 0;

  function read(pad: Gamepad, seat: number): void {
    const before = held.get(pad.index);
    const buttons = pad.buttons.map(({ pressed }) => pressed);
    buttons.forEach((pressed, button) => {
      const command = pressed && !before?.buttons[button] && buttonCommand(button, seat);
      if (command) send(command);
    });
    const [x = 0, y = 0] = pad.axes;
    const [less, more] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
    let stick = more < RELEASE ? undefined : before?.stick;
    const direction = directionOf(x, y);
    if (more > LEAN && more > less * CLEAR_LEAD && direction !== stick) {
      send({ kind: "steer", seat, direction });
      stick = direction;
    }
    held.set(pad.index, { buttons, stick });
  }

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    // A gamepad keeps its seat when the other one is unplugged.
    const seats = [...new Set([...held.keys(), ...pads.map(({ index }) => index)])];
    for (const pad of pads) read(pad, seats.indexOf(pad.index) % 2);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    else held.clear();
  }

  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  poll();
}
