import { createEngine } from "../../../core/game/create.ts";
import { assertEquals } from "../../assert.ts";
import { stage } from "../support/grounds.ts";
import { assertShows, headOf, play, playAll, snakeOf, start } from "../support/picture.ts";

const calm = (picture, mode = "classic") => start(mode, picture, { twists: ["peaceful"] });

Deno.test("peaceful: a snake waits at a wall, and can then turn either way", () => {
  const game = play(calm("* . #\n. > A\n. . ."), "RRU");
  assertShows(game, "* . #\n. > A\n. . .");
  assertShows(play(game, "D"), "* . #\n. . v\n. . A");
});

Deno.test("peaceful: it waits for a hedgehog and for a blast", () => {
  assertEquals(headOf(play(stage(["patrol", "peaceful"], "A h . *"), "R")), [0, 0]);
  const game = stage(["mines", "peaceful"], "A . . ! . *", { fuse: 1 });
  assertEquals([headOf(play(game, "R")), headOf(play(game, "R"))], [[0, 0], [0, 1]]);
});

Deno.test("peaceful: a snake with no way out draws its tail in until it has one", () => {
  const shut = calm(`
    v < < < .
    v A < . .
    > > ^ . *`);
  assertEquals([snakeOf(play(shut, "LLL")).cells.length, shut.status], [8, "playing"]);
  assertEquals(headOf(play(shut, "U")), [0, 1]);
});

Deno.test("peaceful: a waiting tail holds up the snake that follows it", () => {
  const picture = "> B > A\n* . . .";
  assertShows(playAll(calm(picture, "duel"), "RR"), picture);
});

Deno.test("peaceful: among others, a snake that waits too long makes way", () => {
  const game = calm("> > > A\nB . . *", "duel");
  assertEquals(snakeOf(play(game, "R".repeat(30))).cells.length, 4);
  assertEquals(snakeOf(play(game, "RRRRR")).cells.length, 1);
});

Deno.test("peaceful: twenty points win, or the whole of a shorter list", () => {
  const banquet = (length) => {
    const layout = { food: Array.from({ length }, (_, n) => ({ cell: [0, n + 1] })) };
    const game = createEngine({
      mode: "classic",
      seed: 1,
      width: 40,
      twists: ["peaceful"],
      layout,
    });
    return [play(game, "R".repeat(39)).status, snakeOf(game).score];
  };
  assertEquals([banquet(30), banquet(3)], [["won", 20], ["won", 3]]);
});

Deno.test("peaceful: a Duel goes to the first to twenty, and two at once draw", () => {
  for (const [scores, winner] of [[[5, 19], 1], [[19, 19], null]]) {
    const game = calm("A * .\nB * .", "duel");
    game.world.players.forEach((player, index) => player.score = scores[index]);
    assertEquals([playAll(game, "RR").status, game.winner], ["over", winner]);
  }
});

Deno.test("peaceful: a hedgehog that cannot get out of the way does not hold a snake for good", () => {
  const game = stage(["patrol", "peaceful"], "A h - .\n^ < < *", {
    layout: { snakes: [{ cells: [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2], [0, 3]] }] },
  });
  assertEquals(snakeOf(play(game, "RR")).cells.length, 4);
});
