import { type Heading, opposite } from "../../../core/base/grid.ts";
import { periodOf } from "../../../core/engine/instant.ts";
import type { Player } from "../../../core/state/player.ts";
import type { World } from "../../../core/state/world.ts";

/**
 * The yardstick for the rival, with which it shares no code. It takes the shortest path to food
 * among the moves that leave it room for its whole body, counting cells that tails will have left,
 * and it keeps off any cell that another head could take unless it would win that crash.
 */
export function baseline(world: World, index: number): () => Heading {
  const { board, players } = world;
  const me = players[index];
  return () => {
    const waits = movesUntilFree(world, me);
    const others = players.filter((other) => other !== me && !other.out);
    const feared = others.filter(({ score }) => others.length > 1 || score >= me.score);
    const options = [0, 1, 2, 3]
      .filter((heading) => me.snake.length === 1 || heading !== opposite(me.steering.heading))
      .map((heading) => ({ heading, cell: board.next(me.snake.head, heading) }))
      .filter(({ cell }) => !board.stops(cell) && waits[cell] <= 1)
      .map(({ heading, cell }) => {
        const { room, toFood } = flood(world, me, cell, waits);
        const contested = feared.some(({ snake }) => board.headingBetween(snake.head, cell) >= 0);
        return { heading, lack: Math.max(0, me.snake.length + 1 - room), contested, toFood };
      });
    options.sort((a, b) => a.lack - b.lack || +a.contested - +b.contested || a.toFood - b.toFood);
    return options[0]?.heading ?? me.steering.heading;
  };
}

function movesUntilFree(world: World, me: Player): Int32Array {
  const waits = new Int32Array(world.board.size);
  for (const player of world.players) {
    const { snake } = player;
    const [theirs, mine] = [periodOf(world, player), periodOf(world, me)];
    for (let index = 0; index < snake.length; index++) {
      const moves = Math.ceil((snake.length - index) * theirs / mine);
      // Another snake may eat, and then its tail stays a move longer.
      waits[snake.at(index)] = player === me ? moves : moves + 1;
    }
  }
  return waits;
}

function flood({ board, items }: World, me: Player, start: number, waits: Int32Array) {
  const moves = new Int32Array(board.size);
  const queue = [start];
  let toFood = board.size;
  moves[start] = 1;
  for (const cell of queue) {
    if (items.at(cell)?.kind.isFood) toFood = Math.min(toFood, moves[cell]);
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
