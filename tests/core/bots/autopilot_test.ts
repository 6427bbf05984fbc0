import { DIRECTIONS, Grid } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { blockCover, ORIENTATIONS } from "../../../core/bots/autopilot/cover.ts";
import { autopilot } from "../../../core/bots/autopilot/mod.ts";
import { streetsOver } from "../../../core/bots/autopilot/streets.ts";
import { sightOf } from "../../../core/bots/autopilot/sight.ts";
import { createEngine } from "../../../core/game/create.ts";
import { assert, assertEquals } from "../../assert.ts";

function start(width, height, seed, layout?) {
  const game = createEngine({ mode: "classic", width, height, seed, layout });
  return { game, pilot: autopilot(sightOf(game.world)) };
}

/** Plays to the end or for `limit` moves, and returns the moves made. */
function play({ game, pilot }, limit = game.world.board.size ** 2) {
  let moves = 0;
  for (; game.status === "playing" && moves < limit; moves++) {
    game.steer(0, DIRECTIONS[pilot()]);
    game.step();
  }
  return moves;
}

function assertWins(flight) {
  play(flight);
  assertEquals(flight.game.status, "won", JSON.stringify(flight.game.setup));
}

function* boards(least, most) {
  for (let width = least; width <= most; width++) {
    for (let height = least; height <= most; height++) yield [width, height];
  }
}

/** Starts from a picture in which the snake is a, b, c... from its head, and food is a star. */
function drawn(picture, seed = 1, heading?) {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(" "));
  const cells = [];
  const food = [];
  rows.forEach((marks, row) =>
    marks.forEach((mark, column) => {
      if (mark === "*") food.push({ cell: [row, column] });
      else if (mark !== ".") cells[parseInt(mark, 36) - 10] = [row, column];
    })
  );
  const layout = { snakes: [{ cells, heading }], food: food.length > 0 ? food : undefined };
  return start(rows[0].length, rows.length, seed, layout);
}

Deno.test("streets reach every cell, and cells that share an exit share both", () => {
  for (const [width, height] of boards(2, 9)) {
    for (const orientation of ORIENTATIONS) {
      const grid = new Grid(width, height);
      const { next, branch } = streetsOver(grid, blockCover(grid, orientation));
      const exitsOf = (cell) => [...new Set([next[cell], branch[cell]])].sort();
      const where = `${width} × ${height}, orientation ${orientation}`;
      const reached = new Set([1]);
      const waysIn = Array.from(next, () => []);
      for (const cell of reached) {
        for (const exit of exitsOf(cell)) {
          assertEquals(grid.distance(cell, exit), 1, where);
          assert(!exitsOf(exit).includes(cell), `a two-way street on ${where}`);
          reached.add(exit);
          waysIn[exit].push(cell);
        }
      }
      assertEquals(reached.size, grid.size - grid.size % 2, where);
      for (const cell of reached) {
        const ways = waysIn[cell];
        assertEquals(ways.length, exitsOf(ways[0]).length, where);
        assertEquals(exitsOf(ways.at(-1)), exitsOf(ways[0]), where);
      }
    }
  }
});

Deno.test("fills every board from 2 × 2 to 9 × 9", () => {
  for (const [width, height] of boards(2, 9)) {
    for (let seed = 0; seed < 25; seed++) assertWins(start(width, height, seed));
  }
});

Deno.test("fills small boards with two odd sides wherever the food falls", () => {
  for (const [width, height] of [[3, 3], [3, 5], [5, 3], [5, 5]]) {
    for (let seed = 0; seed < 400; seed++) assertWins(start(width, height, seed));
  }
});

Deno.test("fills the app's boards either way up, and long thin ones", () => {
  for (const [a, b] of [[8, 14], [12, 20], [16, 28], [15, 17], [3, 99], [3, 100]]) {
    assertWins(start(a, b, 1));
    assertWins(start(b, a, 2));
  }
});

for (const [side, games, target] of [[10, 30, 1000], [16, 8, 5000], [30, 1, 47000]]) {
  Deno.test(`fills ${side} × ${side} in under ${target} moves on average`, () => {
    let total = 0;
    for (let seed = 0; seed < games; seed++) {
      const flight = start(side, side, seed);
      total += play(flight);
      assertEquals(flight.game.status, "won");
    }
    assert(total / games < target, `${total / games} moves`);
  });
}

Deno.test("eats briskly on 100 × 100", () => {
  const flight = start(100, 100, 1);
  play(flight, 10_000);
  assertEquals(flight.game.status, "playing");
  assert(flight.game.snapshot().snakes[0].score > 100);
});

Deno.test("asking twice changes neither the answer nor the game", () => {
  const plain = start(7, 7, 3);
  const asked = start(7, 7, 3);
  while (plain.game.status === "playing") {
    const heading = plain.pilot();
    assertEquals(asked.pilot(), heading);
    assertEquals(asked.pilot(), heading);
    play(plain, 1);
    play(asked, 1);
  }
  assertEquals(asked.game.snapshot(), plain.game.snapshot());
});

Deno.test("takes over from another autopilot at any move", () => {
  for (const [width, height] of [[6, 6], [5, 6], [5, 5], [3, 7]]) {
    const flight = start(width, height, 5);
    for (let moves = 0; moves < 2000 && flight.game.status === "playing"; moves++) {
      play({ game: flight.game, pilot: autopilot(sightOf(flight.game.world)) }, 1);
    }
    assertEquals(flight.game.status, "won");
  }
});

Deno.test("wins after a viewer has steered for a while, whether or not it was asked", () => {
  for (const [width, height] of boards(6, 9)) {
    for (let seed = 0; seed < 6; seed++) {
      const flight = start(width, height, seed);
      const { game, pilot } = flight;
      const { board, players: [{ snake }] } = game.world;
      const random = new Random(seed);
      const exits = (cell) =>
        [0, 1, 2, 3].filter((heading) => {
          const next = board.next(cell, heading);
          return !board.stops(next) && !board.occupancy.has(next);
        });
      play(flight, 40);
      for (let move = 0; move < 5; move++) {
        const roomy = exits(snake.head).filter((h) => exits(board.next(snake.head, h)).length > 2);
        if (roomy.length === 0) break;
        if (seed % 2) pilot();
        game.steer(0, DIRECTIONS[roomy[random.below(roomy.length)]]);
        game.step();
      }
      assertWins(flight);
    }
  }
});

Deno.test("recovers a tour under a snake of any length that lies along a zigzag", () => {
  for (const [width, height] of [[6, 6], [7, 4]]) {
    const tour = [];
    for (let row = 0; row < height; row++) {
      for (let n = 1; n < width; n++) tour.push([row, row % 2 ? width - n : n]);
    }
    for (let row = height - 1; row >= 0; row--) tour.push([row, 0]);
    for (let length = 1; length < tour.length; length++) {
      for (const from of [0, 7, 20]) {
        const cells = [...tour, ...tour].slice(from, from + length);
        assertWins(start(width, height, length, { snakes: [{ cells }] }));
      }
    }
  }
});

Deno.test("uncoils a snake that fits no tour, and then wins", () => {
  const pictures = [
    `. c . . . .
     . b . . . .
     . a . . . .
     . . . . . .`,
    `. . a . . .
     . . b . . .
     . . c . . .
     . . d e f g`,
    `. . . . . . .
     . e d c b . .
     . f . . a . .
     . g h i j k .
     . . . . . . .`,
  ];
  for (const picture of pictures) {
    for (let seed = 0; seed < 10; seed++) assertWins(drawn(picture, seed));
  }
});

Deno.test("does not count on a turn that steering would ignore as a reversal", () => {
  for (const heading of DIRECTIONS.filter((direction) => direction !== "L")) {
    for (let seed = 0; seed < 10; seed++) {
      assertWins(drawn(". . . .\n. . . .\nb a . .\n. . . .", seed, heading));
    }
  }
});

Deno.test("eats the last food from the corner that its tour leaves out", () => {
  const flight = drawn(`d e f
                        c h g
                        b a *`);
  assertEquals(play(flight), 1);
  assertEquals(flight.game.status, "won");
});

Deno.test("eats a list of food, waits for what is under it, and plays on after", () => {
  for (const [width, height] of boards(3, 6)) {
    const random = new Random(width * 10 + height);
    const food = Array.from(
      { length: width * height - 3 },
      () => ({ cell: [random.below(height), random.below(width)] }),
    );
    const flight = start(width, height, 0, { food });
    play(flight);
    assertEquals(flight.game.status, "playing");
    assertEquals(flight.game.snapshot().snakes[0].score, food.length);
  }
});

Deno.test("still answers when there is no way out", () => {
  for (const picture of ["a d e\nb c f\n. . g", "c b a . * ."]) {
    const flight = drawn(picture);
    play(flight);
    assertEquals(flight.game.status, "lost");
  }
});
