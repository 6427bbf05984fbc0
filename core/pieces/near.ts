import { NONE } from "../base/grid.ts";
import type { Board } from "../state/board.ts";
import type { World } from "../state/world.ts";

/** Whether a cell is within `gap` rows and columns of a head, or `gap` moves from one. */
export function isNearHead({ board, players }: World, cell: number, gap = 3): boolean {
  return players.some(({ snake: { head }, out }) => {
    if (out) return false;
    const rows = Math.abs(board.row(head) - board.row(cell));
    const columns = Math.abs(board.column(head) - board.column(cell));
    return Math.max(rows, columns) <= gap || reaches(board, head, cell, gap);
  });
}

// Across a joined edge or a portal, a cell that looks far off can be one move away.
function reaches(board: Board, from: number, to: number, moves: number): boolean {
  if (from === to || from === NONE || moves === 0) return from === to;
  return [0, 1, 2, 3].some((heading) => reaches(board, board.next(from, heading), to, moves - 1));
}
