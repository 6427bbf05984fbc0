import type { Direction } from "../../core/mod.ts";

/**
 * What a person asked for. A seat, from 0 to 3, is a set of keys, a gamepad, or the corner of the
 * screen where a finger landed.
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

/** For shares of the way across and down: 0 at the bottom left, and on round by the bottom right. */
export function cornerAt(x: number, y: number): number {
  return y < 0.5 ? (x > 0.5 ? 2 : 3) : x > 0.5 ? 1 : 0;
}
