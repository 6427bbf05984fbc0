// What the library gives a bot: moves, events, runUntilChoice and the board as text.
import { createGame } from "../../core/mod.ts";
import { assert, assertEquals, assertThrows } from "../assert.ts";
import { play, start } from "./support/picture.ts";
import { check, games, playScript, scripts } from "./support/random_play.ts";

const brief = (game, player = 0) =>
  game.moves(player).map(({ direction, cell, safe }) => `${direction} ${cell} ${safe}`);

Deno.test("moves: every way but back, with walls, blocks and the leaving tail", () => {
  const game = start("classic", `# A < \n . > ^`);
  assertEquals(brief(game), ["U null false", "D 1,1 true", "L 0,0 false"]);
  assertEquals(brief(start("classic", `A . *`)).length, 4);
});

Deno.test("moves: a turn that waits is the only one, and an ended game has none", () => {
  const game = start("classic", `A . *`);
  game.steer(0, "D");
  assertEquals(brief(game), ["D null false"]);
  game.step();
  assertEquals(game.moves(0), []);
  assertThrows(() => game.moves(1), RangeError, "player");
});

Deno.test("moves: a wall in Chase is safe, and a portal leads beyond its pair", () => {
  assertEquals(brief(start("chase", `A . . . . M \n 9 . . . . .`))[0], "U null true");
  assertEquals(brief(start("classic", `A @ * @ .`))[1], "R 0,4 true");
});

Deno.test("moves: another snake keeps its course, and its earlier crash hides no wall", () => {
  const snakes = [{ cells: [[0, 0]], heading: "R" }, { cells: [[0, 2]], heading: "L" }];
  const duel = () => start("duel", `. . . \n . . *`, { layout: { snakes } });
  assertEquals(brief(duel()).slice(1, 3), ["R 0,1 false", "D 1,0 true"]);

  const game = duel();
  game.changeSpeed(1, 1);
  game.steer(0, "D");
  game.steer(1, "D");
  game.step();
  assertEquals(brief(game), ["U 0,0 true", "R 1,1 true", "D null false", "L null false"]);
});

Deno.test("moves foretell what happens, in any game, and change nothing", () => {
  let foretold = 0;
  check(40, games, scripts, (options, script) => {
    const game = createGame(options);
    playScript(game, script.slice(0, 60), () => {
      const [hash, moves] = [game.hash(), game.moves(0)];
      assertEquals(game.hash(), hash);
      for (const { direction, cell, safe } of moves) {
        const trial = game.clone();
        const [me] = trial.world.players;
        const { beats } = me;
        trial.steer(0, direction);
        while (trial.status === "playing" && me.beats === beats && !me.crash) trial.step();
        if (me.beats === beats && !me.crash) continue;
        assertEquals(!me.crash && trial.status !== "lost", safe);
        if (safe && me.moving) assertEquals(trial.world.board.pair(me.target), cell);
        foretold++;
      }
    });
  });
  assert(foretold > 2000, `${foretold}`);
});

Deno.test("runUntilChoice makes one move of that snake, and stops just short of its next", () => {
  const game = createGame({ mode: "duel", seed: 7, twists: ["wrap"] });
  for (const by of [1, 1]) game.changeSpeed(1, by);
  for (let moves = 1; moves <= 4; moves++) {
    game.runUntilChoice(0);
    const [mine, other] = game.snapshot().snakes;
    assertEquals([mine.due, other.due >= mine.due], [150 * (moves + 1), true]);
  }
  assertEquals(game.world.players[1].moves, 7);
});

Deno.test("runUntilChoice ends with the game, and takes one step for a snake that is out", () => {
  const lost = start("classic", `A *`);
  lost.steer(0, "U");
  lost.runUntilChoice(0);
  assertEquals(lost.status, "lost");

  const game = start("duel", `A . B . C`);
  game.steer(0, "U");
  for (const time of [150, 300]) {
    game.runUntilChoice(0);
    assertEquals(game.snapshot().time, time);
  }
});

Deno.test("events are those of the latest call, with cells as pairs", () => {
  const food = [{ cell: [0, 1] }, { cell: [0, 3] }];
  const game = start("classic", `A . . . .`, { layout: { food } });
  assertEquals(game.events(), []);
  game.steer(0, "R");
  game.step();
  assertEquals(game.events(), [
    { type: "ate", player: 0, kind: "apple", cell: [0, 1], value: 1 },
    { type: "appeared", kind: "apple", cell: [0, 3] },
  ]);
  assertEquals(game.clone().events(), []);
  game.runUntilChoice(0);
  assertEquals(game.events(), []);
  game.advance(1000);
  assertEquals(game.events().map(({ type }) => type), ["ate", "crashed", "ended"]);
});

Deno.test("the board as text", () => {
  const duel = start("duel", `> A . # @ \n * B < . @`);
  assertEquals(`${duel}`, "aA.#@\n*Bb.@");
  assertEquals(`${play(start("chase", `A . 3 . . . . M`), "R")}`.replace(/\.*M\.*$/, "M"), ".A3M");
  const twisted = createGame({ mode: "classic", seed: 1, twists: ["ice", "poison", "patrol"] });
  for (const mark of "~!H*A") assert(`${twisted}`.includes(mark), `${mark} in\n${twisted}`);
});
