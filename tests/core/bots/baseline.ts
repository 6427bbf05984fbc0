import { type Heading, opposite } from "../../../core/base/grid.ts";
import type { Sight } from "../../../core/bots/sight.ts";

/**
 * The yardstick for the rival, with which it shares no code. It takes the shortest path to food
 * among the moves that leave it room for its whole body, counting cells that tails will have left,
 * and it keeps off any cell that the other head could take unless it would win that crash.
 */
export function baseline(sight: Sight): () => Heading {
  const { board, me, other } = sight;
  return () => {
    const waits = movesUntilFree(sight);
    const options = [0, 1, 2, 3]
      .filter((heading) => me.snake.length === 1 || heading !== opposite(me.heading))
      .map((heading) => ({ heading, cell: board.next(me.snake.head, heading) }))
      .filter(({ cell }) => !board.stops(cell) && waits[cell] <= 1)
      .map(({ heading, cell }) => {
        const { room, toFood } = flood(sight, cell, waits);
        const contested = other !== null && other.score >= me.score &&
          [0, 1, 2, 3].some((reply) => board.next(other.snake.head, reply) === cell);
        return { heading, lack: Math.max(0, me.snake.length + 1 - room), contested, toFood };
      });
    options.sort((a, b) => a.lack - b.lack || +a.contested - +b.contested || a.toFood - b.toFood);
    return options[0]?.heading ?? me.heading;
  };
}

function movesUntilFree({ board, me, other }: Sight): Int32Array {
  const waits = new Int32Array(board.size);
  for (const seen of other ? [me, other] : [me]) {
    const { snake, period } = seen;
    for (let index = 0; index < snake.length; index++) {
      const moves = Math.ceil((snake.length - index) * period / me.period);
      // The other snake may eat, and then its tail stays a move longer.
      waits[snake.at(index)] = seen === me ? moves : moves + 1;
    }
  }
  return waits;
}

function flood({ board, food, me }: Sight, start: number, waits: Int32Array) {
  const moves = new Int32Array(board.size);
  const queue = [start];
  let toFood = board.size;
  moves[start] = 1;
  for (const cell of queue) {
    if (food.includes(cell)) toFood = Math.min(toFood, moves[cell]);
    if (toFood < board.size && queue.length > me.snake.length) break;
    for (let heading = 0; heading < 4; heading++) {
      const next = board.next(cell, heading);
      if (board.stops(next) || moves[next] > 0 || waits[next] > moves[cell] + 1) continue;
      moves[next] = moves[cell] + 1;
      queue.push(next);
    }
  }
  return { room: queue.length, toFood };
}
