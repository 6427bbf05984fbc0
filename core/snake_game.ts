import { Bitmap } from "./bitmap.ts";
import { checkList } from "./check.ts";
import { checkPair, COLUMN_STEP, type Direction, Grid, headingOf, NONE, ROW_STEP } from "./grid.ts";
import { Snake } from "./snake.ts";

const LOST = -1;

/**
 * Classic as LeetCode 353 states it: no clock, no steering filter and no win.
 *
 * ```ts
 * const game = new SnakeGame(3, 2, [[1, 2], [0, 1]]);
 * const scores = (["R", "D", "R", "U", "L", "U"] as const).map((move) => game.move(move));
 * if (scores.join() !== "0,0,1,1,2,-1") throw new Error(scores.join());
 * ```
 */
export class SnakeGame {
  readonly #grid: Grid;
  readonly #occupancy: Bitmap;
  readonly #snake: Snake;
  /** Ends in NONE. Food off the board is NONE too, which no move reaches. */
  readonly #food: Int32Array;
  // Keeping the head's row and column saves a division on every move.
  #row = 0;
  #column = 0;
  #score = 0;

  /** `food` lists `[row, column]` pairs, which appear one at a time. */
  constructor(width: number, height: number, food: readonly (readonly number[])[]) {
    const grid = this.#grid = new Grid(width, height);
    const cells = checkList("food", food)
      .map((pair, index) => grid.at(...checkPair(`food[${index}]`, pair)));
    this.#food = Int32Array.from([...cells, NONE]);
    this.#occupancy = new Bitmap(grid.size);
    this.#snake = new Snake(this.#occupancy);
    this.#snake.pushHead(0);
  }

  /** Makes one move and returns the score, or -1 from the losing move on. */
  move(direction: Direction): number {
    const heading = headingOf(direction);
    if (this.#score === LOST) return LOST;
    this.#row += ROW_STEP[heading];
    this.#column += COLUMN_STEP[heading];
    const target = this.#grid.at(this.#row, this.#column);
    if (target === NONE) return this.#score = LOST;

    const snake = this.#snake;
    if (this.#occupancy.has(target)) {
      // Food under the snake has not appeared yet, so following the tail never eats.
      if (target !== snake.tail) return this.#score = LOST;
      snake.popTail();
    } else if (target === this.#food[this.#score]) this.#score++;
    else snake.popTail();
    snake.pushHead(target);
    return this.#score;
  }
}
