import { Bitmap } from "../base/bitmap.ts";
import { checkList } from "../base/check.ts";
import { checkPair, type Direction, Grid, NONE, refuseDirection } from "../base/grid.ts";
import { Snake } from "../base/snake.ts";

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
  // `declare` keeps a field from starting as undefined, which would cost a type check on each move.
  declare private readonly grid: Grid;
  declare private readonly occupancy: Bitmap;
  declare private readonly snake: Snake;
  /** Food off the board is NONE, which no move reaches. */
  declare private readonly food: number[];
  private meal = NONE;
  // Keeping the head's row and column saves a division on every move.
  private row = 0;
  private column = 0;
  private score = 0;

  /** `food` lists `[row, column]` pairs, which appear one at a time. */
  constructor(width: number, height: number, food: readonly (readonly number[])[]) {
    const grid = this.grid = new Grid(width, height);
    this.food = checkList("food", food)
      .map((pair, index) => grid.at(...checkPair(`food[${index}]`, pair)));
    this.meal = this.food[0] ?? NONE;
    this.occupancy = new Bitmap(grid.size);
    this.snake = new Snake(this.occupancy);
    this.snake.pushHead(0);
  }

  /** Makes one move and returns the score, or -1 from the losing move on. */
  move(direction: Direction): number {
    if (direction === "U") this.row--;
    else if (direction === "R") this.column++;
    else if (direction === "D") this.row++;
    else if (direction === "L") this.column--;
    else refuseDirection(direction);
    const target = this.grid.at(this.row, this.column);
    if (target < 0 || this.score === LOST) return this.score = LOST;

    const snake = this.snake;
    if (this.occupancy.has(target)) {
      // Food under the snake has not appeared yet, so following the tail never eats.
      if (target !== snake.tail) return this.score = LOST;
    } else if (target === this.meal) {
      snake.pushHead(target);
      this.meal = this.food[++this.score] ?? NONE;
      return this.score;
    }
    snake.slide(target);
    return this.score;
  }
}
