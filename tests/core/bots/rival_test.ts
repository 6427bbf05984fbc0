import { DIRECTIONS, opposite } from "../../../core/base/grid.ts";
import { createBot } from "../../../core/bots/mod.ts";
import { Survey } from "../../../core/bots/rival/survey.ts";
import { Territory } from "../../../core/bots/rival/territory.ts";
import { createEngine } from "../../../core/game/create.ts";
import { RETRACT } from "../../../core/game/record.ts";
import { putItem } from "../../../core/state/place.ts";
import { assert, assertEquals, assertNotEquals } from "../../assert.ts";
import { start } from "../support/picture.ts";
import { assertAllAnswer, choice, duel, LEVELS, underWay } from "./positions.ts";
import { enter, playMatch, playOut } from "./tournament.ts";

const SMALL = { width: 12, height: 12 };

/** Calls `visit` at each position of some games between two sound players. */
function forPositions(games, moves, visit) {
  for (let seed = 0; seed < games; seed++) {
    const game = createEngine({ mode: "duel", seed, ...SMALL });
    const bots = [enter(game, 0, "baseline"), enter(game, 1, "baseline")];
    while (game.status === "playing" && game.instants < moves) {
      visit(game);
      playOut(game, bots, game.instants + 1);
    }
  }
}

for (
  const [upper, lower, games] of [
    ["normal", "easy", 10],
    ["hard", "normal", 6],
    ["hard", "baseline", 4],
  ]
) {
  Deno.test(`rival: ${upper} takes 80% of a sample from ${lower}`, () => {
    const { share } = playMatch([upper, lower], { games, seed: 500, ...SMALL });
    assert(share >= 0.8, `it took ${share}`);
  });
}

Deno.test("rival: hard wins at a higher speed than the baseline's, and at a lower", () => {
  for (const paces of [[2, -2], [-1, 0]]) {
    const { share } = playMatch(["hard", "baseline"], { games: 4, seed: 500, paces, ...SMALL });
    assert(share >= 0.75, `it took ${share} at ${paces}`);
  }
});

Deno.test("rival: hard takes most games from three baselines", () => {
  const entrants = ["hard", "baseline", "baseline", "baseline"];
  const { share } = playMatch(entrants, { games: 4, seed: 500, ...SMALL });
  assert(share >= 0.75, `it took ${share}`);
});

Deno.test("rival: it answers alike on a clone, and leaves the game as it was", () => {
  const game = createEngine({ mode: "duel", seed: 4, players: 4, twists: ["walls", "bonus"] });
  const bots = game.world.players.map(({ index }) => enter(game, index, "baseline"));
  for (let moves = 10; moves <= 60; moves += 10) {
    playOut(game, bots, moves);
    game.steer(2, "U");
    const [hash, news] = [game.hash(), game.world.journal.reader()];
    for (const level of LEVELS) {
      assertEquals(choice(game.clone(), level, 2), choice(game, level, 2));
    }
    assertEquals([game.hash(), news()], [hash, []]);
    game.command(2, RETRACT);
  }
});

Deno.test("rival: it answers for a snake that is out, and after the end", () => {
  const game = createEngine({ mode: "duel", seed: 1, players: 3 });
  const bots = LEVELS.map((level) => createBot(game, 0, level));
  const straightOn = () => game.world.players[0].steering.heading;
  const ahead = DIRECTIONS[straightOn()];
  playOut(game, [straightOn, enter(game, 1, "normal"), enter(game, 2, "normal")], 30);
  assertEquals([game.status, game.world.players[0].out], ["playing", true]);
  assertEquals(bots.map((bot) => bot.choose()), [ahead, ahead, ahead]);
  playOut(game, []);
  assertEquals(game.status, "over");
  for (const player of [0, 1, 2]) assert(DIRECTIONS.includes(choice(game, "hard", player)));
});

Deno.test("rival: it cannot see the food that is to come", () => {
  const picture = `
    . . . . . . .
    . . * . . . .
    . > A * . . .
    . . . . . . .`;
  for (const level of LEVELS) {
    const answers = [[0, 2], [2, 5], [3, 0]].map((cell, seed) => {
      const game = underWay(start("classic", picture, { seed }));
      const { board, larder, rules } = game.world;
      putItem(game.world, rules.food, board.at(2, 3));
      larder.list = [board.at(1, 2), board.at(...cell)];
      return choice(game, level);
    });
    assertEquals(new Set(answers).size, 1, level);
  }
});

Deno.test("rival: it keeps clear of every head, whichever seat it is in", () => {
  // Food lies ahead and above, and each is in reach of another head. Only the way down is safe.
  const threats = [[[3, 5], [3, 6]], [[1, 3], [0, 3]]];
  const snakes = [[[3, 3], [3, 2]], ...threats, [[9, 9], [9, 10]]].map((cells) => ({ cells }));
  const food = [{ cell: [3, 4] }, { cell: [2, 3] }];
  for (let seat = 0; seat < 4; seat++) {
    const layout = { snakes: snakes.map((_, player) => snakes[(player - seat + 4) % 4]), food };
    const game = underWay(createEngine({ mode: "duel", seed: 1, ...SMALL, layout }));
    for (const level of LEVELS) assertEquals(choice(game, level, seat), "D", level);
  }
});

Deno.test("rival: the answer depends on the position alone", () => {
  for (const level of LEVELS) {
    const veterans = new Map();
    forPositions(level === "hard" ? 1 : 4, 100, (game) => {
      if (!veterans.has(game)) veterans.set(game, createBot(game, 0, level));
      // The copy has another seed, clock and past, and its other snake has turns waiting.
      const { snakes, food } = game.snapshot();
      const copy = createEngine({ mode: "duel", seed: 99, ...SMALL, layout: { snakes, food } });
      snakes.forEach(({ score }, player) => copy.world.players[player].score = score);
      for (const turn of "ULDR") copy.steer(1, turn);
      assertEquals(choice(copy, level), veterans.get(game).choose());
    });
  }
});

Deno.test("rival: it never answers with a reversal", () => {
  // The tail's cell would be safe, but the engine would ignore that turn.
  const deadEnd = `* > A`;
  for (const level of LEVELS) {
    assertNotEquals(choice(duel(deadEnd), level), "L");
    assertNotEquals(choice(start("duel", deadEnd), level), "L");
  }
  forPositions(3, 150, (game) => {
    const { snake, steering } = game.world.players[0];
    if (snake.length === 1) return;
    for (const level of ["easy", "normal"]) {
      assertNotEquals(choice(game, level), DIRECTIONS[opposite(steering.heading)]);
    }
  });
});

Deno.test("rival: a head alone turns back for food", () => {
  const picture = `
    . . . . .
    . * A . .
    . . . . .`;
  const layout = { snakes: [{ cells: [[1, 2]], heading: "R" }] };
  assertAllAnswer(duel(picture, { layout }), "L");
});

Deno.test("rival: it follows its own tail out of a corner", () => {
  const picture = `
    A v .
    ^ < .
    . . *`;
  assertAllAnswer(duel(picture), "R");
});

Deno.test("rival: it leaves food that lies in a dead end", () => {
  const picture = `
    . . * A . . .
    > > > ^ . . .
    ^ . . . . . .
    ^ < < < . . .`;
  assertAllAnswer(duel(picture), "R");
});

Deno.test("rival: it crosses a joined edge for food", () => {
  const picture = `
    . . . . . . .
    A . . . . . *
    ^ . . . . . .`;
  assertAllAnswer(duel(picture, { twists: ["wrap"] }), "L");
});

Deno.test("rival: it takes a portal that is the short way to food", () => {
  const options = { mode: "classic", seed: 3, width: 20, height: 20, twists: ["portals"] };
  const { board } = createEngine(options).world;
  const [entry, exit] = board.cellsOf("portal");
  const game = createEngine({ ...options, layout: { food: [] } });
  const { snake } = game.world.players[0];
  snake.popTail();
  snake.pushHead(entry - 1);
  putItem(game.world, game.world.rules.food, exit + 1);
  assertAllAnswer(game, "R");
});

Deno.test("rival: it keeps off a food on which it could lose a head-on", () => {
  const picture = `
    . . . . . . .
    . . . . . . .
    . > A * B < .
    . . . . . . .
    . . . . . . .`;
  const game = duel(picture);
  game.world.players[1].score = 1;
  for (const level of LEVELS) assertNotEquals(choice(game, level), "R", level);
  // A snake that stands still is no such threat.
  assertAllAnswer(start("duel", picture), "R");
});

Deno.test("rival: only hard goes for a food on which it would win a head-on", () => {
  const snakes = [{ cells: [[5, 4], [5, 3]] }, { cells: [[5, 6], [5, 7]] }];
  const layout = { snakes, food: [{ cell: [5, 5] }] };
  const game = underWay(createEngine({ mode: "duel", seed: 1, layout }));
  game.world.players[0].score = 1;
  assertEquals(LEVELS.map((level) => choice(game, level) === "R"), [false, false, true]);
});

Deno.test("rival: it counts on the other's tail only if that leaves in time", () => {
  const picture = `
    . . . . . . .
    * . . . . . .
    > > > > > B .
    A . . . . . .
    ^ . . . . . .`;
  for (const [lag, direction] of [[0, "U"], [1, "R"]]) {
    const game = duel(picture);
    game.world.players[1].timer.due += lag;
    assertEquals(choice(game, "easy"), direction);
  }
});

Deno.test("rival: only hard gives up a meal to shut the other in", () => {
  const picture = `
    > > > > B . . . .
    > > > > > > > A .
    ^ . . . . . . * .
    . . . . . . . . .
    . . . . . . . . .`;
  assertEquals(LEVELS.map((level) => choice(duel(picture), level)), ["D", "D", "U"]);
});

Deno.test("rival: left alone, easy eats well and slips after some 20 to 60 seconds", () => {
  const seconds = Array.from({ length: 30 }, (_, seed) => {
    const game = createEngine({ mode: "duel", players: 1, seed });
    playOut(game, [enter(game, 0, "easy")]);
    assertEquals(game.status, "lost");
    assert(game.world.players[0].score >= 12);
    return game.world.time / 1000;
  }).sort((a, b) => a - b);
  assert(seconds[0] > 10 && seconds[7] > 20 && seconds[22] < 60, String(seconds));
});

Deno.test("rival: every level finds food far across a 100 × 100 maze in Classic", () => {
  for (const level of LEVELS) {
    const layout = { food: [{ cell: [55, 55] }] };
    const options = { mode: "classic", seed: 1, width: 100, height: 100, twists: ["maze"], layout };
    const game = createEngine(options);
    playOut(game, [enter(game, 0, level)], 130);
    assertEquals([game.status, game.world.players[0].score], ["playing", 1], level);
  }
});

Deno.test("rival: a flood visits few cells of a large board", () => {
  const { world } = createEngine({ mode: "duel", seed: 1, width: 100, height: 100 });
  const survey = new Survey(world.board.size, 0);
  const territory = new Territory(world.board.size, survey);
  survey.take(world);
  territory.divide(world);
  assertEquals(territory.claims.map(({ count }) => count > 300 && count < 400), [true, true]);
});
