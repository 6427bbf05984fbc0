import type { Pen } from "./shapes.ts";

/**
 * Paints round the origin, no further than `reach`, and may keep a bitmap to copy the next time. All
 * that can make `paint` look different must be in `name`.
 */
export type Stamp = (pen: Pen, name: string, reach: number, paint: (pen: Pen) => void) => void;

export const paintAfresh: Stamp = (pen, _name, _reach, paint) => paint(pen);

/** Rounds a movement to so many poses, few enough for each to have a stamp. */
export const inSteps = (share: number, steps: number): number => Math.round(share * steps) / steps;
