import { createEngine } from "../../core/game/create.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertShows, causesOf, foodOf, play, snakeOf, start } from "./support/picture.ts";
import { chaseWinRate, distance, reckless, wary } from "./support/players.ts";

/** Starts from a picture with the monster's first step at `due`; by default it never comes. */
function chase(picture, due = Infinity, options = {}) {
  const game = start("chase", picture, options);
  game.world.movers[0].timer.due = due;
  return game;
}

Deno.test("Chase opens with a head in the centre, the numbers 1 to 9, and a distant monster", () => {
  const gaps = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const { width, height, snakes, food, monster } = createEngine({ mode: "chase", seed })
      .snapshot();
    assertEquals([width, height], [25, 25]);
    assertEquals(snakes, [
      { cells: [[12, 12]], heading: null, score: 0, crashed: false, period: 300, due: 300 },
    ]);
    assertEquals(food.map(({ value }) => value), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assertEquals(new Set([[12, 12], ...food.map(({ cell }) => cell)].map(String)).size, 10);
    gaps.add(distance(monster, [12, 12]));
  }
  assertEquals(Math.min(...gaps), 12);
});

for (const [speed, factor] of [["slow", 1.5], ["normal", 1], ["fast", 0.7]]) {
  Deno.test(`Chase, ${speed}: the five opening segments unroll at the slower period`, () => {
    const food = [{ cell: [0, 0] }];
    const game = createEngine({ mode: "chase", seed: 1, speed, layout: { food, monster: [0, 0] } });
    const moves = [..."RRRRRRR"].map((direction) => {
      play(game, direction);
      return [snakeOf(game).cells.length, Math.round(game.snapshot().time / factor)];
    });
    const expected = [[2, 300], [3, 600], [4, 900], [5, 1200], [6, 1500], [6, 1700], [6, 1900]];
    assertEquals(moves, expected);
  });

  Deno.test(`Chase, ${speed}: the monster's periods span 180 to 520 times ${factor}`, () => {
    const { world } = createEngine({ mode: "chase", seed: 1, speed });
    const [monster] = world.movers;
    const periods = Array.from({ length: 5000 }, () => monster.kind.period(world, monster));
    assert(periods.every(Number.isInteger));
    const range = [180, 520].map((ms) => Math.round(ms * factor));
    assertEquals([Math.min(...periods), Math.max(...periods)], range);
  });
}

Deno.test("Chase: eating n holds the tail on each of the next n moves", () => {
  const game = chase("> A 2 . . . 9 M");
  assertShows(play(game, "R"), ". > A . . . 9 M");
  assertEquals([snakeOf(game).score, game.snapshot().time], [2, 200]);
  assertShows(play(game, "R"), ". > > A . . 9 M");
  assertShows(play(game, "R"), ". > > > A . 9 M");
  assertShows(play(game, "R"), ". . > > > A 9 M");
  assertEquals(game.snapshot().time, 200 + 300 + 300 + 200);
});

Deno.test("Chase: growth owed adds up, and the win waits for it", () => {
  const game = play(chase("A 2 3 . . . . . M"), "RRRRR");
  assertEquals([game.status, foodOf(game)], ["playing", []]);
  assertShows(play(game, "R"), ". > > > > > A . M");
  assertEquals([game.status, snakeOf(game).score], ["won", 5]);
});

Deno.test("Chase: at a wall the snake waits, with its tail and its owed growth", () => {
  const before = `
    . > A 2
    M . 9 .`;
  const waiting = `
    . . > A
    M . 9 .`;
  const turned = `
    . . > v
    M . 9 A`;
  const game = chase(before);
  assertShows(play(game, "RRRR"), waiting);
  assertShows(play(game, "D"), turned);
  assertEquals([game.status, game.world.players[0].owed], ["playing", 1]);
});

Deno.test("Chase: the snake may cross its own body", () => {
  const before = `
    9 . . . M
    > > > v .
    . . A < .`;
  const after = `
    9 . A . M
    . . ^ v .
    . . ^ < .`;
  const game = play(chase(before), "UU");
  assertShows(game, after);
  assertEquals([game.status, snakeOf(game).cells.length], ["playing", 6]);
});

const HUNTS = [
  ["along the longer axis, sideways", [0, 0], [1, 3], [0, 1]],
  ["along the longer axis, down", [0, 0], [3, 1], [1, 0]],
  ["along the longer axis, up", [4, 4], [0, 3], [3, 4]],
  ["sideways on a tie", [4, 4], [2, 2], [4, 3]],
];

for (const [name, monster, head, expected] of HUNTS) {
  Deno.test(`Chase: the monster steps ${name}`, () => {
    const layout = { snakes: [{ cells: [head] }], monster };
    const game = createEngine({ mode: "chase", seed: 1, layout });
    game.runUntil(game.world.movers[0].timer.due);
    assertEquals(game.snapshot().monster, expected);
  });
}

Deno.test("Chase: the monster aims at where the head was before the instant", () => {
  const before = `
    M . . 9
    . . . .
    . . A .
    . . . .`;
  const after = `
    . M . 9
    . . . .
    . . . .
    . . A .`;
  assertShows(play(chase(before, 200), "D"), after);
});

Deno.test("Chase: the monster passes over food and tail, and each step on the tail is a contact", () => {
  const game = start("chase", "M 5 > > > A");
  const contacts = [1, 2, 3, 4].map(() => {
    game.runUntil(game.world.movers[0].timer.due);
    return game.snapshot().contacts;
  });
  assertEquals(contacts, [0, 1, 2, 3]);
  assertShows(game, ". 5 > > M A");
  assertEquals([game.status, snakeOf(game).score], ["playing", 0]);
});

Deno.test("Chase: a step onto the cell that the tail is leaving is no contact", () => {
  const game = play(chase("M > A . 9", 200), "R");
  assertShows(game, ". M > A 9");
  assertEquals(game.snapshot().contacts, 0);
});

Deno.test("Chase: a head that leaves as the monster arrives gets away", () => {
  assertShows(play(chase("M A . 9", 200), "R"), ". M A 9");
});

const LOSSES = [
  ["the head enters the monster's cell", "9 A M .", Infinity],
  ["the monster enters the head's cell", "9 A M .", 100],
  ["both enter one cell", "9 A . M", 200],
  ["they swap cells", "9 A M .", 200],
  ["the monster finds the head waiting at a wall", "9 . M A", 200],
];

for (const [name, picture, due] of LOSSES) {
  Deno.test(`Chase is lost, and nothing moves, when ${name}`, () => {
    const game = play(chase(picture, due), "R");
    assertShows(game, picture);
    assertEquals([game.status, ...causesOf(game)], ["lost", "monster"]);
  });
}

Deno.test("Chase: a loss comes before a win at the same instant", () => {
  assertEquals(play(chase("A * . M"), "RR").status, "won");
  assertEquals(play(chase("A * . M", 500), "RR").status, "lost");
});

Deno.test("Chase: a scripted game from the true opening is won at length 51", () => {
  const moves = "URUUUULLLLLLDDDDLLDDDDDDRRRRRRRURRRRRRDDDDDDDDRRRULDRRRURDLLLLLLLLLLLLLLLLLLUUUUU";
  const game = play(createEngine({ mode: "chase", seed: 19 }), moves);
  const { cells, score } = snakeOf(game);
  assertEquals([game.status, cells.length, score, foodOf(game)], ["won", 51, 45, []]);
});

Deno.test("Chase is winnable but not trivial", () => {
  const [careless, careful] = [reckless, wary].map((choose) => chaseWinRate(choose, 60));
  assert(careless > 0.05 && careless < 0.4, `ignoring the monster wins ${careless}`);
  assert(careful > 0.65 && careful < 1, `keeping away from it wins ${careful}`);
});
