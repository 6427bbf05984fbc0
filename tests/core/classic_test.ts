import { createGame, TWISTS } from "../../core/mod.ts";
import { assertEquals } from "../assert.ts";
import { blendOf } from "./support/blends.ts";
import { assertShows, causesOf, foodOf, headOf, play, snakeOf, start } from "./support/picture.ts";

const list = (...cells) => ({ layout: { food: cells.map((cell) => ({ cell })) } });

Deno.test("Classic opens with a head in the top left corner and one food", () => {
  const game = createGame({ mode: "classic", seed: 0 });
  assertEquals(game.status, "playing");
  assertEquals(game.snapshot(), {
    time: 0,
    width: 12,
    height: 20,
    snakes: [{ cells: [[0, 0]], heading: null, score: 0, crashed: false, period: 150, due: 150 }],
    food: [{ cell: foodOf(game)[0], value: 1 }],
    items: [],
    movers: [],
    monster: null,
    contacts: 0,
    notes: {},
    winner: null,
  });
});

Deno.test("Classic: eating scores and grows on that move, and the next food shows at once", () => {
  const game = start("classic", "A . . .", list([0, 1], [0, 3]));
  assertShows(game, "A * . .");
  assertShows(play(game, "R"), "> A . *");
  assertEquals(snakeOf(game).score, 1);
});

Deno.test("Classic: when the list runs out, play goes on without food", () => {
  const game = play(start("classic", "A * . ."), "RRR");
  assertShows(game, ". . > A");
  assertEquals(game.status, "playing");
});

Deno.test("Classic: a listed food under the snake waits until its cell is clear", () => {
  const game = start("classic", "> > A . . .", list([0, 1], [0, 5]));
  assertShows(play(game, "R"), ". > > A . .");
  assertShows(play(game, "R"), ". * > > A .");
});

for (const direction of "UDLR") {
  Deno.test(`Classic: leaving the board by ${direction} loses, and nothing moves`, () => {
    const game = start(
      "classic",
      `. . .
       . A .
       . . .`,
    );
    const edge = headOf(play(game, direction));
    play(game, direction);
    assertEquals(game.status, "lost");
    const { cells, heading, crashed, due } = snakeOf(game);
    assertEquals([cells, heading, crashed, due], [[edge], direction, true, null]);
  });
}

Deno.test("Classic: entering the body loses", () => {
  const picture = `
    > > v
    . A <`;
  const game = play(start("classic", picture), "U");
  assertShows(game, picture);
  assertEquals([game.status, ...causesOf(game)], ["lost", "self"]);
});

Deno.test("Classic: the cell that the tail leaves is safe", () => {
  const before = `
    . > v
    . A <`;
  const after = `
    . A v
    . ^ <`;
  assertShows(play(start("classic", before), "U"), after);
});

Deno.test("Classic: eating the last free cell of a 2 × 2 wins", () => {
  const picture = `
    > v
    . A`;
  const game = play(start("classic", picture, { layout: { food: undefined } }), "L");
  assertEquals([game.status, snakeOf(game).score, foodOf(game)], ["won", 1, []]);
});

Deno.test("Classic: a 1 × 1 board is won from the start", () => {
  assertEquals(createGame({ mode: "classic", seed: 1, width: 1, height: 1 }).status, "won");
});

Deno.test("Classic: a finished game ignores every call", () => {
  const game = start("classic", "A . .");
  game.steer(0, "L");
  game.advance(10_000);
  const end = game.snapshot();
  assertEquals(end.time, 150);
  game.steer(0, "R");
  game.changeSpeed(0, 1);
  game.step();
  game.advance(1000);
  assertEquals(game.snapshot(), end);
});

for (const [speed, period] of [["slow", 220], ["normal", 150], ["fast", 90]]) {
  Deno.test(`Classic: a ${speed} snake moves every ${period} ms, first after one period`, () => {
    const game = start("classic", "A . . . .", { speed });
    game.steer(0, "R");
    game.changeSpeed(0, 1);
    const columns = [period - 1, 1, period - 1, 1, 2 * period]
      .map((ms) => (game.advance(ms), headOf(game)[1]));
    assertEquals(columns, [0, 1, 1, 2, 4]);
  });
}

Deno.test("Classic: at step speed only step() moves the snake", () => {
  const game = start("classic", "A . .", { speed: "step" });
  game.steer(0, "R");
  game.advance(10_000);
  assertEquals([game.snapshot().time, headOf(game)], [0, [0, 0]]);
  game.step();
  assertEquals([game.snapshot().time, headOf(game)], [150, [0, 1]]);
});

Deno.test("a game shares nothing with its options or its snapshots", () => {
  const options = { mode: "classic", seed: 1, ...list([0, 1], [0, 2]) };
  const game = createGame(options);
  const untouched = createGame(structuredClone(options));
  options.layout.food[1].cell[1] = 5;
  game.snapshot().snakes[0].cells[0][1] = 5;
  assertEquals(play(game, "R").snapshot(), play(untouched, "R").snapshot());
  assertEquals(game.record(), untouched.record());
});

Deno.test("Classic opens on 10,000 × 10,000, with as many twists as blend", () => {
  const twists = blendOf(TWISTS, "classic");
  const game = createGame({ mode: "classic", seed: 1, width: 10_000, height: 10_000, twists });
  assertEquals(headOf(play(game, "UL")), [9999, 9999]);
});
