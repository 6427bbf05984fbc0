// Simple players that see only a snapshot.
import { createGame } from "../../../core/mod.ts";
import { STEPS } from "./picture.ts";

export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** Heads for the nearest food. `danger(cell)` outweighs any distance. */
function towardFood({ width, height, snakes, food }, player, danger) {
  const { cells, heading } = snakes[player];
  let best = { cost: Infinity, direction: heading ?? "R" };
  for (const [direction, [down, right]] of Object.entries(STEPS)) {
    const cell = [cells[0][0] + down, cells[0][1] + right];
    if (cell[0] < 0 || cell[0] >= height || cell[1] < 0 || cell[1] >= width) continue;
    if (cells.length > 1 && direction === OPPOSITE[heading]) continue;
    const toFood = food.length && Math.min(...food.map((item) => distance(cell, item.cell)));
    const cost = danger(cell) * 1000 + toFood;
    if (cost < best.cost) best = { cost, direction };
  }
  return best.direction;
}

/** Goes for food, and steps round whatever is right in front of it. */
export function forager(view, player = 0) {
  const taken = [...view.snakes.flatMap(({ cells }) => cells), ...view.blocks ?? []];
  return towardFood(view, player, (cell) => Number(taken.some((other) => same(cell, other))));
}

/** In Chase: goes for food, and never looks at the monster. */
export const reckless = (view) => towardFood(view, 0, () => 0);

/** In Chase: goes for food, but keeps 4 cells from the monster where it can. */
export const wary = (view) =>
  towardFood(view, 0, (cell) => Math.max(0, 4 - distance(cell, view.monster)));

/** Plays Chase to its end, steering once before each of the snake's moves. */
export function playChase(seed, choose) {
  const game = createGame({ mode: "chase", seed });
  while (game.status === "playing") {
    game.steer(0, choose(game.snapshot()));
    game.runUntil(game.world.players[0].timer.due);
  }
  return game;
}

/** The share of Chase games that a player wins, over the seeds from 0 to `games - 1`. */
export function chaseWinRate(choose, games) {
  let won = 0;
  for (let seed = 0; seed < games; seed++) if (playChase(seed, choose).status === "won") won++;
  return won / games;
}
