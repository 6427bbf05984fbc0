import { createEngine } from "../../core/game/create.ts";
import { duel } from "../../core/rules/duel.ts";
import { openBlend } from "../../core/game/blend.ts";
import { checkOptions } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import { assert, assertEquals } from "../assert.ts";
import { BLENDS } from "./support/blends.ts";
import { assertShows, causesOf, playAll, read, snakeOf, start } from "./support/picture.ts";
import { distance } from "./support/players.ts";

// `moves` has a direction for each snake, or "." for one that stands still.
// A case with no `after` ends the game, so nothing may move.
const CASES = [
  {
    name: "a snake that crashes leaves, and the others move and eat",
    before: "> A . B * C . *",
    moves: "URR",
    causes: ["wall", null, null],
    after: ". . . > B . C *",
  },
  {
    name: "two heads that meet both leave, and their food stays",
    before: "A * B C . D .",
    moves: "RLRR",
    causes: ["head", "head", null, null],
    after: ". * . . C . D",
  },
  {
    name: "a body still kills at the instant at which its snake crashes",
    before: `> > A . .
             . B . C D`,
    moves: "UU..",
    causes: ["wall", "rival", null, null],
    after: `. . . . .
            . . . C D`,
  },
  {
    name: "the tail of a snake that crashes is safe to follow",
    before: "B > A . C",
    moves: "UR.",
    causes: ["wall", null, null],
    after: ". B . . C",
  },
  {
    name: "the last alive wins, whatever the scores",
    before: "A . B C .",
    moves: "RLR",
    scores: [5, 5, 0],
    causes: ["head", "head", null],
    winner: 2,
  },
  {
    name: "four heads in one cell go by score",
    before: `. A .
             B * C
             . D .`,
    moves: "DRLU",
    scores: [1, 3, 2, 0],
    causes: ["head", "head", "head", "head"],
    winner: 1,
  },
  {
    name: "a shared last crash with two best scores is a draw",
    before: "A B C",
    moves: "UUU",
    scores: [2, 1, 2],
    causes: ["wall", "wall", "wall"],
    winner: null,
  },
];

for (const { name, before, moves, scores = [], causes, after, winner = null } of CASES) {
  Deno.test(`Duel of ${moves.length}: ${name}`, () => {
    const game = start("duel", before);
    scores.forEach((score, player) => game.world.players[player].score = score);
    assertShows(playAll(game, moves), after ?? before);
    assertEquals(causesOf(game), causes);
    assertEquals([game.status, game.winner], [after ? "playing" : "over", winner]);
  });
}

Deno.test("a snake that is out keeps its place and score, frees its cells, and takes no command", () => {
  const game = playAll(start("duel", "A * . B . C * ."), "R..");
  assertShows(playAll(game, "UL."), ". . B . . C * .");
  const { cells, score, crashed, due } = snakeOf(game, 0);
  assertEquals([cells, score, crashed, due], [[], 1, true, null]);

  const record = game.record();
  game.steer(0, "L");
  game.changeSpeed(0, 1);
  assertEquals(game.record(), record);
  game.advance(300);
  assertShows(game, "B . . . . C * .");
});

Deno.test("the score of a snake that left earlier does not count in the last crash", () => {
  const game = start("duel", "A B C");
  [9, 1, 2].forEach((score, player) => game.world.players[player].score = score);
  playAll(playAll(game, "U.."), ".UU");
  assertEquals([game.status, game.winner], ["over", 2]);
});

Deno.test("a snake that is out brings no more instants", () => {
  const game = start("duel", ". A . B C");
  game.changeSpeed(0, 1);
  playAll(playAll(game, "L.."), "U..");
  const times = [0, 1, 2].map(() => playAll(game, "").snapshot().time);
  assertEquals([causesOf(game), times], [["wall", null, null], [300, 450, 600]]);
});

Deno.test("three and four start six steps apart where there is room, and fit the smallest board", () => {
  const leastGap = (options) => {
    const heads = createEngine({ mode: "duel", ...options }).snapshot().snakes
      .map(({ cells }) => cells[0]);
    assertEquals(heads.length, options.players);
    return Math.min(...heads.flatMap((a, n) => heads.slice(n + 1).map((b) => distance(a, b))));
  };
  for (const players of [3, 4]) {
    for (let seed = 0; seed < 50; seed++) assert(leastGap({ seed, players }) >= 6);
    BLENDS.forEach((twists, seed) => {
      assert(leastGap({ seed, players, twists, width: 12, height: 12 }) >= 2);
    });
  }
});

/** A Duel in which snakes pass through each other for the first `harmless` instants. */
function crossing(picture, harmless = Infinity) {
  const collide = (world) => world.time > harmless * 150 && duel.collide(world);
  return openBlend(
    checkOptions({ mode: "duel", seed: 1, ...read(picture) }),
    [() => ({ collide })],
    RECORD_VERSION,
  );
}

Deno.test("where two snakes cross, a cell stays covered until both have left it", () => {
  const game = crossing(". . > A . B < . .");
  const { board } = game.world;
  const layers = [0, 1, 2].map(() => (playAll(game, "RL"), board.segmentsOn(4)));
  assertEquals(layers, [2, 2, 0]);
  assertShows(game, ". . B < . > A . .");
  assertEquals([board.occupancy.words[0], board.crossings], [0b1101100, []]);
});

Deno.test("a cell with two tails on it is safe only if both leave", () => {
  const picture = `
    . . > A . B < . .
    . . . . C . . . .`;
  for (const [isLate, cause] of [[false, null], [true, "rival"]]) {
    const game = playAll(playAll(crossing(picture, 2), "RL."), "RL.");
    if (isLate) game.world.players[1].timer.due++;
    assertEquals(causesOf(playAll(game, "RLU")), [null, null, cause]);
  }
});
