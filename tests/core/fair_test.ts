// Pilots play every pair of twists, and a sample of larger blends, while a referee watches. To play
// more games, with new seeds and samples: TEST_ROUNDS=20 deno task test tests/core/fair_test.ts
import { Random } from "../../core/base/random.ts";
import { createEngine, restore } from "../../core/game/create.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";
import { makeLink, readLink } from "../../web/data/share/link.ts";
import { assert, assertEquals } from "../assert.ts";
import { blendOf, blendsFor } from "./support/blends.ts";
import { describe, tryOut } from "./support/fair/trial.ts";
import { withoutNotes } from "./support/model.ts";
import { causesOf, play } from "./support/picture.ts";
import { make, ROUNDS } from "./support/random_play.ts";

const MODES = ["classic", "duel"];
const SIZES = {
  classic: [[8, 14], [8, 14], [14, 8], [9, 11], [12, 20]],
  duel: [[12, 12], [12, 12], [13, 16], [24, 18]],
};

/** The options of a game for each blend that `blendsOf(random)` gives, in every round. */
function* gamesOf(mode, blendsOf) {
  for (let round = 0; round < ROUNDS; round++) {
    const random = new Random(round);
    const pick = (choices) => choices[random.below(choices.length)];
    for (const twists of blendsOf(random)) {
      const [width, height] = pick(SIZES[mode]);
      const speed = pick(["slow", "normal", "fast", ...mode === "classic" ? ["step"] : []]);
      const players = mode === "duel" ? random.between(2, 4) : 1;
      yield { mode, seed: random.below(2 ** 32), width, height, speed, players, twists };
    }
  }
}

function sample(random, mode, count, ...always) {
  const name = () => TWIST_NAMES[random.below(TWIST_NAMES.length)];
  const names = () => new Set([...always, ...Array.from({ length: random.between(3, 7) }, name)]);
  return Array.from({ length: count }, () => blendOf([...names()], mode));
}

const everyBlend = (mode) =>
  gamesOf(mode, (random) => [...blendsFor(mode), ...sample(random, mode, 20)]);

/** A copy that guesses wrong before each instant, as over a network, and then rolls back. */
function followWithRollback(game) {
  let copy = game.clone();
  return (calls) => {
    const saved = copy.clone();
    copy.steer(0, "U");
    copy.step();
    copy = saved;
    make(calls, copy);
    copy.step();
    if (game.instants % 50 === 0 || game.status !== "playing") {
      assertEquals(copy.hash(), game.hash(), "a copy that rolled back went another way");
    }
  };
}

for (const mode of MODES) {
  Deno.test(`every blend is fair in ${mode}, and is the same game when copied, saved or shared`, async () => {
    let [games, meals] = [0, 0];
    for (const options of everyBlend(mode)) {
      const game = tryOut(options, 100, followWithRollback);
      const record = games++ % 2
        ? decodeRecord(encodeRecord(game.record()))
        : await readLink(await makeLink(game.record(), "http://localhost/"));
      assertEquals(restore(record).hash(), game.hash(), describe(options, game));
      for (const { eaten } of game.world.players) meals += eaten;
    }
    assert(meals > 4 * games, `the pilots ate only ${meals} foods in ${games} games`);
  });

  // Since nothing kills, only food that can always be got, and no deadlock, bring these to an end.
  Deno.test(`with peaceful, every blend is played to its end in ${mode}`, () => {
    const blends = (random) => [
      ...TWIST_NAMES.map((name) => blendOf([...new Set(["peaceful", name])], mode)),
      ...sample(random, mode, 8, "peaceful"),
    ];
    for (const options of gamesOf(mode, blends)) {
      const game = tryOut(options, 20_000);
      assertEquals(game.status, mode === "duel" ? "over" : "won", describe(options, game));
    }
  });
}

/** Rare faults that longer runs have found. Each game once had food out of reach, or no end. */
const FOUND = [
  [962144, 9, 11, "normal", "walls keys gates patrol peaceful"],
  [393304, 14, 8, "fast", "keys closing peaceful"],
  [370760, 9, 11, "fast", "portals arrows walls peaceful"],
  [268741, 9, 11, "normal", "closing maze shed night ice"],
  [717491, 8, 14, "fast", "closing maze ice keys bonus rush peaceful"],
  [274160, 8, 14, "normal", "closing order maze mines flying peaceful"],
];

Deno.test("the games in which faults were found are fair, and end", () => {
  for (const [seed, width, height, speed, names] of FOUND) {
    const options = { mode: "classic", seed, width, height, speed, twists: names.split(" ") };
    const game = tryOut(options, 5000);
    assert(game.status !== "playing", describe(options, game));
  }
});

Deno.test("without peaceful, every blend comes to an end", () => {
  for (const options of MODES.flatMap((mode) => [...everyBlend(mode)])) {
    if (options.twists.includes("peaceful")) continue;
    // With no edges to hit, a snake has to grow before it can crash.
    const game = tryOut(options, options.twists.includes("wrap") ? 300 : 0);
    const random = new Random(options.seed);
    while (game.status === "playing" && game.instants < 100_000) {
      game.steer(random.below(options.players), "URDL"[random.below(4)]);
      game.step();
    }
    assert(game.status !== "playing", describe(options, game));
  }
});

Deno.test("in every blend, a Duel's first five moves meet nothing but other snakes", () => {
  for (const options of everyBlend("duel")) {
    const game = createEngine(options);
    game.runUntil(5 * game.world.players[0].timer.due);
    const isSafe = causesOf(game).every((cause) => [null, "head", "rival"].includes(cause));
    assert(isSafe, describe(options, game));
  }
});

Deno.test("in every blend, Classic can start along either edge", () => {
  for (const options of everyBlend("classic")) {
    for (const moves of ["RR", "DD"]) {
      const game = play(createEngine(options), moves);
      assertEquals(game.status, "playing", describe(options, game));
    }
  }
});

Deno.test("in every blend, the order of a Duel's players changes nothing", () => {
  for (const options of everyBlend("duel")) {
    const { snakes } = createEngine(options).snapshot();
    const [first, ...rest] = snakes;
    const seatOf = (player) => (player + rest.length) % snakes.length;
    const turned = createEngine({ ...options, layout: { snakes: [...rest, first] } });
    tryOut({ ...options, layout: { snakes } }, 40, (game) => (calls) => {
      make(calls.map(([method, player, value]) => [method, seatOf(player), value]), turned);
      turned.step();
      if (game.instants % 20 > 0 && game.status === "playing") return;
      const view = withoutNotes(game.snapshot());
      view.snakes.push(view.snakes.shift());
      if (view.winner !== null) view.winner = seatOf(view.winner);
      assertEquals([turned.status, withoutNotes(turned.snapshot())], [game.status, view]);
    });
  }
});
