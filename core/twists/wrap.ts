import { COLUMN_STEP, ROW_STEP } from "../base/grid.ts";
import type { Twist } from "../state/world.ts";

export const wrap: Twist = {
  summary: "The edges join",
  change: (base) => ({
    shapeBoard(world) {
      base.shapeBoard?.(world);
      const { board } = world;
      board.next = (cell, heading) =>
        board.at(
          (board.row(cell) + ROW_STEP[heading] + board.height) % board.height,
          (board.column(cell) + COLUMN_STEP[heading] + board.width) % board.width,
        );
    },
  }),
};
