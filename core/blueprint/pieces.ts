// The kinds that only levels have.
import { NONE } from "../base/grid.ts";
import { monster } from "../pieces/monster.ts";
import type { Board, TileKind } from "../state/board.ts";
import { PERIODS } from "../state/clock.ts";
import type { MoverKind } from "../state/mover.ts";

/** Its value is the foods that have still to be eaten. At 0 it is open. */
export const burrow: TileKind = { name: "burrow", solid: false, glows: true };
export const shape: TileKind = { name: "shape", solid: false, glows: true };

/** A time that no game reaches. What is drawn dates from then, so it never wilts or goes off. */
export const NEVER = 2 ** 30;

/** The snake's moves to each of the monster's steps, in halves. */
export const HALVES_A_STEP = { slow: 6, normal: 4, fast: 3 };

/** Chase's monster, among walls. It keeps an even pace, its value, so that it can be planned for. */
export const hunter: MoverKind = {
  ...monster,
  period: ({ speed }, { value }) => value * PERIODS[speed] / 2,
  aim(world, mover) {
    const { board, players: [{ snake }] } = world;
    const steps = stepsTo(board, snake.head, mover.cell);
    const sides = [0, 1, 2, 3].map((way) => board.neighbour(mover.cell, way));
    const nearer = sides.filter((cell) => steps[cell] > 0 && steps[cell] < steps[mover.cell]);
    // In the open it comes just as it does in Chase.
    const direct = monster.aim(world, mover);
    return nearer.includes(direct) ? direct : nearer[0] ?? mover.cell;
  },
};

/** One more than the steps from each cell to `goal`, as far out as `start`, and otherwise 0. */
function stepsTo(board: Board, goal: number, start: number): number[] {
  const steps = new Array<number>(board.size).fill(0);
  steps[goal] = 1;
  const queue = [goal];
  for (let index = 0; index < queue.length && steps[start] === 0; index++) {
    for (let way = 0; way < 4; way++) {
      const next = board.neighbour(queue[index], way);
      if (next === NONE || steps[next] > 0 || board.solid.has(next)) continue;
      steps[next] = steps[queue[index]] + 1;
      queue.push(next);
    }
  }
  return steps;
}
