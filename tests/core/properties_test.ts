import fc from "fast-check";
import { createEngine } from "../../core/game/create.ts";
import { assert, assertEquals } from "../assert.ts";
import { withoutNotes } from "./support/model.ts";
import { modelOf } from "./support/models/mod.ts";
import { causesOf, foodOf } from "./support/picture.ts";
import {
  callsFor,
  chases,
  check,
  classics,
  duels,
  games,
  make,
  playScript,
  scripts,
} from "./support/random_play.ts";

const CASES = [
  ["Classic", classics, ["lost", "won"]],
  ["Chase", chases, ["lost"]],
  ["Duel", duels, ["lost", "over"]],
];

for (const [name, arbitrary, endings] of CASES) {
  Deno.test(`${name} equals a naive list model at every instant`, () => {
    const seen = new Set();
    check(150, arbitrary, scripts, (options, script) => {
      const game = createEngine(options);
      const model = modelOf(options, game);
      playScript(game, script, (calls) => {
        make(calls, model);
        model.step();
        assertEquals([game.status, withoutNotes(game.snapshot())], [model.status, model.view]);
      });
      seen.add(game.status);
    });
    for (const ending of endings) assert(seen.has(ending), `no game ended as "${ending}"`);
  });
}

Deno.test("the bitmap equals a recount of the rings, even where the Chase snake crosses itself", () => {
  let crossings = 0;
  check(150, games, scripts, (options, script) => {
    const game = createEngine(options);
    const { occupancy, width } = game.world.board;
    playScript(game, script, () => {
      const cells = game.snapshot().snakes.flatMap(({ cells }) => cells)
        .map(([row, column]) => row * width + column);
      const recount = new Int32Array(occupancy.words.length);
      for (const cell of cells) recount[Math.floor(cell / 32)] |= 2 ** (cell % 32);
      assertEquals(occupancy.words, recount);
      if (new Set(cells).size < cells.length) crossings++;
    });
  });
  assert(crossings > 50, `only ${crossings} positions had a crossing`);
});

Deno.test("permuting the two to four players of a Duel permutes the whole game", () => {
  const orders = fc.constantFrom([0, 1], [0, 1, 2], [0, 1, 2, 3])
    .chain((seats) => fc.shuffledSubarray(seats, { minLength: seats.length }));
  const winners = new Set();
  check(150, duels, orders, scripts, (options, order, script) => {
    const players = order.length;
    const { snakes } = createEngine({ ...options, players }).snapshot();
    const from = (snakes) => createEngine({ ...options, players, layout: { snakes } });
    const [game, permuted] = [from(snakes), from(order.map((player) => snakes[player]))];
    playScript(game, script, (calls) => {
      make(calls.map(([method, player, to]) => [method, order.indexOf(player), to]), permuted);
      permuted.step();
      const view = withoutNotes(game.snapshot());
      view.snakes = order.map((player) => view.snakes[player]);
      if (view.winner !== null) view.winner = order.indexOf(view.winner);
      assertEquals([permuted.status, withoutNotes(permuted.snapshot())], [game.status, view]);
      assertEquals(causesOf(permuted), order.map((player) => causesOf(game)[player]));
    });
    if (game.winner !== null) winners.add(game.winner);
  });
  assertEquals(winners, new Set([0, 1, 2, 3]));
});

Deno.test("a Duel always has from 1 to 6 foods, each on a cell of its own", () => {
  const counts = new Set();
  check(100, duels, scripts, (options, script) => {
    const game = createEngine(options);
    // Chests, stones and crates come in rounds of their own, which fair_test.ts checks.
    if (game.world.rules.foodAtOnce === 0) return;
    playScript(game, script, () => {
      const { snakes, blocks = [], portals = [] } = game.snapshot();
      const food = foodOf(game);
      assert(food.length >= 1 && food.length <= 6, `${food.length} foods`);
      const bodies = snakes.flatMap(({ cells }) => cells.map(String));
      const mayCross = options.twists.includes("powers");
      const all = [...food, ...blocks, ...portals, ...mayCross ? new Set(bodies) : bodies];
      assertEquals(new Set(all.map(String)).size, all.length);
      counts.add(food.length);
    });
  });
  assert(counts.has(1) && counts.has(6), "the games reach both limits");
});

Deno.test("slicing time differently changes nothing", () => {
  const slices = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
  check(80, games, scripts, slices, (options, script, slices) => {
    const [stepped, sliced] = [createEngine(options), createEngine(options)];
    let turn = 0;
    playScript(stepped, script, (calls) => {
      make(calls, sliced);
      // Quarters of a millisecond, so that the test's own sum is exact.
      for (let left = stepped.world.time - sliced.world.time; left > 0;) {
        const slice = Math.min(left, slices[turn++ % slices.length] / 4);
        sliced.advance(slice);
        left -= slice;
      }
      assertEquals(sliced.snapshot(), stepped.snapshot());
    });
    assertEquals(sliced.record(), stepped.record());
  });
});

Deno.test("30, 60 and 120 frames a second play the same game as whole tenths of a second", () => {
  check(60, games, scripts, (options, script) => {
    const whole = createEngine(options);
    const framed = [30, 60, 120].map((rate) => ({ rate, game: createEngine(options) }));
    for (const acts of script) {
      if (whole.status !== "playing") break;
      const calls = callsFor(whole, acts);
      make(calls, whole);
      whole.advance(100);
      for (const { rate, game } of framed) {
        make(calls, game);
        for (let frame = 0; frame < rate / 10; frame++) game.advance(1000 / rate);
        assertEquals(game.snapshot(), whole.snapshot());
      }
    }
  });
});

Deno.test("an hour of frames comes to an hour exactly", () => {
  for (const rate of [30, 60, 90, 120, 144, 165]) {
    const game = createEngine({ mode: "classic", seed: 1 });
    for (let frame = 0; frame < rate * 3600; frame++) game.advance(1000 / rate);
    assertEquals([game.snapshot().time, game.instants], [3_600_000, 24_000]);
  }
});
