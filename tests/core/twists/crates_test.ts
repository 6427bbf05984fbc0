import { createEngine } from "../../../core/game/create.ts";
import { crate, mark } from "../../../core/twists/crates.ts";
import { assert, assertEquals } from "../../assert.ts";
import { enter, playOut } from "../bots/tournament.ts";
import { causesOf, foodOf, headOf, play, playAll, snakeOf } from "../support/picture.ts";
import { cellsOf, stage } from "../support/staged.ts";

const LEGEND = { c: { item: crate }, x: { tile: mark } };
const EMPTY = "\n. . . . . . . .";
/** The line is row 1, and the second mark and crate are far below it. */
const crates = (line, mode = "classic") =>
  stage(mode, `${EMPTY}\n${line}${EMPTY.repeat(4)}\n. x . c . . . .${EMPTY}`, ["crates"], LEGEND);
const doings = (news) => news().filter(({ type }) => type === "did").map(({ kind }) => kind);

Deno.test("crates: a crate slides ahead of a head, and leaves its food on the mark", () => {
  const game = crates("A c . x . . . .");
  assertEquals(cellsOf(play(game, "R"), "crate"), [[6, 3], [1, 2]]);
  assertEquals([foodOf(play(game, "R")), cellsOf(game, "mark")], [[[1, 3]], [[6, 1]]]);
  assertEquals(snakeOf(game).score, 0);
  play(game, "R");
  assertEquals(snakeOf(game).score, 1);
  assertEquals([cellsOf(game, "mark").length, cellsOf(game, "crate").length], [2, 2]);
});

Deno.test("crates: one that is jammed or stuck breaks harmlessly, and comes back", () => {
  for (const line of [". . . x A c # .", ". . . x . A c ."]) {
    const game = crates(line);
    const [, column] = headOf(game);
    const news = game.world.journal.reader();
    play(game, "R");
    assertEquals([causesOf(game), headOf(game), doings(news)], [[null], [1, column + 1], [
      "smash",
    ]]);
    assertEquals([foodOf(game), cellsOf(game, "crate").length], [[], 2]);
    assert(cellsOf(game, "crate").flat().every((line) => line > 0 && line < 7));
  }
});

Deno.test("crates: two that are pushed onto one cell both break", () => {
  const game = crates(". A c x c B . .", "duel");
  const news = game.world.journal.reader();
  assertEquals([foodOf(playAll(game, "RL")), doings(news)], [[], ["smash", "smash"]]);
});

Deno.test("crates: one that nobody pushes comes back after 80 turns", () => {
  const game = crates("A . . x . . . c");
  const isThere = () => cellsOf(game, "crate").some(([, column]) => column === 7);
  game.advance(79 * 150);
  assert(isThere());
  game.advance(150);
  assertEquals([isThere(), cellsOf(game, "crate").length], [false, 2]);
});

Deno.test("crates: the rival gets behind them, and its lures stay out of the game", () => {
  const game = createEngine({ mode: "classic", seed: 1, twists: ["crates"] });
  playOut(game, [enter(game, 0, "easy")], 150);
  assert(snakeOf(game).score >= 5, `it scored ${snakeOf(game).score}`);
  assert(game.snapshot().items.every(({ kind }) => kind === "crate"));
});
