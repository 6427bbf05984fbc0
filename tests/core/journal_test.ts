import { createEngine } from "../../core/game/create.ts";
import { Journal } from "../../core/state/journal.ts";
import { assertEquals } from "../assert.ts";
import { play, playAll, start } from "./support/picture.ts";
import { check, games, playScript, scripts } from "./support/random_play.ts";

function eventsOf(game, act) {
  const read = game.world.journal.reader();
  act(game);
  return read();
}

const CASES = [
  ["a plain move is no event", "classic", "A . *", "R", []],
  ["a meal, and the next food", "classic", "A * *", "R", [
    { type: "ate", player: 0, kind: "apple", cell: 1, value: 1 },
    { type: "appeared", kind: "apple", cell: 2 },
  ]],
  ["a win", "classic", "A *", "R", [
    { type: "ate", player: 0, kind: "apple", cell: 1, value: 1 },
    { type: "ended" },
  ]],
  ["a crash that ends the game", "duel", "A B #", ".R", [
    { type: "crashed", player: 1, cause: "block" },
    { type: "ended" },
  ]],
  ["a crash after which the others play on", "duel", "A > B C", ".U.", [
    { type: "crashed", player: 1, cause: "wall" },
    { type: "left", player: 1, cells: [2, 1] },
  ]],
];

for (const [name, mode, picture, moves, expected] of CASES) {
  Deno.test(`events: ${name}`, () => {
    assertEquals(eventsOf(start(mode, picture), (game) => playAll(game, moves)), expected);
  });
}

Deno.test("events: a flip follows its meal", () => {
  const events = eventsOf(start("classic", "A * .", { twists: ["flip"] }), (it) => play(it, "R"));
  assertEquals(events.slice(1), [{ type: "reversed", player: 0 }]);
});

Deno.test("events: the monster's step onto a tail", () => {
  const events = eventsOf(start("chase", "M > > > > A 9"), (game) => {
    game.runUntil(game.world.movers[0].timer.due);
  });
  assertEquals(events, [{ type: "touched", kind: "monster", cell: 1 }]);
});

/**
 * These move an item with no event, or lay a tile in the place of another; poison stops at a score
 * of 0, and a twin's points go to the player. The referee in fair_test.ts keeps their books.
 */
const UNTOLD = ["flying", "crates", "powers", "closing", "poison", "mirror"];

Deno.test("the events alone tell the scores, what lies on the board, and the end", () => {
  check(150, games, scripts, (options, script) => {
    const twists = options.twists?.filter((name) => !UNTOLD.includes(name));
    const game = createEngine({ ...options, twists });
    const { journal, items, board, players } = game.world;
    // A gate is one thing, whether open or shut, and a mine that goes off is told as its blast.
    const nameOf = (kind, cell) =>
      `${kind.replace("gateway", "gate").replace("blast", "mine")} ${cell}`;
    const lying = () =>
      new Set(
        [...items.all, ...board.tiles.values()].map(({ kind, cell }) => nameOf(kind.name, cell)),
      );
    const told = { cells: lying(), scores: players.map(() => 0), ends: 0 };
    const read = journal.reader();
    playScript(game, script, () => {
      for (const { type, kind, player, cell, value } of read()) {
        if (type === "appeared") told.cells.add(nameOf(kind, cell));
        if (type === "ate" || type === "vanished" || kind === "blast") {
          told.cells.delete(nameOf(kind, cell));
        }
        if (kind === "daring") told.scores[player]++;
        if (type === "ate") told.scores[player] += value;
        if (type === "ended") told.ends++;
      }
      const scores = players.map(({ score }) => score);
      assertEquals(told, { cells: lying(), scores, ends: Number(game.status !== "playing") });
    });
  });
});

Deno.test("a clone's events are its own", () => {
  assertEquals(eventsOf(start("classic", "A * ."), (game) => play(game.clone(), "R")), []);
});

Deno.test("each reader gets each event once, and one that falls behind gets the latest", () => {
  const journal = new Journal();
  const [prompt, late] = [journal.reader(), journal.reader()];
  const events = Array.from({ length: 1000 }, (_, player) => ({ type: "reversed", player }));
  assertEquals(events.flatMap((event) => (journal.add(event), prompt())), events);
  assertEquals([late(), late(), prompt()], [events.slice(-256), [], []]);
});
