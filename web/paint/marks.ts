import type { Board } from "../../core/state/board.ts";

/** The cells to repaint. A marked cell is painted on this frame, and on the next to clean up. */
export class Marks {
  /** A pixel, in cells: how far rounding and smoothing can move an edge. */
  slack = 0;
  #now = new Set<number>();
  #before = new Set<number>();

  constructor(private readonly board: Board) {}

  cell(cell: number): void {
    if (cell >= 0) this.#now.add(cell);
  }

  /** Marks what a shape can touch that reaches `rx` across and `ry` down from a point. */
  box(x: number, y: number, rx: number, ry = rx): void {
    const { board, slack } = this;
    for (let row = Math.floor(y - ry - slack); row < y + ry + slack; row++) {
      for (let column = Math.floor(x - rx - slack); column < x + rx + slack; column++) {
        this.cell(board.at(row, column));
      }
    }
  }

  around(cell: number, radius: number): void {
    this.box(this.board.column(cell) + 0.5, this.board.row(cell) + 0.5, radius);
  }

  /** Marks everything, for this frame only. */
  all(): void {
    for (let cell = 0; cell < this.board.size; cell++) this.#before.add(cell);
  }

  /** Ends the frame, and gives its cells in order, so that what overlaps always stacks alike. */
  take(): Int32Array {
    const [now, before] = [this.#now, this.#before];
    for (const cell of now) before.add(cell);
    this.#before = now;
    this.#now = new Set();
    return Int32Array.from(before).sort();
  }
}
