import { createEngine, restore } from "../../../core/game/create.ts";
import { assert, assertEquals, assertThrows } from "../../assert.ts";
import { assertShows, causesOf, foodOf, play, start } from "../support/picture.ts";

const twinned = (picture, ...more) => start("classic", picture, { twists: ["mirror", ...more] });
const blank = (width, rows) => `\n${". ".repeat(width)}`.repeat(rows);

Deno.test("mirror: the twin copies each move, and what it eats is the player's score", () => {
  const game = play(twinned(`> A . . . . . .\n. . . . . . * .${blank(8, 2)}`), "DD");
  assertShows(
    game,
    `
    . . . . . . v .
    . v . . . . v .
    . A . . . . B .
    . . . . . . . .`,
  );
  assertEquals(game.snapshot().snakes.map(({ score }) => score), [1, 0]);
});

Deno.test("mirror: the two pass through each other in the glass, at odd and even widths", () => {
  for (const width of [6, 7]) {
    const game = twinned(`> A ${". ".repeat(width - 2)}${blank(width, 3)}`);
    assertShows(
      play(game, "R".repeat(width - 2)),
      `B < ${". ".repeat(width - 4)}> A${blank(width, 3)}`,
    );
  }
});

Deno.test("mirror: outside the glass each is in the other's way, and inside it its own", () => {
  const long = `> > > A . . . . . .${blank(10, 3)}`;
  assertEquals(causesOf(play(twinned(long), "RRR")), ["rival", "rival"]);
  assertEquals(causesOf(play(twinned(`> > > > A . . . . .${blank(10, 3)}`), "RDLU")), [
    "self",
    "self",
  ]);
});

Deno.test("mirror: the twin's crash loses the game, and what holds it holds both", () => {
  const picture = `A . . . . .\n. . . . . #\n. . * . . .${blank(6, 1)}`;
  const game = play(twinned(picture), "D");
  assertEquals([game.status, causesOf(game)], ["lost", [null, "block"]]);
  const { snakes } = play(twinned(picture, "peaceful"), "D").snapshot();
  assertEquals(snakes.map(({ cells }) => cells), [[[0, 0]], [[0, 5]]]);
});

Deno.test("mirror: food moves off the reflection of something solid", () => {
  const game = twinned(`A . . . . .\n. * . . # .${blank(6, 2)}`);
  assert(String(foodOf(game)) !== "1,1");
});

Deno.test("mirror: the two win by covering the board between them", () => {
  const game = createEngine({ mode: "classic", seed: 1, width: 4, height: 4, twists: ["mirror"] });
  for (let lap = 0; lap < 20; lap++) play(game, "DDDRUUUL");
  assertEquals(game.status, "won");
});

Deno.test("mirror: the twin has no seat, shows a turn at once, and replays", () => {
  const game = createEngine({ mode: "classic", seed: 1, twists: ["mirror"] });
  assertThrows(() => game.steer(1, "D"), RangeError, "player");
  play(game, "DD").steer(0, "R");
  assertEquals(game.world.players[1].steering.upcoming, 3);
  assertEquals([game.record().commands.length, restore(game.record()).hash()], [1, game.hash()]);
  assertThrows(() => createEngine({ mode: "duel", seed: 1, twists: ["mirror"] }), RangeError);
});

Deno.test("mirror: one shield saves both from a wall, once", () => {
  const game = twinned(`A . . . . .${blank(6, 3)}`, "powers");
  Object.assign(game.world.notes, { power1: 0, end1: 60 });
  assertEquals([play(game, "U").status, play(game, "U").status], ["playing", "lost"]);
});

Deno.test("mirror: a flying food that both catch in the glass grows both", () => {
  const game = twinned(`A . . . . . .\n. . . . . . .${blank(7, 3)}`, "flying");
  play(game, "R").world.items.add({ kind: game.world.rules.food, cell: 9, value: 1, since: 0 });
  game.world.notes.hops = 1;
  play(game, "R").world.notes.hops = 0;
  game.world.items.change(game.world.items.all[0], { course: 1 });
  assertEquals(play(game, "R").snapshot().snakes.map(({ cells }) => cells.length), [2, 2]);
});

Deno.test("mirror: chests keep clear of each other's reflections, which could seal a key in", () => {
  for (let seed = 0; seed < 40; seed++) {
    const twists = ["mirror", "keys", "feast"];
    const { tiles } = createEngine({ mode: "classic", seed, width: 8, height: 14, twists })
      .snapshot();
    assert(tiles.length >= 3);
    for (const { cell: a } of tiles) {
      assert(
        tiles.every(({ cell: b }) => Math.abs(a[0] - b[0]) > 2 || Math.abs(a[1] + b[1] - 7) > 2),
      );
    }
  }
});
