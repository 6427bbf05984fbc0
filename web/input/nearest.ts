import type { Direction } from "../../core/mod.ts";

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

/** Neighbours may overlap by a border or a shadow. */
const OVERLAP = 4;

/** The index of the box that comes next in a direction, or -1 if none lies that way. */
export function nearest(from: Box, direction: Direction, boxes: Box[]): number {
  // Up and down stop at every row, but left and right keep to their row for as long as it goes on.
  const straying = "UD".includes(direction) ? 2 : 1000;
  const costs = boxes.map((box) => cost(turned(from, direction), turned(box, direction), straying));
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** A box as it would lie if `direction` were down. */
function turned({ left, right, top, bottom }: Box, direction: Direction): Box {
  if (direction === "D") return { left, right, top, bottom };
  if (direction === "U") return { left, right, top: -bottom, bottom: -top };
  const across = { left: top, right: bottom };
  return direction === "R"
    ? { ...across, top: left, bottom: right }
    : { ...across, top: -right, bottom: -left };
}

/** Straight ahead is cheaper than off to one side. Of those in line, the best centred wins. */
function cost(from: Box, to: Box, straying: number): number {
  const ahead = to.top - from.bottom;
  if (ahead < -OVERLAP) return Infinity;
  const aside = Math.max(0, to.left - from.right + OVERLAP, from.left - to.right + OVERLAP);
  const offCentre = Math.abs(to.left + to.right - from.left - from.right) / 2;
  return ahead + straying * aside + offCentre / 100;
}
