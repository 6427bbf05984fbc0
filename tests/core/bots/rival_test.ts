import { DIRECTIONS, NONE, opposite } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { createBot } from "../../../core/bots/mod.ts";
import { crashWorth } from "../../../core/bots/rival/crash.ts";
import { Position } from "../../../core/bots/rival/position.ts";
import { Territory } from "../../../core/bots/rival/territory.ts";
import { sightOf } from "../../../core/bots/sight.ts";
import { nextInstant } from "../../../core/engine/instant.ts";
import { createEngine } from "../../../core/game/create.ts";
import { putItem } from "../../../core/state/place.ts";
import { assert, assertEquals, assertNotEquals } from "../../assert.ts";
import { BLENDS } from "../support/blends.ts";
import { start } from "../support/picture.ts";
import { enter, playMatch, playOut } from "./tournament.ts";

const LEVELS = ["easy", "normal", "hard"];
const SMALL = { width: 12, height: 12 };

/** A Duel in which each snake heads the way its body points. */
function duel(picture, options) {
  const game = start("duel", picture, options);
  for (const { snake, steering } of game.world.players) {
    if (snake.length > 1) {
      steering.heading = game.world.board.headingBetween(snake.at(1), snake.head);
    }
  }
  return game;
}

const choice = (game, level, player = 0) => createBot(game, player, level).choose();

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
    ["normal", "easy", 20],
    ["hard", "normal", 10],
    ["hard", "baseline", 6],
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

Deno.test("rival: every level eats and stays alive in every blend of twists", () => {
  assert(new Set(BLENDS.map(String)).size >= 64);
  BLENDS.slice(0, 64).forEach((twists, seed) => {
    for (const levels of [["hard", "easy"], ["normal", "normal"]]) {
      const game = createEngine({ mode: "duel", seed, twists });
      playOut(game, levels.map((level, player) => enter(game, player, level)), 25);
      assertEquals(game.status, "playing", `${levels} in ${twists}`);
      assert(game.world.players.every(({ score }) => score > 0), `${levels} in ${twists}`);
    }
  });
});

Deno.test("rival: its model foresees exactly the crashes that the engine finds", () => {
  const endings = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const random = new Random(seed);
    const game = createEngine({ mode: "duel", seed, ...SMALL, twists: BLENDS[seed % 64] });
    const { players } = game.world;
    const bots = players.map((_, player) => enter(game, player, "baseline"));
    const position = new Position(sightOf(game.world, 0));
    if (seed % 3 === 0) game.changeSpeed(random.below(2), 1);
    while (game.status === "playing") {
      const [mine, theirs] = players.map(({ timer, steering }, player) => {
        if (timer.due !== nextInstant(game.world)) return NONE;
        game.steer(player, DIRECTIONS[random.below(20) ? bots[player]() : random.below(4)]);
        return steering.upcoming;
      });
      position.look();
      const worth = crashWorth(position, mine, theirs, true);
      game.step();
      assertEquals([worth !== 0, worth > 0], [game.status === "over", game.winner === 0]);
    }
    endings.add(players[0].crash?.cause ?? null);
  }
  assertEquals(endings, new Set([null, "wall", "block", "self", "rival", "head"]));
});

Deno.test("rival: the answer depends on the position alone", () => {
  for (const level of LEVELS) {
    const veterans = new Map();
    forPositions(level === "hard" ? 1 : 8, 150, (game) => {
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
  forPositions(8, 150, (game) => {
    const { snake, steering } = game.world.players[0];
    if (snake.length === 1) return;
    for (const level of ["easy", "normal"]) {
      assertNotEquals(choice(game, level), DIRECTIONS[opposite(steering.heading)]);
    }
  });
});

function assertAllAnswer(game, direction) {
  for (const level of LEVELS) assertEquals(choice(game, level), direction, level);
}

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

Deno.test("rival: it counts on the other's tail only if that leaves in time", () => {
  const picture = `
    . . . . . . .
    . . . . . . .
    > > > > > B .
    A . . . . . .
    ^ . . . . . .`;
  const foresees = (lag) => {
    const game = duel(picture);
    game.world.players[1].timer.due += lag;
    const position = new Position(sightOf(game.world, 0));
    position.look();
    return Math.sign(crashWorth(position, 0, lag > 0 ? NONE : 1, true));
  };
  assertEquals([foresees(0), foresees(1)], [0, -1]);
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
  const position = new Position(sightOf(world, 0));
  const territory = new Territory(position);
  position.look();
  territory.divide();
  for (const { count } of [territory.mine, territory.theirs]) assert(count > 300 && count < 400);
});
