import { type Grid, type Heading } from "../../core/base/grid.ts";

// A board that does not suit the screen is shown a quarter turn clockwise.

export const isUpright = (): boolean => innerHeight >= innerWidth;

/** Whether a board would be larger on this screen the other way up. */
export function misfits({ width, height }: { width: number; height: number }): boolean {
  return width !== height && height > width !== isUpright();
}

/** The engine's heading for one that was seen or swiped on the screen. */
export function fromScreen(heading: Heading, turned: boolean): Heading {
  return (heading + (turned ? 3 : 0)) % 4;
}

export function toScreen(heading: Heading, turned: boolean): Heading {
  return (heading + (turned ? 1 : 0)) % 4;
}

/** The columns and rows that show. */
export function shapeOf({ width, height }: Grid, turned: boolean): [columns: number, rows: number] {
  return turned ? [height, width] : [width, height];
}
