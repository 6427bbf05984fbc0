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

/** What a gamepad was doing when last seen, so that a held button or stick counts once. */
interface Held {
  seat: number;
  buttons: boolean[];
  stick?: string;
}

function commandsFrom(pad: Gamepad, held: Held): Command[] {
  const { seat } = held;
  const commands = pad.buttons.flatMap(({ pressed }, button) =>
    (pressed && !held.buttons[button] && buttonCommand(button, seat)) || []
  );
  held.buttons = pad.buttons.map(({ pressed }) => pressed);

  const [x = 0, y = 0] = pad.axes;
  const [less, more] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
  const direction = directionOf(x, y);
  if (more < RELEASE) held.stick = undefined;
  if (more > LEAN && more > less * CLEAR_LEAD && direction !== held.stick) {
    held.stick = direction;
    commands.push({ kind: "steer", seat, direction });
  }
  return commands;
}

/**
 * Gives each gamepad the first free seat, which it keeps until it is unplugged. Browsers send no
 * events for buttons, so it looks on every frame, but only while a gamepad is connected.
 */
export function bindGamepads(signal: AbortSignal, send: Send, onPress: () => void): void {
  const known = new Map<number, Held>();
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const index of known.keys()) {
      if (!pads.some((pad) => pad.index === index)) known.delete(index);
    }
    for (const pad of pads) {
      if (!known.has(pad.index)) {
        const seat = +[...known.values()].some(({ seat }) => seat === 0);
        known.set(pad.index, { seat, buttons: [] });
      }
      for (const command of commandsFrom(pad, known.get(pad.index)!)) {
        onPress();
        send(command);
      }
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  poll();
}
