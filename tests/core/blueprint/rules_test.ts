import { levelOf, progressOf, standingOf } from "../../../core/blueprint/progress.ts";
import { assertEquals } from "../../assert.ts";
import { wantedCells } from "../../solver/wanted.ts";
import { causesOf, foodOf, headOf, play, snakeOf } from "../support/picture.ts";
import { cellsOf } from "../support/staged.ts";
import { begin } from "./support.ts";

const endOf = (game) => [game.status, game.snapshot().stars];
const wanted = ({ setup, world }) =>
  wantedCells(levelOf(setup), world).map((cell) => world.board.pair(cell));
const progress = ({ setup, world }) => progressOf(levelOf(setup), world);
const states = ({ setup, world }) =>
  levelOf(setup).aims.map((aim) => standingOf(levelOf(setup), world, aim).state);
/** Laps of the 2 × 2 cells that are up and to the right of the head. */
const laps = (count) => "URDL".repeat(count);

Deno.test("the start: the body is traced straight on, and the snake cannot turn into its neck", () => {
  const game = begin("*oo@ / .ooo / ....");
  assertEquals(snakeOf(game).cells, [[0, 3], [1, 3], [1, 2], [1, 1], [0, 1], [0, 2]]);
  const sideways = play(begin("heading: right / grow: 1 / *... / .@.. / .o.."), "D");
  assertEquals(snakeOf(sideways).cells, [[1, 2], [1, 1], [2, 1]]);
});

Deno.test("eat: all that is drawn lies there at once, and no more comes", () => {
  const game = begin("o@*.* / ..... / .....");
  assertEquals([wanted(game), endOf(game)], [[[0, 2], [0, 4]], ["playing", 0]]);
  assertEquals([foodOf(play(game, "R")), progress(game)], [[[0, 4]], { done: 1, of: 2 }]);
  assertEquals(endOf(play(game, "RR")), ["won", 3]);
  assertEquals(endOf(play(begin("o@*.* / ..... / ....."), "U")), ["lost", 0]);
});

Deno.test("eat: more is served after the drawn food, and never in a pocket or a dead end", () => {
  const sites = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const game = begin(`goal: eat 2 / seed: ${seed} / o@*#. / ...#. / .>.## / #.###`);
    assertEquals(foodOf(game), [[0, 2]]);
    sites.add(String(foodOf(play(game, "R"))));
  }
  assertEquals([...sites].sort(), ["1,0", "1,1", "1,2", "2,0", "2,2"]);
  assertEquals(foodOf(begin("goal: eat 3 / o@.a / .... / ...A")), []);
  assertEquals(foodOf(begin("goal: eat 6 / twists: feast / o@*. / .... / ....")).length, 5);
});

Deno.test("order: a number is solid until its turn", () => {
  assertEquals(causesOf(play(begin("goal: order / o@21 / .... / ...."), "R")), ["unripe"]);
  assertEquals(endOf(play(begin("goal: order / o@12 / .... / ...."), "RR")), ["won", 3]);
});

Deno.test("burrow: it is harmless while shut, and says when it opens", () => {
  const game = begin("goal: burrow 1 / o@U* / .... / ....");
  const news = game.world.journal.reader();
  assertEquals([play(game, "R").status, game.snapshot().tiles[0].value], ["playing", 1]);
  assertEquals(wanted(play(game, "R")), [[0, 2]]);
  assertEquals(news().filter(({ kind }) => kind === "burrow").length, 1);
  assertEquals(endOf(play(game, "DLU")), ["won", 3]);
});

Deno.test("fill: the snake has to lie on all of the shape at once", () => {
  const game = play(begin("goal: fill / o@::. / ...:. / ..*.."), "RRD");
  assertEquals([game.status, progress(game)], ["playing", { done: 2, of: 3 }]);
  assertEquals(wanted(play(game, "DL")), [[0, 2], [0, 3]]);
  assertEquals(endOf(play(game, "UURD")), ["won", 3]);
});

Deno.test("survive, and an aim of time, take the same moves at any speed", () => {
  for (const speed of ["fast", "normal", "slow", "step"]) {
    const game = play(begin("goal: survive 3 / ..#. / @.#. / ...*", speed), laps(5).slice(0, 19));
    assertEquals(game.status, "playing");
    assertEquals(play(game, "L").status, "won");
    const timed = (top) => begin(`aims: seconds 3 / ${top} / .... / @...`, speed);
    assertEquals(endOf(play(timed("..*."), laps(4) + "UURR")), ["won", 3]);
    assertEquals(endOf(play(timed("...*"), laps(4) + "UURRR")), ["won", 2]);
  }
});

/** An aim, a level, a run that meets the aim, and one that wins without it. */
const AIMS = [
  ["moves 2", "o@.* / .... / ....", "RR", "DRRU"],
  ["turns 1", "o@.. / ...* / ....", "RRD", "DRR"],
  ["turns 0", "o@v. / ..*. / ....", "RD", "DR"],
  ["score 10", "o@$* / .... / ....", "RR", "DRRU"],
  ["golden", "o@$* / .... / ....", "RR", "DRRU"],
  ["all", "goal: burrow / o@*U / .... / ....", "RR", "DRRU"],
  ["no food", "goal: burrow / o@*U / .... / ....", "DRRU", "RR"],
  ["no toadstool", "o@!* / .... / ....", "DRRU", "RR"],
  ["no ice", "o@~* / .... / ....", "DRRU", "RR"],
  ["no arrow", "o@>* / .... / ....", "DRRU", "RR"],
  ["no portal", "o@PP* / ..... / .....", "DRRRU", "R"],
  ["no edge", "twists: wrap / o@.. / .... / .*..", "DD", "U"],
  ["no bump", "twists: peaceful / o@.* / .... / ....", "RR", "URR"],
  ["no monster", "..M.. / ooo@* / .....", "R", "DRU"],
];

Deno.test("each aim that is missed costs a star", () => {
  for (const [aim, text, meets, misses] of AIMS) {
    const run = (moves) => endOf(play(begin(`aims: ${aim} / ${text}`), moves));
    assertEquals([run(meets), run(misses)], [["won", 3], ["won", 2]], aim);
  }
  const game = begin("aims: moves 1, golden / o@$* / .... / ....");
  assertEquals(states(game), ["met", "open"]);
  assertEquals(states(play(game, "DR")), ["missed", "open"]);
  assertEquals([states(play(game, "RU")), endOf(game)], [["missed", "missed"], ["won", 1]]);
});

Deno.test("peaceful leaves the goal to the level", () => {
  const game = play(begin("twists: peaceful / o@$$$. / ...... / .....*"), "RRRRR");
  assertEquals([snakeOf(game).score, game.status], [27, "playing"]);
});

Deno.test("drawn things stay, and bring no more of their kind", () => {
  const game = begin("..#!$S / @.#~>m / .....*");
  const before = game.snapshot();
  const { items, tiles } = play(game, laps(30)).snapshot();
  assertEquals([items, tiles, game.status], [before.items, before.tiles, "playing"]);
});

Deno.test("a key opens every chest of its letter, and they wait for all of its keys", () => {
  const game = play(begin("o@aa. / ..... / AA.bB"), "R");
  assertEquals(foodOf(game), []);
  assertEquals(foodOf(play(game, "R")), [[2, 0], [2, 1]]);
});

Deno.test("a crate gives food on a mark, and comes back if it breaks", () => {
  assertEquals(endOf(play(begin("o@Xx / .... / ...."), "RR")), ["won", 3]);
  const game = play(begin("o@.. / ..Xx / ...."), "RD");
  assertEquals(cellsOf(game, "crate"), []);
  assertEquals(cellsOf(play(game, "DL"), "crate"), [[1, 2]]);
});

Deno.test("the two kinds of gate take turns", () => {
  const game = begin("..#g* / @.#G. / .....");
  assertEquals(cellsOf(game, "gate"), [[1, 3]]);
  assertEquals(cellsOf(play(game, laps(4)), "gate"), [[0, 3]]);
});

Deno.test("a mine is lit by a head that comes near, and goes off six moves later", () => {
  const text = "o@...m* / ....... / .......";
  assertEquals(causesOf(play(begin(text), "RRRDDRUL")), ["blast"]);
  const game = play(begin(text), "RRDLLLD");
  assertEquals(cellsOf(game, "mine"), [[0, 5]]);
  assertEquals([cellsOf(play(game, "R"), "mine"), game.status], [[], "playing"]);
});

Deno.test("a hedgehog sets off along its track, the way that its letter says", () => {
  const game = play(begin("..#-H-| / @.#-h-H / ......*"), "UR");
  assertEquals(game.snapshot().movers.map(({ cell }) => cell), [[0, 5], [1, 3], [1, 6]]);
});

Deno.test("the monster walks round walls, at its own pace", () => {
  const text = "..#M* / @.#.. / .....";
  assertEquals(play(begin(text), laps(1)).snapshot().monster, [2, 3]);
  assertEquals(play(begin(`monster: slow / ${text}`), laps(1)).snapshot().monster, [1, 3]);
  assertEquals(causesOf(play(begin(text), laps(9))), ["monster"]);
  const penned = play(begin("..#M / @.## / ...*"), laps(3));
  assertEquals([penned.snapshot().monster, headOf(penned)], [[0, 3], [1, 0]]);
});

Deno.test("a twin's food counts, and either head may reach the burrow", () => {
  const game = play(begin("goal: burrow 1 / twists: mirror / ...U / ...* / @..."), "UU");
  assertEquals(endOf(game), ["won", 3]);
});
