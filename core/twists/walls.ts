import { NONE } from "../base/grid.ts";
import { block, canBuildOn } from "../pieces/block.ts";
import type { Board } from "../state/board.ts";
import { isFree, layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { atEveryNthFood, type World } from "../state/world.ts";

const HEAD_GAP = 3;

/** A block for every second food. */
export const walls: Twist = (base) => ({
  after(world) {
    base.after(world);
    if (atEveryNthFood(world, 2)) build(world);
  },
});

/** Takes the first cell that will do, reading on from a random one. A crowded board may have none. */
function build(world: World): void {
  const { board, players, random } = world;
  const start = random.below(board.size);
  for (let offset = 0; offset < board.size; offset++) {
    const cell = (start + offset) % board.size;
    if (!isFree(world, cell)) continue;
    const near = players.some(({ snake, out }) => !out && isNear(board, snake.head, cell));
    if (!near && canBuildOn(world, cell)) return layTile(world, block, cell);
  }
}

function isNear(board: Board, head: number, cell: number): boolean {
  const rows = Math.abs(board.row(head) - board.row(cell));
  const columns = Math.abs(board.column(head) - board.column(cell));
  return Math.max(rows, columns) <= HEAD_GAP || reaches(board, head, cell, HEAD_GAP);
}

// Across a joined edge or a portal, a cell that looks far off can be one move away.
function reaches(board: Board, from: number, to: number, moves: number): boolean {
  if (from === to || from === NONE || moves === 0) return from === to;
  return [0, 1, 2, 3].some((heading) => reaches(board, board.next(from, heading), to, moves - 1));
}
