import { createGame } from "../../core/mod.ts";
import { dropItem } from "../../core/state/place.ts";
import { assert, assertEquals } from "../assert.ts";
import { bareWorld, dropAndTake } from "./support/bare_world.ts";
import { foodOf } from "./support/picture.ts";

/** Passes unless the counts are further from equal than chance makes them once in 1,000 times. */
function assertEven(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquare = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  const freedom = counts.length - 1;
  // Wilson and Hilferty's approximation of the chi-square limit, at 3.1 standard deviations.
  const limit = freedom * (1 - 2 / (9 * freedom) + 3.1 * Math.sqrt(2 / (9 * freedom))) ** 3;
  assert(chiSquare < limit, `chi-square is ${chiSquare}, over ${limit}`);
}

// 70 cells are two whole words of the bitmap and part of a third.
const FILLINGS = {
  "an empty board": () => false,
  "a board with one long snake": (cell) => cell > 4 && cell < 50,
  "a board free only at the edges of its words": (cell) => ![0, 31, 32, 63, 64, 69].includes(cell),
};

for (const [name, isTaken] of Object.entries(FILLINGS)) {
  Deno.test(`food lands evenly on the free cells of ${name}`, () => {
    const world = bareWorld(10, 7);
    const { board } = world;
    const cells = Array.from({ length: board.size }, (_, cell) => cell);
    for (const cell of cells.filter(isTaken)) (cell % 3 ? board.occupancy : board.solid).add(cell);
    const landings = Array.from({ length: 30_000 }, () => dropAndTake(world));
    const counts = Map.groupBy(landings, (cell) => cell);
    assertEquals(new Set(counts.keys()), new Set(cells.filter((cell) => !isTaken(cell))));
    assertEven([...counts.values()].map(({ length }) => length));
  });
}

Deno.test("the first food is even over consecutive seeds", () => {
  const counts = Array(20).fill(0);
  for (let seed = 0; seed < 5000; seed++) {
    const [[row, column]] = foodOf(createGame({ mode: "classic", seed, width: 5, height: 4 }));
    counts[row * 5 + column]++;
  }
  assertEquals(counts[0], 0);
  assertEven(counts.slice(1));
});

Deno.test("food takes every cell once, and then finds none", () => {
  for (const size of [1, 31, 32, 33, 64, 100]) {
    const world = bareWorld(size, 1, size);
    while (dropItem(world, world.rules.food));
    const cells = world.items.all.map(({ cell }) => cell);
    assertEquals(cells.sort((a, b) => a - b), Array.from({ length: size }, (_, cell) => cell));
  }
});

Deno.test("two games from one seed get the same food wherever both have room for it", () => {
  const [empty, half] = [0, 50].map((covered) => {
    const world = bareWorld(10, 10, 9);
    for (let cell = 0; cell < covered; cell++) world.board.occupancy.add(cell);
    return Array.from({ length: 100 }, () => dropAndTake(world));
  });
  const hasRoom = (_, meal) => empty[meal] >= 50;
  assertEquals(half.filter(hasRoom), empty.filter(hasRoom));
});
