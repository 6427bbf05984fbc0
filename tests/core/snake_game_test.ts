import fc from "fast-check";
import { SnakeGame } from "../../core/mod.ts";
import { assertEquals } from "../assert.ts";
import { STEPS } from "./support/picture.ts";
import { same } from "./support/players.ts";
import { check, directions } from "./support/random_play.ts";

const scores = (game, moves) => [...moves].map((move) => game.move(move));

const CASES = [
  ["the problem's example", 3, 2, [[1, 2], [0, 1]], "RDRULU", [0, 0, 1, 1, 2, -1]],
  ["the top wall", 2, 2, [], "U", [-1]],
  ["the left wall", 2, 2, [], "DL", [0, -1]],
  ["the right wall, which does not lead to the next row", 2, 2, [[1, 0]], "RR", [0, -1]],
  ["the bottom wall", 2, 2, [], "DD", [0, -1]],
  ["a 1 × 1 board", 1, 1, [], "R", [-1]],
  ["a lost game stays lost", 3, 3, [[0, 1]], "UDRR", [-1, -1, -1, -1]],
  ["length 2 may reverse", 3, 1, [[0, 1]], "RLRR", [1, 1, 1, 1]],
  ["length 3 may not", 3, 1, [[0, 1], [0, 2]], "RRL", [1, 2, -1]],
  ["a full board plays on", 2, 2, [[0, 1], [1, 1], [1, 0]], "RDLURD", [1, 2, 3, 3, 3, 3]],
  ["the body kills", 3, 3, [[0, 1], [0, 2], [1, 2], [1, 1]], "RRDLU", [1, 2, 3, 4, -1]],
  ["only the food on show is eaten", 3, 1, [[0, 2], [0, 1]], "RR", [0, 1]],
  ["food under the start waits", 2, 1, [[0, 0]], "RL", [0, 1]],
  ["food under the tail waits", 3, 1, [[0, 1], [0, 0]], "RLRRLL", [1, 1, 1, 1, 1, 2]],
  ["food off the board holds up the list", 2, 2, [[0, 2], [1, 0]], "DR", [0, 0]],
  ["food off the board is not reached by leaving", 2, 2, [[-1, 0]], "U", [-1]],
  [
    "a tail chase between meals",
    3,
    3,
    [[2, 0], [0, 0], [0, 2], [2, 2]],
    "DDRUULDRRULD",
    [0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3],
  ],
];

for (const [name, width, height, food, moves, expected] of CASES) {
  Deno.test(`SnakeGame: ${name}`, () => {
    assertEquals(scores(new SnakeGame(width, height, food), moves), expected);
  });
}

Deno.test("SnakeGame: 10,000 × 10,000 plays to its far corner", () => {
  const game = new SnakeGame(10_000, 10_000, [[0, 9999], [9999, 9999], [9999, 9998]]);
  assertEquals(scores(game, "R".repeat(9999)).slice(-2), [0, 1]);
  assertEquals(scores(game, "D".repeat(9999)).slice(-2), [1, 2]);
  assertEquals(scores(game, "LD"), [3, -1]);
});

Deno.test("SnakeGame: the caller's list is neither changed nor watched", () => {
  const food = [[0, 1], [0, 2]];
  const game = new SnakeGame(3, 1, food);
  food[1][1] = 0;
  assertEquals(scores(game, "RR"), [1, 2]);
  assertEquals(food, [[0, 1], [0, 0]]);
});

Deno.test("SnakeGame equals a naive list model", () => {
  const side = fc.integer({ min: 1, max: 5 });
  const food = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 20 });
  const moves = fc.array(fc.tuple(directions, fc.nat(40)), { maxLength: 300, size: "max" });
  check(300, side, side, food, fc.noBias(moves), (width, height, food, moves) => {
    const game = new SnakeGame(width, height, food);
    let body = [[0, 0]];
    for (const [direction, care] of moves) {
      const head = body[0].map((value, axis) => value + STEPS[direction][axis]);
      const covered = (cells) => cells.some((cell) => same(cell, head));
      const eats = covered(food.slice(body.length - 1, body.length)) && !covered(body);
      const rest = eats ? body : body.slice(0, -1);
      const dies = covered(rest) || Math.min(...head) < 0 || head[0] >= height || head[1] >= width;
      // Most fatal moves are passed over, so that games get long.
      if (dies && care > 0) continue;
      body = [head, ...rest];
      assertEquals(game.move(direction), dies ? -1 : body.length - 1);
      if (dies) return;
    }
  });
});
