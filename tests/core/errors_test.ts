import { createGame, SnakeGame } from "../../core/mod.ts";
import { assert, assertEquals, assertThrows } from "../assert.ts";

function assertRefuses(run, ...parts) {
  const { message } = assertThrows(run, RangeError);
  for (const part of parts) assert(message.includes(part), `"${message}" should name ${part}`);
}

const classic = (options) => createGame({ mode: "classic", seed: 1, ...options });

const BAD_SIZES = [
  [0, "0"],
  [-3, "-3"],
  [2.5, "2.5"],
  [NaN, "NaN"],
  [Infinity, "Infinity"],
  ["8", '"8"'],
  [8n, "8n"],
  [null, "null"],
];

Deno.test("a size that is not a positive whole number is refused", () => {
  for (const [size, shown] of BAD_SIZES) {
    assertRefuses(() => new SnakeGame(size, 3, []), "width", `not ${shown}`);
    assertRefuses(() => new SnakeGame(3, size, []), "height", `not ${shown}`);
    assertRefuses(() => classic({ width: size }), "width", `not ${shown}`);
    assertRefuses(() => classic({ height: size }), "height", `not ${shown}`);
  }
});

Deno.test("more than 100 million cells are refused", () => {
  assertRefuses(() => new SnakeGame(10_001, 10_000, []), "10001 × 10000", "100000000");
  assertRefuses(() => classic({ width: 2 ** 32, height: 2 ** 32 }), "4294967296");
});

Deno.test("malformed food is refused, by its place in the list", () => {
  const entries = [[[1], "[1]"], [[1, 2, 3], "[1, 2, 3]"], [[0.5, 1], "[0.5, 1]"], [7, "7"]];
  entries.push([["1", 2], '["1", 2]'], [[NaN, 0], "[NaN, 0]"], [null, "null"], ["12", '"12"']);
  for (const [entry, shown] of entries) {
    assertRefuses(() => new SnakeGame(3, 3, [[0, 1], entry]), "food[1]", `not ${shown}`);
    const food = [{ cell: [0, 1] }, { cell: entry }];
    assertRefuses(() => classic({ layout: { food } }), "food[1]", `not ${shown}`);
  }
  assertRefuses(() => new SnakeGame(3, 3), "food", "undefined");
  assertRefuses(() => new SnakeGame(3, 3, Array(2)), "food[0]", "undefined");
});

const snakes = (...bodies) => ({ snakes: bodies.map((cells) => ({ cells })) });
const foods = (...cells) => ({ food: cells.map((cell) => ({ cell })) });
const inRow = (count) => Array.from({ length: count }, (_, column) => [0, column]);

const BAD_OPTIONS = [
  ["an unknown mode", { mode: "pong" }, "mode", '"pong"'],
  ["an inherited name as a mode", { mode: "toString" }, "mode", '"toString"'],
  ["a missing seed", { seed: undefined }, "seed", "undefined"],
  ["a fractional seed", { seed: 0.5 }, "seed", "0.5"],
  ["a seed over 32 bits", { seed: 2 ** 32 }, "seed", "4294967296"],
  ["an unknown speed", { speed: "warp" }, "speed", '"warp"'],
  ["step speed in Chase", { mode: "chase", speed: "step" }, "chase", '"step"'],
  ["step speed in Duel", { mode: "duel", speed: "step" }, "duel", '"step"'],
  ["two players in Classic", { players: 2 }, "players", "not 2"],
  ["five players", { mode: "duel", players: 5 }, "players", "not 5"],
  ["an unknown twist", { twists: ["wrap", "no-such-twist"] }, "twist", '"no-such-twist"'],
  ["twists that are not a list", { twists: "wrap" }, "twists", '"wrap"'],
  ["a twist in Chase", { mode: "chase", twists: ["wrap"] }, "chase", '["wrap"]'],
  ["another size in Chase", { mode: "chase", width: 20 }, "25 × 25", "20"],
  ["a small Duel", { mode: "duel", height: 11 }, "height", "not 11"],
  ["a small maze", { width: 7, twists: ["maze"] }, "maze", "not 7"],
  ["an unknown maze", { twists: ["maze"], maze: "spiral" }, "maze", '"spiral"'],
  ["portals with no room", { width: 2, twists: ["portals"] }, "portals", "2 × 20"],
];

for (const [name, options, ...parts] of BAD_OPTIONS) {
  Deno.test(`createGame refuses ${name}`, () => assertRefuses(() => classic(options), ...parts));
}

Deno.test("createGame refuses to go without options", () => {
  assertRefuses(() => createGame(), "options", "undefined");
});

const BAD_LAYOUTS = [
  ["a list in place of its parts", "classic", [], "layout", "[]"],
  ["no snake", "classic", snakes(), "snakes", "not 0"],
  ["a snake too many", "classic", snakes([[0, 0]], [[1, 1]]), "snakes", "not 2"],
  ["a snake with no cells", "classic", snakes([]), "snakes[0]", "[]"],
  ["a snake off the board", "classic", snakes([[0, 12]]), "snakes[0]", "[0, 12]"],
  ["a snake with a gap", "classic", snakes([[0, 0], [1, 1]]), "snakes[0]", "[1, 1]"],
  ["a snake that runs over a row's end", "classic", snakes([[1, 0], [0, 11]]), "[0, 11]"],
  ["a snake on itself", "classic", snakes([[0, 0], [0, 1], [0, 0]]), "free", "[0, 0]"],
  ["a snake on the other", "duel", snakes([[4, 4]], [[4, 4]]), "snakes[1]", "[4, 4]"],
  ["an unknown heading", "classic", { snakes: [{ cells: [[0, 0]], heading: "up" }] }, '"up"'],
  ["food off the board", "classic", foods([0, 1], [20, 0]), "food[1]", "[20, 0]"],
  ["food under a snake", "chase", foods([12, 12]), "food[0]", "[12, 12]"],
  ["food on food", "duel", foods([1, 1], [1, 1]), "food[1]", "[1, 1]"],
  ["a seventh food in Duel", "duel", foods(...inRow(7)), "foods", "not 7"],
  ["a tenth food in Chase", "chase", foods(...inRow(10)), "foods", "not 10"],
  ["a food worth 10", "chase", { food: [{ cell: [0, 0], value: 10 }] }, "food[0]", "not 10"],
  ["a food worth 2 in Duel", "duel", { food: [{ cell: [0, 0], value: 2 }] }, "food[0]", "not 2"],
  ["one snake left of three", "duel", snakes([[4, 4]], [], []), "snakes[1]", "[]"],
  ["blocks that are not a list", "classic", { blocks: 3 }, "blocks", "not 3"],
  ["a block off the board", "classic", { blocks: [[1, 1], [20, 0]] }, "blocks[1]", "[20, 0]"],
  ["a block on the start", "classic", { blocks: [[0, 0]] }, "block", "[0, 0]"],
  ["a block on a snake", "duel", { ...snakes([[4, 4]]), blocks: [[4, 4]] }, "block", "[4, 4]"],
  ["food on a block", "classic", { ...foods([2, 2]), blocks: [[2, 2]] }, "food[0]", "[2, 2]"],
  ["a portal alone", "classic", { portals: [[2, 2]] }, "portals", "pairs"],
  ["a portal on its twin", "classic", { portals: [[2, 2], [2, 2]] }, "portals[1]", "[2, 2]"],
  ["a portal on a block", "chase", { blocks: [[0, 1]], portals: inRow(2) }, "portals[1]", "[0, 1]"],
  ["a monster in Classic", "classic", { monster: [3, 3] }, "monster", "[3, 3]"],
  ["a monster off the board", "chase", { monster: [25, 0] }, "monster", "[25, 0]"],
  ["a monster on the head", "chase", { monster: [12, 12] }, "monster", "[12, 12]"],
];

for (const [name, mode, layout, ...parts] of BAD_LAYOUTS) {
  Deno.test(`createGame refuses a layout with ${name}`, () => {
    const before = structuredClone(layout);
    assertRefuses(() => classic({ mode, layout }), ...parts);
    assertEquals(layout, before);
  });
}

Deno.test("createGame refuses a layout that does not fit the other options", () => {
  const layout = snakes([[0, 0]]);
  assertRefuses(() => classic({ mode: "duel", players: 2, layout }), "snakes must be 2, not 1");
  assertRefuses(() => classic({ mode: "chase", width: 5, height: 5, layout }), "monster", "small");
});

Deno.test("a message stays short and readable, whatever the value", () => {
  const loop = [];
  loop.push(loop);
  for (const mode of [loop, "x".repeat(10_000), inRow(10_000), Symbol("x"), Object.create(null)]) {
    assert(assertThrows(() => classic({ mode }), RangeError).message.length < 150);
  }
});

const BAD_DIRECTIONS = [["u", '"u"'], ["UP", '"UP"'], ["", '""'], [0, "0"], [
  undefined,
  "undefined",
]];

Deno.test("SnakeGame refuses an unknown direction, and plays on as if it had not been asked", () => {
  const game = new SnakeGame(2, 1, [[0, 1]]);
  for (const [direction, shown] of BAD_DIRECTIONS) {
    assertRefuses(() => game.move(direction), "direction", `not ${shown}`);
  }
  assertEquals([game.move("R"), game.move("R")], [1, -1]);
  assertRefuses(() => game.move("X"), '"X"');
});

Deno.test("a refused call changes nothing in a game", () => {
  const [game, untouched] = [0, 1].map(() => createGame({ mode: "duel", seed: 1 }));
  for (const [direction, shown] of BAD_DIRECTIONS) {
    assertRefuses(() => game.steer(0, direction), "direction", `not ${shown}`);
  }
  for (const player of [2, -1, 0.5, NaN]) {
    assertRefuses(() => game.steer(player, "U"), "player", `not ${player}`);
    assertRefuses(() => game.changeSpeed(player, 1), "player", `not ${player}`);
  }
  for (const by of [0, 2, NaN]) assertRefuses(() => game.changeSpeed(0, by), "by", `not ${by}`);
  for (const ms of [-1, NaN, Infinity, undefined]) {
    assertRefuses(() => game.advance(ms), "ms", `not ${ms}`);
  }
  assertRefuses(() => game.advance("150"), "ms", '"150"');

  for (const each of [game, untouched]) each.advance(450);
  assertEquals([game.snapshot(), game.record()], [untouched.snapshot(), untouched.record()]);
});
