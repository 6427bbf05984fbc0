// fast-check arbitraries for whole games.
import fc from "fast-check";
import { blendOf } from "./blends.ts";
import { MODELLED } from "./models/mod.ts";
import { forager } from "./players.ts";

/** How many times as long as usual the seeded tests are to run. */
export const ROUNDS = Number(Deno.env.get("TEST_ROUNDS") ?? 1);

/** Runs a property on the same cases every time. */
export function check(numRuns, ...arbitrariesAndPredicate) {
  fc.assert(fc.property(...arbitrariesAndPredicate), { seed: 353, numRuns: numRuns * ROUNDS });
}

export const seeds = fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 }));
export const directions = fc.constantFrom("U", "D", "L", "R");
const speed = fc.constantFrom("slow", "normal", "fast");
const twists = (mode) =>
  fc.shuffledSubarray(MODELLED, { maxLength: 6 }).map((names) => blendOf(names, mode));
const side = (min, max) => fc.integer({ min, max });
const game = (mode, parts) =>
  fc.record({ mode: fc.constant(mode), seed: seeds, speed, ...parts }, { noNullPrototype: true });

const small = game("classic", { width: side(2, 5), height: side(1, 5) });
const listed = small.chain((options) => {
  const cell = fc.tuple(side(0, options.height - 1), side(0, options.width - 1));
  return fc.array(cell.map((cell) => ({ cell }))).map((food) => ({ ...options, layout: { food } }));
});

export const classics = fc.oneof(
  small,
  listed,
  game("classic", { width: side(8, 12), height: side(8, 12), twists: twists("classic") }),
);
export const chases = game("chase", {});
export const duels = game("duel", {
  width: side(12, 16),
  height: side(12, 16),
  players: fc.constantFrom(2, 1, 3, 4),
  twists: fc.oneof(fc.constant([]), twists("duel")),
});
export const games = fc.oneof(classics, chases, duels);

/**
 * What each of four players does before each instant. Pure noise would crash within a few moves, so
 * most acts are "forage"; the rest are bursts of turns and changes of speed.
 */
const act = fc.oneof(
  { weight: 20, arbitrary: fc.constant(["forage"]) },
  { weight: 1, arbitrary: fc.array(directions, { maxLength: 3 }) },
  { weight: 2, arbitrary: fc.constantFrom([1, "forage"], [-1, "forage"]) },
);
export const scripts = fc.noBias(
  fc.array(fc.tuple(act, act, act, act), { maxLength: 400, size: "max" }),
);

/** One line of a script as calls, such as `["steer", 0, "U"]`, to make on a game or a model. */
export function callsFor(game, acts) {
  const view = game.snapshot();
  return view.snakes.slice(0, game.setup.players).flatMap(({ crashed }, player) =>
    crashed
      ? []
      : acts[player].map((act) =>
        typeof act === "number"
          ? ["changeSpeed", player, act]
          : ["steer", player, act === "forage" ? forager(view, player) : act]
      )
  );
}

export function make(calls, game) {
  for (const [method, player, value] of calls) game[method](player, value);
}

/** Plays a script, and calls `afterInstant` with the calls that led up to each instant. */
export function playScript(game, script, afterInstant = () => {}) {
  for (const acts of script) {
    if (game.status !== "playing") return;
    const calls = callsFor(game, acts);
    make(calls, game);
    game.step();
    afterInstant(calls);
  }
}
