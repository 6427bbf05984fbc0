import { encodeRecord } from "../../core/game/record_text.ts";
import { createGame } from "../../core/mod.ts";
import { summarise } from "../../web/data/scoring.ts";

export const HOUR = 3_600_000;

/**
 * The most instants and commands that an hour holds: a fast Duel at the two top levels, in which
 * both snakes turn on every move. They keep off the food by circling on four cells.
 */
export function hourOfDuel() {
  const snakes = [[2, 2], [9, 9]].map((cell) => ({ cells: [cell] }));
  const layout = { snakes, food: [{ cell: [0, 0] }] };
  const game = createGame({ mode: "duel", seed: 1, speed: "fast", layout });
  for (const player of [0, 0, 1]) game.changeSpeed(player, 1);
  while (game.status === "playing" && game.world.time < HOUR) {
    game.world.players.forEach(({ moves }, player) => game.steer(player, "RDLU"[moves % 4]));
    game.step();
  }
  if (game.status !== "playing") throw new Error("the Duel ended within the hour");
  return game.record();
}

/** Fast Classic, by a snake that sweeps a large board and eats whatever it meets. */
export function classicFor(ms) {
  const side = 40;
  const game = createGame({ mode: "classic", seed: 1, speed: "fast", width: side, height: side });
  const { board, players: [{ snake }] } = game.world;
  while (game.world.time < ms) {
    const [row, column] = board.pair(snake.head);
    const atEnd = row % 2 ? column === 1 && row < side - 1 : column === side - 1;
    game.steer(0, column === 0 && row > 0 ? "U" : atEnd ? "D" : row % 2 ? "L" : "R");
    game.step();
    if (game.status !== "playing") throw new Error("the game ended early");
  }
  return game.record();
}

/** Storage entries for that many bests, each with the replay of a game of about `ms`. */
export function manyBests(count, ms = 180_000) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => {
    const record = classicFor(ms + index);
    const [id, setup] = [`game${index}`, { ...summarise(record.setup), width: 10 + index }];
    const data = { id, date: 1e12 + index * 1e7, setup, score: 1 + index % 50, context: { id } };
    const entry = { version: 1, data: { ...data, record: encodeRecord(record) } };
    return [`snake:best:classic ${setup.width}x40 fast alone`, JSON.stringify(entry)];
  }));
}
