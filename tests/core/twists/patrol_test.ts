import { createEngine } from "../../../core/game/create.ts";
import { createMover } from "../../../core/state/mover.ts";
import { hedgehog } from "../../../core/twists/patrol.ts";
import { assert, assertEquals } from "../../assert.ts";
import { crowded, stage } from "../support/grounds.ts";
import { causesOf, play } from "../support/picture.ts";

/** The hedgehog's column after each of its next steps. */
const walk = (game, steps) =>
  Array.from({ length: steps }, () => {
    game.advance(300);
    return game.snapshot().movers[0].cell[1];
  });

Deno.test("patrol: a hedgehog steps every second turn, and spends a step turning round", () => {
  assertEquals(walk(stage(["patrol"], "A . . . .\n. - - h ."), 7), [2, 1, 1, 2, 3, 3, 2]);
});

Deno.test("patrol: it turns back at a snake, and does it no harm", () => {
  const game = stage(["patrol"], ". . . . .\n. - - h -\n. A . . .");
  game.world.players[0].snake.pushHead(game.world.board.at(1, 1));
  assertEquals([walk(game, 4), game.status], [[2, 2, 3, 4], "playing"]);
});

Deno.test("patrol: a head crashes into one that stands, or that steps onto the same cell", () => {
  assertEquals(causesOf(play(stage(["patrol"], "A h"), "R")), ["hedgehog"]);
  assertEquals(causesOf(play(stage(["patrol"], "A - - h"), "RR")), ["hedgehog"]);
});

Deno.test("patrol: the smallest boards have some, and no start runs into one", () => {
  for (let seed = 0; seed < 30; seed++) {
    const small = createEngine({ mode: "classic", seed, width: 8, height: 14, twists: ["patrol"] });
    assertEquals(small.snapshot().movers.length, 2);
    const game = createEngine({ mode: "duel", seed, width: 12, height: 12, twists: ["patrol"] });
    game.advance(5 * 150);
    assert(!causesOf(game).includes("hedgehog"));
  }
});

Deno.test("patrol: they go home once the board is crowded", () => {
  const game = crowded(["patrol"]);
  game.world.movers.push({ ...createMover(hedgehog, 60), timer: { since: 0, due: 300 } });
  assertEquals([play(game, "D").snapshot().movers, game.snapshot().tiles], [[], undefined]);
});
