import { createEngine } from "../../core/game/create.ts";
import { MAZES } from "../../core/twists/catalog.ts";
import { assert } from "../assert.ts";
import { BLENDS } from "./support/blends.ts";
import { draw } from "./support/picture.ts";
import { check, seeds } from "./support/random_play.ts";

const bothWays = (sizes) => sizes.flatMap(([a, b]) => a === b ? [[a, b]] : [[a, b], [b, a]]);
const BOARDS = [
  ...bothWays([[8, 14], [12, 20], [16, 28], [16, 16]]).map((size) => ["classic", ...size]),
  ...bothWays([[12, 12], [18, 24]]).map((size) => ["duel", ...size]),
];

const exits = (board, cell) =>
  [0, 1, 2, 3].map((heading) => board.next(cell, heading)).filter((to) => !board.stops(to));

/** Every cell that is not solid, and so every food and start, can be reached and driven through. */
function assertAllOpen(game) {
  const { board, items, players } = game.world;
  const fail = (fault) =>
    assert(false, `${fault} in ${game.setup.twists}\n${draw(game.snapshot())}`);
  const reached = new Set([players[0].snake.head]);
  for (const cell of reached) {
    if (board.solid.has(cell)) fail("a start inside a block");
    if (exits(board, cell).length < 2) fail("a dead end");
    for (const to of exits(board, cell)) reached.add(to);
  }
  if (board.cellsOf("portal").some((cell) => exits(board, cell).length < 4)) {
    fail("a blocked portal");
  }
  if (reached.size !== board.room) fail("a sealed cell");
  const wanted = [...items.all.map(({ cell }) => cell), ...players.map(({ snake }) => snake.head)];
  if (!wanted.every((cell) => reached.has(cell))) fail("a food or start out of reach");
}

/** Runs the rules as if `count` foods had been eaten, which is far more than any player lasts. */
function eat({ world }, count) {
  for (let meal = 0; meal < count; meal++) {
    // Where the food is shut away, what leads to it is taken first.
    const item = world.items.all.find(({ kind }) => kind.isFood) ?? world.items.all[0];
    if (item) world.items.remove(item);
    world.players[0].eaten++;
    world.players[0].fed = true;
    world.time += 1000; // so that what does not last is gone
    world.rules.after(world);
  }
}

for (const [mode, width, height] of BOARDS) {
  Deno.test(`blends open on ${width} × ${height} in ${mode}, with nothing sealed off`, () => {
    check(6, seeds, (seed) => {
      BLENDS.forEach((twists, index) => {
        assertAllOpen(createEngine({ mode, seed: (seed + index) >>> 0, width, height, twists }));
      });
    });
  });
}

Deno.test("no blend seals anything off, however many blocks walls adds", () => {
  for (const twists of BLENDS.filter((blend) => blend.includes("walls"))) {
    for (const [mode, width, height] of [["classic", 8, 14], ["duel", 12, 12]]) {
      check(3, seeds, (seed) => {
        const game = createEngine({ mode, seed, width, height, twists });
        const before = game.world.board.cellsOf("block").length;
        for (let round = 0; round < 4; round++) {
          eat(game, 20);
          assertAllOpen(game);
        }
        assert(game.world.board.cellsOf("block").length > before + 5);
      });
    }
  }
});

Deno.test("the tightest blend opens on the smallest boards for every seed tried", () => {
  const twists = ["wrap", "maze", "portals"];
  for (const [mode, width, height] of [["classic", 8, 14], ["classic", 14, 8], ["duel", 12, 12]]) {
    for (let seed = 0; seed < 300; seed++) {
      assertAllOpen(createEngine({ mode, seed, width, height, twists }));
    }
  }
});

Deno.test("every maze stays open at every size from 8 to 40 a side", () => {
  for (const maze of MAZES) {
    for (let width = 8; width <= 40; width++) {
      for (let height = 8; height <= 40; height++) {
        const game = createEngine({
          mode: "classic",
          seed: 1,
          width,
          height,
          twists: ["maze"],
          maze,
        });
        const { board } = game.world;
        assertAllOpen(game);
        // Listed food takes the place of a block, so no block may be buried among others.
        assert(board.cellsOf("block").every((cell) => exits(board, cell).length > 0));
      }
    }
  }
});
