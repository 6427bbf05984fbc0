import { COLUMN_STEP, ROW_STEP } from "../../core/base/grid.ts";
import { Garden } from "./garden.ts";
import type { Marks } from "./marks.ts";
import type { Pen } from "./scene.ts";
import type { View } from "./view.ts";
import { line } from "./shapes.ts";

/** A garden with the autopilot's route dashed across it. */
export class RoutedGarden extends Garden {
  private route: readonly number[] = [];

  override update(view: View, now: number, marks: Marks): boolean {
    this.route = view.route ?? [];
    for (const cell of this.route) marks.cell(cell);
    return super.update(view, now, marks);
  }

  protected override paintFloor(pen: Pen, cell: number): void {
    super.paintFloor(pen, cell);
    const { route, world: { board }, look: { palette } } = this;
    const step = route.indexOf(cell);
    if (step < 1) return;
    for (const neighbour of [route[step - 1], route[step + 1] ?? route[step - 1]]) {
      const heading = board.headingBetween(cell, neighbour);
      const [x, y] = [0.5 + COLUMN_STEP[heading] * 0.3, 0.5 + ROW_STEP[heading] * 0.3];
      line(pen, palette.route, 0.13, 0.5, 0.5, x, y);
    }
  }
}
