import fc from "fast-check";
import { nextInstant } from "../../core/engine/instant.ts";
import { createEngine, replayOf, restore } from "../../core/game/create.ts";
import { actionOf, FASTER, packCommand, stampOf } from "../../core/game/record.ts";
import { Replay } from "../../core/game/replay.ts";
import { assert, assertEquals, assertThrows } from "../assert.ts";
import { play } from "./support/picture.ts";
import { check, duels, games, make, playScript, scripts } from "./support/random_play.ts";

const classic = (options) => createEngine({ mode: "classic", seed: 1, ...options });

Deno.test("a restored game equals the live one, and goes on alike", () => {
  check(100, games, scripts, fc.nat(80), fc.nat(200), (options, script, cut, wait) => {
    const live = createEngine(options);
    playScript(live, script.slice(0, cut));
    // Saved between two instants, with a turn and a change of speed still to take effect.
    live.advance(wait);
    make([["steer", 0, "D"], ["changeSpeed", 0, 1]], live);

    const restored = restore(live.record());
    assertEquals([restored.status, restored.snapshot()], [live.status, live.snapshot()]);
    playScript(live, script.slice(cut), (calls) => {
      make(calls, restored);
      restored.step();
    });
    assertEquals(restored.snapshot(), live.snapshot());
    assertEquals(restored.record(), live.record());
  });
});

/** A replay gives each command as early as it can, so a change of speed may show sooner in it. */
const position = (view) => ({ ...view, snakes: view.snakes.map((it) => ({ ...it, period: 0 })) });

Deno.test("seeking, forwards or back, shows the game as it stood", () => {
  check(80, games, scripts, fc.array(fc.nat(), { minLength: 4 }), (options, script, picks) => {
    const live = createEngine(options);
    const history = [live.snapshot()];
    playScript(live, script, () => history.push(live.snapshot()));
    const replay = replayOf(live.record());
    for (const pick of picks) {
      const index = pick % history.length;
      const [then, next] = history.slice(index);
      const time = next && pick % 2 ? next.time - 1 : then.time;
      replay.seek(time);
      assertEquals(position(replay.game.snapshot()), position({ ...then, time }));
      assertEquals(replay.finished, !next);
    }
  });
});

/** A game of `instants` moves in which no two positions are alike, and its hash after each. */
function longGame(instants) {
  const game = classic({ twists: ["wrap"], layout: { food: [] } });
  const hashes = new Map();
  for (let move = 0; move <= instants; move++) {
    if (move > 0) game.step();
    game.steer(0, move % 7 < 3 ? "R" : "D");
    if (move % 256 < 2 || move % 97 === 0) hashes.set(game.world.time, game.hash());
  }
  return { record: game.record(), hashes };
}

Deno.test("seeking through checkpoints, on them and beside them, gives the game as it stood", () => {
  const { record, hashes } = longGame(3000);
  const times = [...hashes.keys()];
  check(5, fc.shuffledSubarray(times, { minLength: times.length }), (order) => {
    const replay = replayOf(record);
    for (const time of order) {
      replay.seek(time);
      assertEquals(replay.game.hash(), hashes.get(time));
    }
    replay.seek(record.time);
    assertEquals(replay.game.record(), record);
  });
});

Deno.test("once a long record has been seen through, a seek plays only a small share of it", () => {
  const { record } = longGame(40_000);
  const opening = createEngine(record.setup);
  let played = 0;
  const { rules } = opening.world;
  opening.world.rules = { ...rules, plan: (world) => (played++, rules.plan(world)) };
  const replay = new Replay(record, opening);
  replay.seek(record.time);
  assertEquals(played, 40_000);
  for (const share of [0.999, 0.01, 0.98, 0.5, 0.49, 1, 0]) {
    played = 0;
    replay.seek(record.time * share);
    assert(played <= 40_000 / 32, `${played} instants to reach ${share}`);
  }
});

Deno.test("commands give the same record whenever between two beats, and in whatever order", () => {
  check(80, duels, scripts, (options, script) => {
    const live = createEngine(options);
    playScript(live, script);
    const record = live.record();

    // The live game heard each early, first player first. This one hears late, last player first.
    const other = createEngine(options);
    const heard = record.commands.map(() => 0);
    const hear = (player) => {
      const list = record.commands[player];
      while (heard[player] < list.length && stampOf(list[heard[player]]) === other.stamp(player)) {
        assert(other.command(player, actionOf(list[heard[player]++])));
      }
    };
    while (other.instants < record.instants) {
      const isLast = other.instants === record.instants - 1;
      // A blast can put a snake out between two of its beats.
      const ahead = other.clone();
      ahead.step();
      for (const { index, timer } of other.world.players.toReversed()) {
        if (isLast || ahead.world.players[index].out || timer.due === nextInstant(other.world)) {
          hear(index);
        }
      }
      other.step();
    }
    assertEquals([other.record(), other.hash()], [record, live.hash()]);
  });
});

Deno.test("seeking stays within the record", () => {
  const replay = replayOf(play(classic(), "RRD").record());
  for (const [asked, shown] of [[Infinity, 450], [-5, 0], [151.9, 151], [NaN, 0]]) {
    replay.seek(asked);
    assertEquals(replay.game.snapshot().time, shown);
  }
});

Deno.test("a game at step speed restores", () => {
  const live = play(classic({ speed: "step" }), "RRDDL");
  assertEquals(restore(live.record()).snapshot(), live.snapshot());
});

Deno.test("a record holds only the commands that took effect", () => {
  const game = classic();
  for (const direction of "RRDLU") game.steer(0, direction);
  game.changeSpeed(0, 1);
  game.step();
  game.steer(0, "R");
  const expected = [packCommand(0, 1), packCommand(0, 2), packCommand(1, 1)];
  assertEquals([...game.record().commands[0]], expected);
});

Deno.test("what is no action has no effect, and is not recorded", () => {
  const game = createEngine({ mode: "duel", seed: 1 });
  const before = game.hash();
  for (const action of [-1, 7, 8, NaN]) assert(!game.command(0, action));
  assertEquals([game.hash(), game.record().commands[0].length], [before, 0]);
});

Deno.test("a record does not change as its game goes on", () => {
  const game = play(classic({ layout: { food: [] } }), "RDLU");
  const record = game.record();
  const copy = structuredClone(record);
  play(game, "RDLU".repeat(50));
  assertEquals(game.record().commands[0].length, 204);
  assertEquals(record, copy);
});

Deno.test("a command unpacks to what was packed, far past what can be stored", () => {
  for (const stamp of [0, 1, 1_000_000, 2 ** 27 - 1]) {
    const command = packCommand(stamp, FASTER);
    assertEquals([stampOf(command), actionOf(command)], [stamp, FASTER]);
  }
});

Deno.test("a record that does not play out is refused", () => {
  const live = createEngine({ mode: "duel", seed: 1, players: 1 });
  live.changeSpeed(0, 1);
  live.advance(60_000);
  const record = live.record();
  assert(restore(record).status === "lost");
  const plus = (command) => ({ commands: [Int32Array.of(...record.commands[0], command)] });
  const faults = [
    { time: record.time + 150 },
    { time: record.time - 1 },
    { instants: record.instants + 1 },
    plus(packCommand(record.instants, 0)), // after the crash
    { commands: [...record.commands, Int32Array.of(0)] }, // by a player who is not there
    plus(packCommand(0, 7)), // no such action
    { commands: [] }, // none for a player who is
  ];
  for (const fault of faults) assertThrows(() => restore({ ...record, ...fault }), RangeError);
});
