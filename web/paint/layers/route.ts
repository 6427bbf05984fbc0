import { COLUMN_STEP, NONE, ROW_STEP } from "../../../core/base/grid.ts";
import type { Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { oval } from "../shapes.ts";

/** The autopilot's route, as a trail of dots. */
export function route(scene: Scene): Layer {
  const { marks, look, world: { board } } = scene;
  let cells: readonly number[] = [];
  return {
    update() {
      const next = scene.view.route ?? [];
      if (next.length === cells.length && next.every((cell, step) => cell === cells[step])) return;
      for (const cell of [...cells, ...next]) marks.cell(cell);
      cells = [...next];
    },
    paint(pen, eachCell) {
      if (cells.length === 0) return;
      eachCell((cell) => {
        const step = cells.indexOf(cell);
        if (step < 1) return;
        oval(pen, look.ink, 0.5, 0.5, 0.085);
        for (const neighbour of [cells[step - 1], cells[step + 1]]) {
          const heading = board.headingBetween(cell, neighbour);
          if (heading === NONE) continue;
          oval(pen, look.ink, 0.5 + COLUMN_STEP[heading] / 3, 0.5 + ROW_STEP[heading] / 3, 0.055);
        }
      });
    },
  };
}
