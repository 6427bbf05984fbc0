import { assertEquals } from "../../assert.ts";
import { assertShows, foodOf, play, playAll, snakeOf, start } from "../support/picture.ts";

const flying = (picture, mode = "classic", ...more) =>
  start(mode, picture, { twists: ["flying", ...more] });

/** Where the food is after each of some turns, while the snake stands still. */
const flight = (game, turns) => Array.from({ length: turns }, () => foodOf(playAll(game, "."))[0]);
const hops = (game, count) => flight(game, 2 * count).filter((_, turn) => turn % 2);

Deno.test("flying: food hops every second turn, and bounces off the edges", () => {
  const picture = `
    . * . . .
    . . . . .
    A . . . .`;
  assertEquals(flight(flying(picture), 3), [[0, 1], [1, 2], [1, 2]]);
  assertEquals(hops(flying(picture), 5), [[1, 2], [2, 3], [1, 4], [0, 3], [1, 2]]);
  assertEquals(hops(flying(picture, "classic", "wrap"), 4), [[1, 2], [2, 3], [0, 4], [1, 0]]);
});

Deno.test("flying: it bounces off blocks and snakes, and stays if it is hemmed in", () => {
  const among = (corner) => `
    ${corner} . # . .
    . * . . .
    A . # . .`;
  assertEquals(hops(flying(among(".")), 1), [[0, 0]]);
  assertEquals(hops(flying(among("#")), 1), [[1, 1]]);
});

Deno.test("flying: on the turn of a hop, it is caught where it is and where it lands", () => {
  const picture = `
    . . . . . .
    . . * . . .
    . . . . . .
    A . . . . .
    . . . . . .`;
  for (const [from, moves] of [[[1, 0], "RR"], [[2, 1], "RR"]]) {
    const game = start("classic", picture, {
      twists: ["flying"],
      layout: { snakes: [{ cells: [from] }] },
    });
    const { score, cells } = snakeOf(play(game, moves));
    assertEquals([score, cells.length], [1, 2]);
  }
});

Deno.test("flying: it is not caught by a snake whose tail another is following", () => {
  const game = flying(
    `
    . . . . * . . . . . . .
    > B > A . . . . . . . .
    . . . . . . . . . . . .`,
    "duel",
  );
  assertShows(
    playAll(playAll(game, "RR"), "RR"),
    `
    . . . . * . . . . . . .
    . . > B > A . . . . . .
    . . . . . . . . . . . .`,
  );
});
