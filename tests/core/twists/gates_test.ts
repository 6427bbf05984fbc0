import { createEngine } from "../../../core/game/create.ts";
import { putItem } from "../../../core/state/place.ts";
import { assertEquals } from "../../assert.ts";
import { causesOf, play } from "../support/picture.ts";

const open = (layout = { food: [] }) =>
  createEngine({ mode: "classic", seed: 1, width: 8, height: 8, twists: ["gates"], layout });

/** The hedge as it is on a turn: "#" for a block, "x" for a shut gate and "." for an open one. */
function hedge(game, turn) {
  game.runUntil(turn * 150);
  const { board } = game.world;
  const marks = { block: "#", gate: "x", gateway: "." };
  return Array.from({ length: 8 }, (_, n) => marks[board.tiles.get(board.at(4, n)).kind.name])
    .join(" ");
}

const [LEFT, RIGHT] = ["# . . # # x x #", "# x x # # . . #"];
/** The turn on which the left gate first opens, for this seed. */
const OPENS = hedge(open(), 0) === LEFT ? 0 : 14;

Deno.test("gates: they change places every fourteen turns", () => {
  const game = open();
  assertEquals([0, 13, 14, 27, 28].map((turn) => hedge(game, OPENS + turn)), [
    LEFT,
    LEFT,
    RIGHT,
    RIGHT,
    LEFT,
  ]);
});

Deno.test("gates: an open one lets a snake through, and a shut one is a crash", () => {
  const causes = [0, 14].map((wait) => {
    const game = open();
    game.runUntil((OPENS + wait) * 150);
    return causesOf(play(game, "RDDDDD"))[0];
  });
  assertEquals(causes, [null, "gate"]);
});

Deno.test("gates: one waits for a snake to leave it, and for an item to be taken", () => {
  const game = open();
  const { world } = game;
  game.runUntil((OPENS + 9) * 150);
  putItem(world, world.rules.food, world.board.at(4, 2));
  play(game, "RDDDD");
  assertEquals(hedge(game, OPENS + 14), "# . . # # . . #");
  assertEquals(hedge(game, OPENS + 15), "# x . # # . . #");
});

Deno.test("gates: all stay open on a crowded board, so that shut ones give no early win", () => {
  const game = open();
  const { world } = game;
  const cells = Array.from({ length: 64 }, (_, cell) => cell).filter((cell) => cell >> 3 !== 4);
  for (const cell of cells.slice(1, 45)) world.players[0].snake.pushHead(cell);
  assertEquals([hedge(game, 1), game.status], ["# . . # # . . #", "playing"]);
});

Deno.test("gates: those that opened for a crowd stay open when it has gone", () => {
  const game = createEngine({ mode: "classic", seed: 1, width: 8, height: 8, twists: ["gates"] });
  const { snake } = game.world.players[0];
  const shut = () => game.snapshot().tiles.filter(({ kind }) => kind === "gate").length;
  assertEquals(shut(), 2);
  while (snake.length < 39) snake.pushHead(0);
  game.step();
  while (snake.length > 1) snake.popTail();
  game.step();
  assertEquals(shut(), 0);
});
