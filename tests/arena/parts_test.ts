import { createEngine } from "../../core/game/create.ts";
import { giveCommands } from "../../core/game/replay.ts";
import { TWISTS } from "../../core/mod.ts";
import { playBout } from "../../web/arena/bout.ts";
import { openFromNotes, openNoted } from "../../web/arena/draws.ts";
import { Fault } from "../../web/arena/entrant.ts";
import { readTournament } from "../../web/arena/flags.ts";
import { wilsonInterval } from "../../web/arena/standings.ts";
import { assertEquals, assertNotEquals, assertThrows } from "../assert.ts";
import { forager } from "../core/support/players.ts";

const setupOf = (options) => createEngine({ mode: "duel", seed: 5, ...options }).setup;

Deno.test("with any twist, the notes give a worker the true game", () => {
  for (const twist of TWISTS.filter((name) => name !== "mirror")) {
    const setup = setupOf({ twists: [twist] });
    const draws = [];
    const games = [createEngine(setup), openNoted(setup, draws)];
    const copy = openFromNotes({ ...setup, seed: 0 }, draws);
    while (games[0].status === "playing" && games[0].instants < 150) {
      const position = games[0].snapshot();
      for (const game of games) {
        for (const player of [0, 1]) game.steer(player, forager(position, player));
        game.step();
      }
      giveCommands(copy, games[1].record().commands);
      copy.step();
    }
    assertEquals(copy.snapshot(), games[0].snapshot(), twist);
  }
});

Deno.test("a clone of the worker's game does not foretell the food", () => {
  const setup = setupOf({ players: 1 });
  const draws = [];
  openNoted(setup, draws);
  const foodSeen = (game) => {
    for (let move = 0; move < 60; move++) {
      game.steer(0, forager(game.snapshot(), 0));
      game.runUntilChoice(0);
    }
    return game.snapshot().food;
  };
  const imagined = openFromNotes({ ...setup, seed: 0 }, draws).clone();
  assertEquals(imagined.snapshot(), createEngine(setup).snapshot());
  assertNotEquals(foodSeen(imagined), foodSeen(createEngine(setup)));
});

Deno.test("a failed bot cannot win by outliving the others, and a tie is shared", async () => {
  const snakes = [0, 1, 2].map((row) => ({ cells: [[row, 1]], heading: "R" }));
  const bot = (choose) => ({ name: "", sit: () => ({ choose }) });
  const bout = await playBout(setupOf({ layout: { snakes, food: [] } }), [
    bot(() => Promise.reject(new Fault("failed"))),
    bot(() => "L"),
    bot(() => "L"),
  ]);
  assertEquals([bout.game.winner, bout.winners], [0, [1, 2]]);
});

Deno.test("the error bar is Wilson's", () => {
  const rounded = (...args) => Object.values(wilsonInterval(...args)).map((end) => end.toFixed(3));
  assertEquals(rounded(0.5, 100), ["0.404", "0.596"]);
  assertEquals(rounded(0, 10), ["0.000", "0.278"]);
});

Deno.test("bad arguments are named before any game is played", () => {
  const cases = [
    ["hard", "the number of bots must be a whole number from 2 to 4, not 1"],
    ["hard nobody.ts", `"nobody.ts" is neither a file nor one of easy, normal, hard`],
    ["hard easy --games many", `--games must be a whole number from 1 to 1000000, not "many"`],
    ["hard easy --twists mirror", `the twist "mirror" is not for duel`],
    ["hard easy --width 5", "width must be a whole number of 12 or more"],
    ["hard easy --base here", "--base must be a URL"],
    ["hard easy --rounds 3", "--rounds"],
  ];
  for (const [line, message] of cases) {
    assertThrows(() => readTournament(line.split(" "), "."), Error, message);
  }
});
