import { createEngine } from "../../core/game/create.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { assert, assertEquals } from "../assert.ts";
import { assertShows, causesOf, draw, play, playAll, start } from "./support/picture.ts";
import { check, games, playScript, scripts } from "./support/random_play.ts";

Deno.test("a given block kills in Classic, and holds the snake up in Chase", () => {
  assertEquals(causesOf(play(start("classic", "A . # ."), "RR")), ["block"]);
  const game = play(start("chase", "A # 9 . . . M"), "R");
  assertEquals([game.status, game.snapshot().snakes[0].cells], ["playing", [[0, 0]]]);
});

Deno.test("given blocks are not among the cells to fill, and get no food", () => {
  const game = start("classic", "A . # #", { layout: { food: undefined } });
  assertShows(game, "A * # #");
  assertEquals(play(game, "R").status, "won");
});

Deno.test("given portals are joined in pairs", () => {
  const game = start("classic", "A @ . @ . @ . @ .");
  assertShows(play(game, "R"), ". @ . @ A @ . @ .");
  assertShows(play(game, "R"), ". @ . @ . @ . @ A");
});

Deno.test("a given portal that opens onto something solid leads to a crash", () => {
  for (const [picture, cause] of [["A @ . @", "wall"], [". A @ @ #", "block"]]) {
    const game = play(start("classic", picture), "R");
    assertShows(game, picture);
    assertEquals(causesOf(game), [cause]);
  }
});

Deno.test("given blocks and portals take the place of the twists' own", () => {
  const layout = { blocks: [[5, 5]], portals: [] };
  const view = createEngine({ mode: "duel", seed: 1, twists: ["maze", "portals"], layout })
    .snapshot();
  assertEquals([view.blocks, view.portals], [[[5, 5]], undefined]);
});

Deno.test("keys that a layout does not have are accepted, and change nothing", () => {
  const food = [{ cell: [3, 3] }];
  const [plain, padded] = [{ food }, { food: [{ ...food[0], colour: "red" }], title: "Mine" }]
    .map((layout) => createEngine({ mode: "classic", seed: 1, layout }));
  assertEquals([padded.hash(), padded.record()], [plain.hash(), plain.record()]);
});

Deno.test("a snake with no cells is out from the start, and cannot win", () => {
  const snakes = [[], [[0, 0]], [[0, 2]]].map((cells) => ({ cells }));
  const game = start("duel", ". . .", { layout: { snakes } });
  assertEquals(game.snapshot().snakes.map(({ crashed }) => crashed), [true, false, false]);
  playAll(game, "RU.");
  assertEquals([game.status, game.winner], ["over", 2]);
});

Deno.test("any snapshot, given back as a layout with the same options, shows the same board", () => {
  const boardOf = ({ snakes, ...view }) => [
    draw({ snakes, ...view, items: [] }),
    snakes.map(({ cells, heading }) => [cells, heading]),
    view.portals,
  ];
  let withOneOut = 0;
  check(200, games, scripts, (options, script) => {
    const game = createEngine(options);
    playScript(game, script);
    const layout = game.snapshot();
    // A layout can give neither a twin, nor a ghost in the middle of a body.
    const { rules, board, players } = game.world;
    if (players.length > game.setup.players) return;
    if (rules.bodiesKill && board.crossings.length > 0) return;
    // Where a twist serves the food, it serves it afresh.
    const food = rules.foodAtOnce === 0 ? undefined : layout.food;
    const copy = createEngine({ ...options, layout: { ...layout, food } });
    assertEquals(
      boardOf({ ...copy.snapshot(), ...(!food && { food: layout.food }) }),
      boardOf(layout),
    );
    assertEquals(decodeRecord(encodeRecord(copy.record())), copy.record());
    if (layout.snakes.some(({ cells }) => cells.length === 0)) withOneOut++;
  });
  assert(withOneOut > 5, `only ${withOneOut} had a snake that was out`);
});
