// Plain moves in each of the three games, against the first release.
import { createGame } from "../../core/mod.ts";
import { measureMoves, MILLION, race, ratio, unshared } from "./measure.ts";
import { getRelease } from "./release.ts";
import type { Row } from "./row.ts";

const body = (row) => ({ cells: [3, 2, 1, 0].map((column) => [row, column]), heading: "R" });
const far = [{ cell: [17, 0] }];

/** Games that never end: the snakes circle, and nothing is eaten. */
const GAMES = {
  Classic: { mode: "classic", layout: { snakes: [body(0)], food: far } },
  Duel: { mode: "duel", layout: { snakes: [body(0), body(9)], food: far } },
  Chase: { mode: "chase", layout: { snakes: [body(0)], food: far, monster: [24, 24] } },
};

const TWISTED = {
  mode: "duel",
  twists: ["wrap", "maze", "walls", "portals", "feast", "rush", "bonus", "flip"],
  layout: { ...GAMES.Duel.layout, blocks: [[8, 20]], portals: [[2, 15], [14, 15]] },
};

export async function stepping(): Promise<Row[]> {
  await using release = await getRelease();
  const old = await release.import("core/mod.ts");
  const rates = Object.entries(GAMES).map(([name, options]) => {
    const [theirs, ours] = [old.createGame, createGame].map((create) => circling(create, options));
    const [before, now] = race(5000, theirs, ours);
    return {
      what: `${name}: a steer and a step in the release against now`,
      measured: ratio(before, now),
      target: "at least 0.8×",
      met: before >= 0.8 * now,
    };
  });
  return [...rates, ...Object.entries({ ...GAMES, "Duel with twists": TWISTED }).map(allocation)];
}

function allocation([name, options]): Row {
  const { allocated } = measureMoves(circling(createGame, options));
  return {
    what: `${name}: allocated over a million steps`,
    measured: `${(allocated / MILLION).toFixed(1)} bytes a step`,
    target: "none, as far as the gauge resolves: under 1 byte a step",
    met: allocated < MILLION,
  };
}

function circling(create, options) {
  const game = create({ seed: 1, ...options });
  const loop = unshared(circle);
  return (count) => {
    loop(game, count);
    if (game.status !== "playing") throw new Error(`the game is ${game.status}`);
  };
}

function circle(game, count) {
  const { world } = game;
  const { players } = world;
  const monster = world.monster ?? world.movers?.[0];
  for (let step = 0; step < count; step++) {
    for (let player = 0; player < players.length; player++) {
      game.steer(player, "RRRRDDDDLLLLUUUU"[players[player].moves % 16]);
    }
    // Put back in its corner, so that it never catches up.
    if (monster) monster.cell = monster.target = 624;
    game.step();
    // Millions of steps would take the clock past 2 ** 31, where no real game goes.
    if (world.time < 100_000_000) continue;
    for (const { timer } of monster ? [monster, ...players] : players) timer.due -= world.time;
    world.time = 0;
  }
}
