import { at, dip, type Pen } from "./shapes.ts";

/** An SVG path, filled, or stroked if it has a width. A cell runs from -50 to 50. */
export type Part = readonly [colour: string, path: string, width?: number];

/** A drawing as data. */
export interface Picture {
  readonly parts: readonly Part[];
  /** An outline round the whole, which lets it read on any ground. */
  readonly rim?: readonly [colour: string, width: number];
}

const paths = new Map<string, Path2D>();

export function pathOf(text: string): Path2D {
  if (!paths.has(text)) paths.set(text, new Path2D(text));
  return paths.get(text)!;
}

/** The path of a circle. */
export const dot = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}a${r} ${r} 0 1 0 .1 0z`;

/** Paints a picture round the origin, one unit to a cell. */
export function paintPicture(pen: Pen, { parts, rim }: Picture): void {
  const stroke = (colour: string, path: string, width: number) => {
    dip(pen, colour, width);
    pen.stroke(pathOf(path));
  };
  at(pen, 0, 0, 0, 0.01, () => {
    if (rim) { for (const [, path, width = 0] of parts) stroke(rim[0], path, width + 2 * rim[1]); }
    for (const [colour, path, width] of parts) {
      pen.fillStyle = colour;
      if (width) stroke(colour, path, width);
      else pen.fill(pathOf(path));
    }
  });
}
