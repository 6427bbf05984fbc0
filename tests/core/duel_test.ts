import fc from "fast-check";
import { createGame } from "../../core/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertShows, foodOf, headOf, play, start, STEPS } from "./support/picture.ts";
import { distance, same } from "./support/players.ts";
import { check, seeds } from "./support/random_play.ts";

/** Two snakes at the left of a long board, one in each of its first two rows. */
function race(food, options) {
  const snakes = [0, 1].map((row) => ({ cells: [[row, 0]], heading: "R" }));
  const layout = { snakes, food: food.map((cell) => ({ cell })) };
  return createGame({ mode: "duel", seed: 1, width: 200, height: 50, layout, ...options });
}

/** Runs a game until `time`, and lists each change of `measure` as [when, new value]. */
function changes(game, time, measure) {
  const found = [];
  for (let now = game.snapshot().time + 1, last = measure(); now <= time; now++) {
    game.advance(1);
    if (measure() !== last) found.push([now, last = measure()]);
  }
  return found;
}

const moveTimes = (game, player, until) =>
  changes(game, until, () => headOf(game, player)[1]).map(([time]) => time);
const foodCounts = (game, until) => changes(game, until, () => foodOf(game).length);

Deno.test("Duel opens on 24 × 18 with two heads and six foods", () => {
  const { width, height, snakes, food } = createGame({ mode: "duel", seed: 0 }).snapshot();
  assertEquals([width, height, food.length], [24, 18, 6]);
  assertEquals(snakes.map(({ cells }) => cells.length), [1, 1]);
});

Deno.test("Duel starts keep clear of the walls and of each other", () => {
  const side = fc.integer({ min: 12, max: 26 });
  check(1000, seeds, side, side, fc.constantFrom(1, 2), (seed, width, height, players) => {
    const { snakes } = createGame({ mode: "duel", seed, width, height, players }).snapshot();
    const toWall = ([row, column]) => Math.min(row, column, height - 1 - row, width - 1 - column);
    assertEquals(snakes.length, players);
    snakes.forEach(({ cells: [head], heading }, player) => {
      const after = (moves) => head.map((value, axis) => value + moves * STEPS[heading][axis]);
      assert(toWall(head) >= 3, "3 from every wall");
      assert(toWall(after(5)) >= 0, "5 moves are safe");
      const other = snakes[1 - player]?.cells[0];
      if (!other) return;
      assert(distance(head, other) >= 6, "6 steps apart");
      assert(!same(after(distance(head, other)), other), "not aimed at the other");
    });
  });
});

Deno.test("Duel starts favour neither player", () => {
  let above = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const game = createGame({ mode: "duel", seed, width: 12, height: 12 });
    above += Math.sign(headOf(game, 1)[0] - headOf(game, 0)[0]);
  }
  assert(Math.abs(above) < 100, `player 0 starts higher up ${above} more times than player 1`);
});

Deno.test("Duel starts avoid food that is given", () => {
  const food = [[3, 3], [3, 8], [8, 3], [8, 8], [4, 4], [7, 7]].map((cell) => ({ cell }));
  for (let seed = 0; seed < 50; seed++) {
    const game = createGame({ mode: "duel", seed, width: 12, height: 12, layout: { food } });
    assertEquals(foodOf(game), food.map(({ cell }) => cell));
  }
});

const LEVELS = {
  slow: [330, 275, 220, 176, 132],
  normal: [225, 188, 150, 120, 90],
  fast: [135, 113, 90, 72, 54],
};

for (const [speed, periods] of Object.entries(LEVELS)) {
  Deno.test(`Duel, ${speed}: five levels, each applying after the pending move`, () => {
    const first = periods[2];
    periods.forEach((period, level) => {
      const game = race([], { speed });
      for (let n = Math.abs(level - 2); n > 0; n--) game.changeSpeed(1, Math.sign(level - 2));
      const expected = [first, first + period, first + 2 * period];
      assertEquals(moveTimes(game, 1, expected[2]), expected);
      assertEquals(headOf(game, 0)[1], Math.floor(expected[2] / first), "the other is unaffected");
    });
  });
}

Deno.test("Duel: presses past the last level are not saved up", () => {
  for (const [by, period] of [[1, 120], [-1, 188]]) {
    const game = race([]);
    for (let press = 0; press < 9; press++) game.changeSpeed(0, by);
    game.changeSpeed(0, -by);
    assertEquals(moveTimes(game, 0, 150 + period), [150, 150 + period]);
  }
});

Deno.test("Duel: pressing speed keys never earns or skips a move", () => {
  const game = race([]);
  for (let ms = 0; ms < 1500; ms++) {
    for (const by of [1, 1, -1, -1]) game.changeSpeed(0, by);
    game.advance(1);
  }
  assertEquals([headOf(game, 0), headOf(game, 1)], [[0, 10], [1, 10]]);
});

Deno.test("Duel: both snakes eat and grow at one instant", () => {
  const game = start("duel", "A * . * . * B");
  game.steer(1, "L");
  assertShows(play(game, "R"), "> A . * . B <");
  assertEquals(game.snapshot().snakes.map(({ score }) => score), [1, 1]);
});

Deno.test("Duel: an eaten food returns 10 turns later, whatever the levels", () => {
  for (const [speed, [, , turn]] of Object.entries(LEVELS)) {
    const game = race([[0, 1], [40, 0]], { speed });
    game.changeSpeed(0, 1);
    game.changeSpeed(1, -1);
    assertEquals(foodCounts(game, 12 * turn), [[turn, 1], [11 * turn, 2]]);
  }
});

Deno.test("Duel: when the last food is eaten, the one that has waited longest returns at once", () => {
  const game = race([[0, 1], [0, 3]]);
  // The food eaten at 150 comes back at 450, so the next return is that of the one eaten at 450.
  assertEquals(foodCounts(game, 2500), [[150, 1], [1950, 2]]);
});

Deno.test("Duel: with no free cell, no food returns and the game goes on", () => {
  const picture = `
    A *
    B <`;
  const game = play(start("duel", picture), "R");
  for (let move = 0; move < 12; move++) {
    game.steer(0, "DLUR"[move % 4]);
    game.steer(1, "URDL"[move % 4]);
    game.step();
  }
  assertEquals([foodOf(game), game.status, game.snapshot().time], [[], "playing", 13 * 150]);
});

Deno.test("Duel alone is lost by a crash and won by a full board, with no winner", () => {
  for (const [direction, status] of [["U", "lost"], ["R", "won"]]) {
    const game = play(start("duel", "> A *"), direction);
    assertEquals([game.status, game.snapshot().winner], [status, null]);
  }
});
