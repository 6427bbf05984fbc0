import { DIRECTIONS } from "../../core/base/grid.ts";
import type { Command, Send } from "./command.ts";

/** Each seat's keys by their place on the board: up, right, down, left, slower, faster. */
export const SEAT_KEYS = [
  ["KeyW", "KeyD", "KeyS", "KeyA", "KeyQ", "KeyE"],
  ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Period", "Slash"],
  ["KeyI", "KeyL", "KeyK", "KeyJ", "KeyU", "KeyO"],
  ["KeyT", "KeyH", "KeyG", "KeyF", "KeyR", "KeyY"],
];

function commandFor(code: string): Command | undefined {
  if (["Space", "KeyP", "Escape"].includes(code)) return { kind: "pause" };
  if (code === "Enter") return { kind: "confirm" };
  if (["KeyZ", "Backspace"].includes(code)) return { kind: "undo" };
  const seat = SEAT_KEYS.findIndex((keys) => keys.includes(code));
  const slot = SEAT_KEYS[seat]?.indexOf(code);
  if (slot < 4) return { kind: "steer", seat, direction: DIRECTIONS[slot] };
  if (slot) return { kind: "speed", seat, by: slot === 4 ? -1 : 1 };
}

/**
 * Steers by physical key, so that layouts and lock keys make no difference. A held key counts once.
 * A key that `wants` declines is left to the page.
 */
export function bindKeys(
  signal: AbortSignal,
  send: Send,
  wants: (command: Command, pressesButton: boolean) => boolean,
): void {
  addEventListener("keydown", (event) => {
    // The number pad's arrows and Enter, and a remapped Escape, are known only by what they mean.
    const command = commandFor(event.code) ?? commandFor(event.key);
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButton = [" ", "Enter"].includes(event.key) && !event.repeat &&
      event.target instanceof HTMLButtonElement;
    if (!wants(command, pressesButton)) return;
    event.preventDefault();
    if (!event.repeat) send(command);
  }, { signal });
}
