import { movesFrom } from "../pieces/reach.ts";
import { Board } from "../state/board.ts";
import { imageOf } from "../twists/mirror.ts";
import type { Drawing } from "./drawing.ts";
import { layTiles } from "./furnish.ts";

/**
 * The board with every door open that a snake could open, and the cells that it could then get to.
 * It errs on the side of hope: ice, arrows and the snake's own length are no obstacle.
 */
export function explore(drawing: Drawing): { board: Board; reached: Set<number> } {
  const board = new Board(drawing.width, drawing.height);
  layTiles(board, drawing);
  for (const thing of ["gate", "mine", "number"] as const) {
    for (const cell of drawing.cellsOf(thing)) board.lift(cell);
  }
  const [head] = drawing.snake().cells;
  const heads = drawing.level.twists.includes("mirror") ? [head, imageOf(board, head)] : [head];
  for (;;) {
    const reached = new Set(heads.flatMap((head) => [...movesFrom(board, head).keys()]));
    const hasKeys = (lock: number) => drawing.cellsOf("key", lock).every((key) => reached.has(key));
    const opened = drawing.cellsOf("chest")
      .filter((cell) => board.solid.has(cell) && hasKeys(drawing.sortOn(cell, "chest")));
    if (opened.length === 0) return { board, reached };
    for (const cell of opened) board.lift(cell);
  }
}
