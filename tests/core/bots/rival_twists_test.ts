import { DIRECTIONS } from "../../../core/base/grid.ts";
import { imagine } from "../../../core/bots/rival/imagine.ts";
import { createEngine } from "../../../core/game/create.ts";
import { schedule } from "../../../core/state/clock.ts";
import { createMover } from "../../../core/state/mover.ts";
import { layTile, putItem } from "../../../core/state/place.ts";
import { hasEffect, TWIST_NAMES } from "../../../core/twists/catalog.ts";
import { assert, assertEquals, assertNotEquals, assertThrows } from "../../assert.ts";
import { BLENDS } from "../support/blends.ts";
import { start } from "../support/picture.ts";
import { assertAllAnswer, choice, duel, LEVELS, underWay } from "./positions.ts";
import { enter, playOut } from "./tournament.ts";

const FIELD = `
  . . . . . . . . .
  . . . . . . . . .
  . > A . . . . . *
  . . . . . . . . .
  . . . . . . . . .`;

/** The most moves in a row in which nobody eats, with every seat played at one level. */
function longestFast(options, level, moves) {
  const game = createEngine({ mode: "duel", ...options });
  const { players } = game.world;
  const bots = players.map(({ index }) => enter(game, index, level));
  let longest = 0;
  for (let move = 1, meal = 0; move <= moves && game.status === "playing"; move++) {
    playOut(game, bots, move);
    if (players.some(({ fed }) => fed)) meal = move;
    longest = Math.max(longest, move - meal);
  }
  return longest;
}

for (const twist of TWIST_NAMES) {
  Deno.test(`rival: every level eats and stays alive with ${twist}`, () => {
    for (const level of LEVELS) {
      const game = createEngine({ mode: "classic", seed: 1, twists: [twist] });
      playOut(game, [enter(game, 0, level)], 40);
      assertEquals(game.status, "playing", level);
      assert(game.world.players.some(({ eaten }) => eaten > 0), level);
    }
  });
}

Deno.test("rival: the levels share a board with each twist, and none dies early", () => {
  for (const twist of TWIST_NAMES.filter((name) => hasEffect(name, "duel", "normal"))) {
    const game = createEngine({ mode: "duel", seed: 1, players: 3, twists: [twist] });
    playOut(game, LEVELS.map((level, player) => enter(game, player, level)), 40);
    assertEquals(game.world.players.filter(({ crash }) => crash), [], twist);
    assert(game.world.players.some(({ eaten }) => eaten > 0), twist);
  }
});

Deno.test("rival: two that keep each other from a food do not do so for long", () => {
  const cases = [[8, "order"], [3, "crates"], [13, "order", "peaceful"], [3, "order", "peaceful"]];
  for (const [seed, ...twists] of cases) {
    const fast = longestFast({ seed, twists }, "easy", 150);
    assert(fast < 70, `${fast} moves with ${twists}`);
  }
});

Deno.test("rival: it heads off food that flies round joined edges", () => {
  for (const level of ["easy", "normal"]) {
    const fast = longestFast(
      { seed: 1, players: 1, twists: ["wrap", "flying", "order"] },
      level,
      100,
    );
    assert(fast < 30, `${fast} moves for ${level}`);
  }
});

Deno.test("rival: it goes round an arrow that would turn it from its food", () => {
  const fast = longestFast({ seed: 2, twists: ["arrows"] }, "easy", 200);
  assert(fast < 40, `${fast} moves`);
});

Deno.test("rival: it starts no slide that another snake could cut across", () => {
  for (const seed of [1, 5, 11, 29]) {
    const game = createEngine({ mode: "duel", seed, twists: ["ice"] });
    playOut(game, [enter(game, 0, "easy"), enter(game, 1, "easy")], 55);
    assertEquals(game.status, "playing", `seed ${seed}`);
  }
});

Deno.test("rival: createBot plays for a snake that has a twin, and refuses the twin", () => {
  const game = createEngine({ mode: "classic", seed: 1, twists: ["mirror"] });
  for (const level of LEVELS) assert(DIRECTIONS.includes(choice(game, level)), level);
  assertThrows(() => choice(game, "easy", 1), RangeError, "player");
});

Deno.test("rival: it survives the opening of every blend, among two to four snakes", () => {
  BLENDS.forEach((twists, seed) => {
    const game = createEngine({ mode: "duel", seed, players: 2 + seed % 3, twists });
    playOut(game, game.world.players.map(({ index }) => enter(game, index, "easy")), 12);
    assertEquals(game.world.players.filter(({ crash }) => crash), [], String(twists));
  });
});

Deno.test("rival: it takes most of the golden food, and takes it early", () => {
  for (const level of LEVELS) {
    const game = createEngine({ mode: "duel", players: 1, seed: 2, twists: ["bonus"] });
    const news = game.world.journal.reader();
    playOut(game, [enter(game, 0, level)], 150);
    const golden = news().filter(({ kind }) => kind === "bonus");
    const eaten = golden.filter(({ type }) => type === "ate");
    const missed = golden.filter(({ type }) => type === "vanished");
    assert(eaten.length >= 2 && eaten.length > 2 * missed.length, level);
    assert(eaten.some(({ value }) => value >= 5), level);
  }
});

Deno.test("rival: it leaves a food that would flip it into a dead end", () => {
  const picture = `
    > v . . . . .
    v < . . . . .
    > > A * . . .
    . . . . . . .
    . . . . . . .`;
  const answers = (twists) => LEVELS.map((level) => choice(duel(picture, { twists }), level));
  assertEquals(answers([]), ["R", "R", "R"]);
  assert(!answers(["flip"]).includes("R"));
});

Deno.test("rival: food that it only imagines is worth nothing", () => {
  const { world } = underWay(start("classic", "> A * . . ."));
  world.larder.list = null;
  assertEquals(imagine(world, [1]).items.all.map(({ value }) => value), [0]);
});

// The rest meet rules that are made up here, so the rival cannot know them by name.

Deno.test("rival: it seeks an item by its lure, and shuns one", () => {
  const withItem = (lure, cell) => {
    const game = duel(FIELD);
    const kind = { name: "odd", isFood: false, grows: false, lure, take() {} };
    putItem(game.world, kind, game.world.board.at(...cell));
    return game;
  };
  assertAllAnswer(duel(FIELD), "R");
  assertAllAnswer(withItem(3, [1, 2]), "U");
  assertAllAnswer(withItem(3, [4, 2]), "D");
  for (const level of LEVELS) assertNotEquals(choice(withItem(-2, [2, 3]), level), "R", level);
});

Deno.test("rival: it keeps off the cell that a creature is about to step on", () => {
  const game = duel(FIELD);
  const { board, movers, players } = game.world;
  const aim = (_, { cell }) => Math.max(cell - board.width, cell % board.width);
  movers.push(createMover({ name: "beetle", period: () => 150, aim }, board.at(3, 3)));
  schedule(movers[0].timer, 0, players[0].timer.due);
  for (const level of LEVELS) assertNotEquals(choice(game, level), "R", level);
});

Deno.test("rival: hard sees where a long slide ends", () => {
  const game = duel(`
    . . . . . . . . . . . .
    > A . . . * . . . . . .
    . . . . . . . . . . . .`);
  const { world } = game;
  assertEquals(choice(game, "hard"), "R");
  const slick = { name: "slick", solid: false };
  for (let column = 2; column < 12; column++) layTile(world, slick, world.board.at(1, column));
  const { plan } = world.rules;
  world.rules = {
    ...world.rules,
    plan(world) {
      const [{ snake, steering }] = world.players;
      if (world.board.tiles.has(snake.head)) steering.clear();
      plan(world);
    },
  };
  assertNotEquals(choice(game, "hard"), "R");
});

Deno.test("rival: in a race alone, easy is slower than normal, but never stays at a wall", () => {
  const [easy, normal] = ["easy", "normal"].map((level) => {
    let moves = 0;
    for (let seed = 0; seed < 5; seed++) {
      const game = createEngine({ mode: "duel", players: 1, seed, twists: ["peaceful"] });
      playOut(game, [enter(game, 0, level)], 500);
      assertEquals(game.status, "won", `${level}, seed ${seed}`);
      moves += game.world.players[0].beats;
    }
    return moves;
  });
  assert(easy > 1.15 * normal, `${easy} moves against ${normal}`);
});

Deno.test("rival: in a race to a goal, hard eats rather than stands guard", () => {
  const game = createEngine({ mode: "duel", seed: 1, twists: ["peaceful"] });
  playOut(game, [enter(game, 0, "hard"), enter(game, 1, "easy")], 100);
  const [{ score, moves }] = game.world.players;
  assert(score >= 8 && moves >= 95, `${score} points in ${moves} moves`);
});
