import type { Board } from "./board.ts";
import { Journal } from "./journal.ts";
import type { Player } from "./player.ts";
import type { World } from "./world.ts";

// Every field is written out: the type checker then refuses a copy that misses one, and objects
// keep the one shape that the hot path is compiled for.

/** A world with the same future, that shares only what never changes. Its journal is empty. */
export function copyWorld(world: World): World {
  const { list, served, returns } = world.larder;
  const board = world.board.copy();
  return {
    rules: world.rules,
    version: world.version,
    speed: world.speed,
    random: world.random.copy(),
    board,
    items: world.items.copy(),
    larder: { list, served, returns: returns.slice() },
    players: world.players.map((player) => copyPlayer(player, board)),
    movers: world.movers.map((mover) => ({ ...mover, timer: { ...mover.timer } })),
    notes: { ...world.notes },
    journal: new Journal(),
    time: world.time,
    status: world.status,
    winner: world.winner,
  };
}

function copyPlayer(player: Player, board: Board): Player {
  return {
    index: player.index,
    snake: player.snake.copy(board.occupancy, board.crossings),
    steering: player.steering.copy(),
    timer: { since: player.timer.since, due: player.timer.due },
    level: player.level,
    score: player.score,
    eaten: player.eaten,
    beats: player.beats,
    moves: player.moves,
    owed: player.owed,
    grew: player.grew,
    crash: player.crash,
    out: player.out,
    moving: player.moving,
    growing: player.growing,
    target: player.target,
    fed: player.fed,
  };
}
