import type { Direction } from "../../core/mod.ts";

/**
 * What a person asked for. A seat is a set of keys, a gamepad, or the half of the screen where a
 * finger landed: 0 for the near or left half, and 1 for the far or right.
 */
export type Command =
  | { kind: "steer"; seat: number; direction: Direction }
  | { kind: "speed"; seat: number; by: 1 | -1 }
  | { kind: "pause" }
  | { kind: "confirm" }
  | { kind: "back" }
  | { kind: "undo" }
  | { kind: "tap" };

export type Send = (command: Command) => void;

/** The direction that a movement mostly goes in. */
export function directionOf(x: number, y: number): Direction {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? "R" : "L") : y > 0 ? "D" : "U";
}
