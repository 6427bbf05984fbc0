import { createEngine } from "../../core/game/create.ts";
import { MAZES } from "../../core/twists/catalog.ts";
import { assert, assertEquals } from "../assert.ts";
import {
  assertShows,
  causesOf,
  draw,
  foodOf,
  headOf,
  play,
  snakeOf,
  start,
  STEPS,
} from "./support/picture.ts";
import { distance, forager } from "./support/players.ts";

const classic = (twists, options) => createEngine({ mode: "classic", seed: 1, twists, ...options });

/** A Classic game whose snake, heading right along the top row, eats on each of `meals` moves. */
function banquet(twists, meals, options) {
  const food = Array.from({ length: meals }, (_, meal) => ({ cell: [0, meal + 1] }));
  return classic(twists, { width: 60, height: 12, layout: { food }, ...options });
}

Deno.test("twists give the same game in any order, and repeated", () => {
  const game = classic(["portals", "maze", "wrap", "maze"]);
  const sorted = classic(["wrap", "maze", "portals"]);
  assertEquals([game.snapshot(), game.setup], [sorted.snapshot(), sorted.setup]);
});

Deno.test("wrap: every edge joins the opposite one", () => {
  const game = classic(["wrap"], { width: 4, height: 3, layout: { food: [] } });
  const heads = [..."ULDR"].map((direction) => headOf(play(game, direction)));
  assertEquals(heads, [[2, 0], [2, 3], [0, 3], [0, 0]]);
});

Deno.test("wrap: a snake eats, and crashes, across the edge", () => {
  const wrapped = (picture) => play(start("classic", picture, { twists: ["wrap"] }), "R");
  assertShows(wrapped("* . > A"), "A . > o");
  const picture = `
    v . . . .
    v > > > A
    > ^ . . .`;
  assertEquals(causesOf(wrapped(picture)), ["self"]);
});

Deno.test("wrap: heads meet across the edge", () => {
  const game = start("duel", "B . . A", { twists: ["wrap"] });
  game.steer(1, "L");
  assertEquals(causesOf(play(game, "R")), ["head", "head"]);
});

Deno.test("maze: the seed picks among at least five distinct layouts", () => {
  for (const [width, height] of [[8, 14], [14, 8], [12, 12], [12, 20], [16, 16]]) {
    const mazes = Array.from({ length: 60 }, (_, seed) => {
      const { blocks } = classic(["maze"], { seed, width, height }).snapshot();
      return String(blocks.toSorted());
    });
    assert(new Set(mazes).size >= 5, `${new Set(mazes).size} mazes on ${width} × ${height}`);
  }
});

Deno.test("maze: a named one is built whatever the seed, and is one of those that seeds pick", () => {
  const blocksOf = (options) => String(classic(["maze"], options).snapshot().blocks);
  const named = MAZES.map((maze) => blocksOf({ maze }));
  assertEquals(MAZES.map((maze) => blocksOf({ maze, seed: 99 })), named);
  assertEquals(new Set(named).size, MAZES.length);
  assertEquals(
    new Set(Array.from({ length: 60 }, (_, seed) => blocksOf({ seed }))),
    new Set(named),
  );
});

Deno.test("maze: naming the one that the seed picks changes nothing, nor a name without the twist", () => {
  const hashes = MAZES.map((maze) => classic(["maze"], { maze }).hash());
  assert(hashes.includes(classic(["maze"]).hash()));
  assertEquals(classic([], { maze: "gates" }).record(), classic([]).record());
});

Deno.test("maze: a block kills, and is not built on what a layout names", () => {
  const size = { width: 12, height: 12 };
  const [[row, column]] = classic(["maze"], size).snapshot().blocks;
  const layout = { snakes: [{ cells: [[row - 1, column]] }] };
  assertEquals(causesOf(play(classic(["maze"], { ...size, layout }), "D")), ["block"]);
  layout.food = [{ cell: [row, column] }];
  assertEquals(snakeOf(play(classic(["maze"], { ...size, layout }), "D")).score, 1);
});

Deno.test("walls: a block appears after every second food", () => {
  const game = banquet(["walls"], 6);
  const counts = [..."RRRRRR"].map((move) => play(game, move).snapshot().blocks?.length);
  assertEquals(counts, [undefined, 1, 1, 2, 2, 3]);
});

Deno.test("walls: in Duel the foods of both players count", () => {
  const snakes = [0, 1].map((row) => ({ cells: [[row, 0]], heading: "R" }));
  const layout = { snakes, food: [{ cell: [0, 1] }, { cell: [1, 1] }] };
  const game = createEngine({ mode: "duel", seed: 1, twists: ["walls"], layout });
  game.step();
  assertEquals(game.snapshot().blocks.length, 1);
});

Deno.test("walls: never within 3 cells of a head, across a joined edge either", () => {
  let built = 0;
  for (let seed = 0; seed < 40; seed++) {
    const options = { mode: "duel", seed, width: 12, height: 12, twists: ["walls", "wrap"] };
    const game = createEngine(options);
    for (let known = 0, view = game.snapshot(); game.status === "playing";) {
      for (const player of [0, 1]) game.steer(player, forager(view, player));
      game.step();
      view = game.snapshot();
      if (!view.blocks?.[known]) continue;
      const block = view.blocks[known++];
      built++;
      for (const { cells: [head] } of view.snakes) {
        const gaps = [0, 1].map((axis) => Math.abs(head[axis] - block[axis]));
        const steps = gaps.reduce((sum, gap) => sum + Math.min(gap, 12 - gap), 0);
        assert(Math.max(...gaps) > 3 && steps > 3, draw(view));
      }
    }
  }
  assert(built > 100, `only ${built} blocks`);
});

Deno.test("walls: a board with no place for a block gets none", () => {
  const game = play(banquet(["walls"], 2, { width: 4, height: 4 }), "RR");
  assertEquals([game.status, game.snapshot().blocks], ["playing", undefined]);
});

Deno.test("portals: in at either, out of the other on the same move, with the same heading", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { board } = classic(["portals"], { seed }).world;
    const portals = board.cellsOf("portal").map((cell) => board.pair(cell));
    assertEquals(portals.length, 2);
    assert(distance(...portals) > 6, "the portals are worth taking");
    for (const [from, to] of [portals, portals.toReversed()]) {
      [..."URDL"].forEach((direction, heading) => {
        const [down, right] = STEPS[direction];
        const exit = board.next(board.at(from[0] - down, from[1] - right), heading);
        assertEquals(board.pair(exit), [to[0] + down, to[1] + right]);
      });
    }
  }
});

Deno.test("portals: the body follows the head through", () => {
  const layout = { food: [{ cell: [0, 1] }] };
  const game = classic(["portals"], { layout });
  const [entrance, exit] = game.snapshot().portals.toSorted((a, b) => a[0] - b[0]);
  play(game, "R".repeat(entrance[1]) + "D".repeat(entrance[0]));
  const below = (cell, rows) => [cell[0] + rows, cell[1]];
  assertEquals(snakeOf(game).cells, [below(exit, 1), below(entrance, -1)]);
  assertEquals(game.status, "playing");
});

Deno.test("feast: five foods at once, each replaced as it is eaten", () => {
  const game = classic(["feast"]);
  while (snakeOf(game).score < 8) {
    assertEquals([game.status, foodOf(game).length], ["playing", 5]);
    play(game, forager(game.snapshot()));
  }
});

Deno.test("feast: a list shows five at a time, to be eaten in any order", () => {
  const food = [5, 4, 3, 2, 1, 7].map((column) => ({ cell: [0, column] }));
  const game = start("classic", "A . . . . . . .", { twists: ["feast"], layout: { food } });
  assertShows(game, "A * * * * * . .");
  assertShows(play(game, "R"), "> A * * * * . *");
});

Deno.test("feast changes nothing in Duel", () => {
  const [plain, feast] = [[], ["feast"]].map((twists) => classic(twists, { mode: "duel" }));
  assertEquals(feast.snapshot(), plain.snapshot());
});

Deno.test("rush: every food takes 2 ms off a normal move, down to 90", () => {
  const game = banquet(["rush"], 35);
  const periods = Array.from({ length: 35 }, () => {
    const before = game.snapshot().time;
    return play(game, "R").snapshot().time - before;
  });
  assertEquals(periods, periods.map((_, eaten) => Math.max(90, 150 - 2 * eaten)));
});

Deno.test("rush: in Duel a food speeds up both snakes", () => {
  const game = play(start("duel", "A * . * B", { twists: ["rush"] }), "R");
  assertEquals(game.world.players.map(({ timer }) => timer.due), [298, 298]);
});

/** After five meals in a row of `width` cells, with its golden food moved to the row's end. */
function withBonus(width, options) {
  const game = play(banquet(["bonus"], 5, { width, height: 1, ...options }), "RRRRR");
  const { items } = game.world;
  items.change(items.all[0], { cell: width - 1 });
  return game;
}

Deno.test("bonus: every fifth food brings a golden one, worth 9", () => {
  const game = banquet(["bonus"], 10);
  const counts = [..."RRRRRRRRRR"].map((move) => play(game, move).snapshot().items.length);
  assertEquals(counts, [0, 0, 0, 0, 1, 1, 1, 1, 1, 2]);
  const values = game.snapshot().items.map(({ kind, value }) => [kind, value]);
  assertEquals(values, [["bonus", 8], ["bonus", 9]]);
});

Deno.test("bonus: it scores what it showed, and adds no segment", () => {
  const game = withBonus(10);
  assertShows(play(game, "RRR"), ". . . > > > > > A $");
  assertEquals(game.snapshot().items[0].value, 8);
  assertShows(play(game, "R"), ". . . . > > > > > A");
  assertEquals([snakeOf(game).score, game.world.players[0].eaten], [13, 5]);
});

Deno.test("bonus: it loses a point every three moves at any speed, and is gone after 27", () => {
  for (const speed of ["slow", "fast", "step"]) {
    const game = withBonus(40, { speed });
    const worth = Array.from({ length: 27 }, () => play(game, "R").snapshot().items[0]?.value);
    assertEquals(worth, worth.map((_, move) => 9 - Math.floor((move + 1) / 3) || undefined));
  }
});

Deno.test("bonus: with no free cell there is none, and the full board wins", () => {
  const game = play(banquet(["bonus"], 5, { width: 6, height: 1 }), "RRRRR");
  assertEquals([game.status, game.snapshot().items], ["won", []]);
});

const flipping = (picture) => start("classic", picture, { twists: ["flip"] });

Deno.test("flip: at a food the tail becomes the head, which rests for four periods", () => {
  const game = flipping(". . > > A * .");
  assertShows(play(game, "R"), ". . A < < < .");
  assertEquals([snakeOf(game).heading, snakeOf(game).due], ["L", 150 + 600]);
  assertShows(play(game, "L"), ". A < < < . .");
  assertEquals(snakeOf(game).due, 150 + 600 + 150);
});

Deno.test("flip: a turn that was meant for the other end is forgotten", () => {
  const game = flipping(". > A * .");
  for (const turn of "RU") game.steer(0, turn);
  game.advance(750);
  assertShows(game, "A < < . .");
});

const AT_THE_WALL = `
  . . . .
  > > A *
  . . . .`;

Deno.test("flip: where the way ahead is barred, it sets off to the right, or else the left", () => {
  assertEquals(snakeOf(play(flipping(AT_THE_WALL), "R")).heading, "U");
  assertEquals(snakeOf(play(flipping(AT_THE_WALL.replace(".", "#")), "R")).heading, "D");
});

Deno.test("flip: set off sideways, it can take the other side but not its own neck", () => {
  assertEquals(headOf(play(flipping(AT_THE_WALL), "RD")), [2, 0]);
  assertEquals(headOf(play(flipping(AT_THE_WALL), "RR")), [0, 0]);
});

Deno.test("flip: a body that lies through portals turns round through them", () => {
  const game = play(flipping(". A @ . @ * ."), "R");
  assertShows(game, ". A @ . @ o .");
  assertShows(play(game, "L"), "A < @ . @ . .");
});
