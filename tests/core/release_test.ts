// The quick form of `deno task bench differential`. The release made the fixture: never regenerate it.
import { createEngine, restore } from "../../core/game/create.ts";
import { RETRACT } from "../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { createGame } from "../../core/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { fixtureLines } from "./support/fixtures.ts";
import { digestOf, seenOf } from "./support/released_games.ts";

const GAMES = fixtureLines("release_games_v1.jsonl");

Deno.test("200 games pass through the same positions as in the first release", () => {
  assertEquals(GAMES.length, 200);
  for (const { number, digest } of GAMES) {
    assertEquals(digestOf(number, createGame), digest, `game ${number} differs`);
  }
});

Deno.test("a record that the release wrote plays to the same end, and is written back in version 1", () => {
  const recorded = GAMES.filter(({ record }) => record);
  assertEquals(recorded.length, 40);
  for (const { number, record } of recorded) {
    let live;
    digestOf(number, (options) => live = createEngine(options, 1));
    const restored = restore(decodeRecord(record));
    assertEquals([seenOf(restored), restored.hash()], [seenOf(live), live.hash()]);
    assertEquals(restored.record(), live.record());

    const text = encodeRecord(restored.record());
    assertEquals([decodeRecord(text).version, decodeRecord(text)], [1, live.record()]);
    // Two players' commands of one instant may change places, which changes nothing.
    if (live.setup.players === 1) assertEquals(text, record);
  }
});

Deno.test("a version 1 game takes no command that the release could not read", () => {
  const game = createEngine({ mode: "classic", seed: 1 }, 1);
  game.steer(0, "R");
  assert(!game.command(0, RETRACT));
});
