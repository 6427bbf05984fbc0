import fc from "fast-check";
import { copyWords } from "../../core/base/words.ts";
import { createEngine, restore } from "../../core/game/create.ts";
import { assertEquals } from "../assert.ts";
import { callsFor, check, games, make, playScript, scripts } from "./support/random_play.ts";

const stateOf = (game) => [game.status, game.snapshot(), game.hash(), game.record()];

/** A game some way in, between two instants, with commands that have yet to take effect. */
function underWay(options, script, wait) {
  const game = createEngine(options);
  playScript(game, script);
  game.advance(wait / 4);
  make([["steer", 0, "D"], ["changeSpeed", 0, 1]], game);
  return game;
}

Deno.test("a clone has the same future as its original", () => {
  check(100, games, scripts, fc.nat(60), fc.nat(600), (options, script, cut, wait) => {
    const game = underWay(options, script.slice(0, cut), wait);
    const clone = game.clone();
    for (const each of [game, clone]) each.advance(0.75);
    assertEquals(stateOf(clone), stateOf(game));
    playScript(game, script.slice(cut), (calls) => {
      make(calls, clone);
      clone.step();
      assertEquals(clone.snapshot(), game.snapshot());
    });
    assertEquals(stateOf(clone), stateOf(game));
  });
});

Deno.test("a clone and its original are independent, whichever of them plays first", () => {
  check(100, games, scripts, scripts, fc.nat(60), fc.boolean(), (options, one, two, cut, swap) => {
    const game = underWay(options, one.slice(0, cut), 0);
    const [first, second] = swap ? [game.clone(), game] : [game, game.clone()];
    for (const [player, idle, script] of [[first, second, one], [second, first, two]]) {
      const before = stateOf(idle);
      playScript(player, script);
      assertEquals(stateOf(idle), before);
    }
    // Neither history has anything of the other's in it.
    for (const each of [first, second]) assertEquals(restore(each.record()).hash(), each.hash());
  });
});

Deno.test("rolling back and replaying on every instant gives the same hash", () => {
  check(40, games, scripts, fc.integer({ min: 1, max: 5 }), (options, script, depth) => {
    const straight = createEngine(options);
    let rolled = createEngine(options);
    const history = [];
    for (const acts of script.slice(0, 150)) {
      if (straight.status !== "playing") break;
      const calls = callsFor(straight, acts);
      make(calls, straight);
      straight.step();

      history.push({ saved: rolled.clone(), calls });
      // A wrong guess, as over a network, which must leave no trace.
      rolled.steer(0, "U");
      rolled.step();
      const recent = history.slice(-depth);
      rolled = recent[0].saved.clone();
      for (const { calls } of recent) {
        make(calls, rolled);
        rolled.step();
      }
      assertEquals(rolled.hash(), straight.hash());
    }
    assertEquals(stateOf(rolled), stateOf(straight));
  });
});

Deno.test("copies of words never overlap, whatever their lengths", () => {
  const originals = Array.from({ length: 300 }, (_, length) => new Int32Array(length).fill(length));
  assertEquals(originals.map(copyWords), originals);
});
