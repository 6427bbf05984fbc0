import fc from "fast-check";
import { fromBase64Url, toBase64Url } from "../../core/game/base64url.ts";
import { DataError } from "../../core/game/data_error.ts";
import { checkOptions } from "../../core/game/options.ts";
import { packCommand } from "../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import {
  MAX_COMMANDS,
  MAX_INSTANTS,
  MAX_RECORD_LENGTH,
  MAX_TIME,
} from "../../core/game/record_limits.ts";
import { restore } from "../../core/game/create.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";
import { assert, assertEquals, assertMatch, assertThrows } from "../assert.ts";
import { releasedPart } from "../support/released.ts";
import { play, tour } from "../web/data/support.ts";
import { blendOf } from "./support/blends.ts";
import { fixtureLines } from "./support/fixtures.ts";

const seed = fc.nat(2 ** 31 - 2);
const twists = (mode) => fc.shuffledSubarray([...TWIST_NAMES]).map((names) => blendOf(names, mode));
const speed = fc.constantFrom("slow", "normal", "fast");
const anyOptions = fc.oneof(
  fc.record({
    mode: fc.constant("classic"),
    seed,
    twists: twists("classic"),
    speed: fc.constantFrom("step", "fast"),
  }),
  fc.record({ mode: fc.constant("chase"), seed, speed }),
  fc.record({
    mode: fc.constant("duel"),
    seed,
    twists: twists("duel"),
    speed,
    players: fc.constantFrom(1, 2, 3, 4),
  }),
);

const varint = (n) => n < 128 ? [n] : [128 + n % 128, ...varint(Math.floor(n / 128))];
const bytesOf = (numbers) => String.fromCharCode(...numbers.flatMap(varint));

function headerOf(changes, ...rest) {
  const setup = { ...checkOptions({ mode: "classic", seed: 1 }), ...changes };
  const json = JSON.stringify([...Object.values(setup), ...rest]);
  return bytesOf([json.length]) + json;
}

// These write any numbers and header as a record's text, with none of the encoder's checks.

function forge1({ numbers = [1, 0, 0, 0, 4], header = {}, commands = [] }) {
  return toBase64Url(bytesOf(numbers) + headerOf(header) + bytesOf(commands));
}

function forge2({ numbers = [2, 0, 0], header = {}, rest = [{}, null], runs = [0, 4] }) {
  return toBase64Url(bytesOf(numbers) + headerOf(header, ...rest) + bytesOf(runs));
}

const reason = (text) => assertThrows(() => decodeRecord(text), DataError).reason;

Deno.test("any game comes back from its text exactly", () => {
  const property = fc.property(anyOptions, fc.nat(149), (options, extra) => {
    const game = play(options, { instants: 80 });
    game.advance(extra);
    const text = encodeRecord(game.record());
    assertMatch(text, /^[\w-]+$/);
    assertEquals(decodeRecord(text), game.record());
    assertEquals(restore(decodeRecord(text)).snapshot(), game.snapshot());
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

Deno.test("every part of a layout is kept", () => {
  const layout = {
    snakes: [{ cells: [[3, 3], [3, 2]], heading: "D" }],
    food: [{ cell: [9, 9], value: 7 }],
    monster: [20, 20],
    blocks: [[1, 1], [1, 2]],
    portals: [[5, 5], [15, 15]],
  };
  const record = play({ mode: "chase", seed: 2 ** 32 - 2, layout }).record();
  assertEquals(decodeRecord(encodeRecord(record)).setup.layout, layout);
});

Deno.test("a slow tour that fills 30 × 30 is within the limits, at about a byte a command", () => {
  const game = tour({ seed: 1, width: 30, height: 30, speed: "slow" });
  assertEquals(game.status, "won");
  const text = encodeRecord(game.record());
  assert(fromBase64Url(text).length < game.record().commands[0].length * 1.1);
  assertEquals(decodeRecord(text), game.record());
});

Deno.test("a version 1 record at every limit at once is written and read", () => {
  const run = Int32Array.from({ length: MAX_COMMANDS / 2 }, (_, n) => packCommand(2 * n, n % 6));
  const commands = [run, run];
  const setup = checkOptions({ mode: "duel", seed: 1, width: 100, height: 100 });
  const record = { version: 1, setup, instants: MAX_INSTANTS, time: MAX_TIME, commands };
  assertEquals(decodeRecord(encodeRecord(record)), record);
  for (const past of [{ instants: MAX_INSTANTS + 1 }, { time: MAX_TIME + 1 }]) {
    assertThrows(() => encodeRecord({ ...record, ...past }), DataError, "too large");
  }
});

Deno.test("each fault in version 1 has its reason", () => {
  assertEquals(decodeRecord(forge1({})).instants, 0);
  const cases = [
    ["newer", { numbers: [3, 0, 0, 0, 4] }],
    ["newer", { header: { twists: ["no-such-twist"] } }],
    ["newer", { header: { mode: "royale" } }],
    ["too large", { header: { width: 101 } }],
    ["too large", { header: { width: 1e5, height: 1e5 } }],
    ["too large", { numbers: [1, MAX_INSTANTS + 1, 0, 0, 4] }],
    ["too large", { numbers: [1, 0, MAX_TIME + 1, 0, 4] }],
    ["too large", { numbers: [1, 0, 0, 2 ** 40, 4] }],
    ["damaged", { numbers: [0, 0, 0, 0, 4] }],
    ["damaged", { header: { width: 0 } }],
    ["damaged", { numbers: [1, 0, 0, 1, 0], commands: [1] }],
    ["damaged", { numbers: [1, 0, 0, 1, 16], commands: [6] }], // no such action
    ["damaged", { numbers: [1, 0, 0, 1, 4], commands: [4] }], // after the last instant
    ["damaged", { commands: [1] }], // a byte too many
  ];
  for (const [expected, parts] of cases) {
    assertEquals(reason(forge1(parts)), expected, JSON.stringify(parts));
  }
  assertEquals(reason("A".repeat(MAX_RECORD_LENGTH + 1)), "too large");
});

Deno.test("a record of four players at every limit at once is written and read", () => {
  const run = Int32Array.from({ length: MAX_COMMANDS / 4 }, (_, n) => packCommand(2 * n, n % 7));
  const setup = checkOptions({ mode: "duel", seed: 1, width: 100, height: 100, players: 4 });
  const commands = [run, run, run, run];
  const record = { version: 2, setup, instants: MAX_INSTANTS, time: MAX_TIME, commands };
  assertEquals(decodeRecord(encodeRecord(record)), record);
  const pastLimits = [
    { commands: [run, run, run, new Int32Array(run.length + 1)] },
    { setup: { ...setup, height: 101 } },
    { credits: { seats: ["x".repeat(MAX_RECORD_LENGTH)] } },
  ];
  for (const past of pastLimits) {
    assertThrows(() => encodeRecord({ ...record, ...past }), DataError, "too large");
  }
});

Deno.test("each fault in version 2 has its reason", () => {
  assertEquals(decodeRecord(forge2({})).version, 2);
  const snakes = [{ cells: [[0, 0]], noSuchPart: 3 }];
  const cases = [
    ["newer", { numbers: [3, 0, 0] }],
    ["newer", { header: { mode: "no-such-game" } }],
    ["newer", { header: { speed: "no-such-speed" } }],
    ["newer", { header: { twists: ["wrap", "no-such-twist"] } }],
    ["newer", { header: { twists: ["maze"] }, rest: [{ maze: "no-such-maze" }] }],
    ["newer", { rest: [{ noSuchPart: 0 }] }],
    ["newer", { rest: [{ layout: { noSuchPart: [] } }] }],
    ["newer", { rest: [{ layout: { snakes } }] }],
    ["newer", { rest: [{}, null, "a tenth part"] }],
    ["too large", { header: { height: 101 } }],
    ["too large", { numbers: [2, MAX_INSTANTS + 1, 0] }],
    ["too large", { numbers: [2, 0, MAX_TIME + 1] }],
    ["too large", { runs: [2 ** 40, 4] }],
    ["damaged", { header: { mode: 7 } }],
    ["damaged", { header: { twists: "wrap" } }],
    ["damaged", { rest: [] }],
    ["damaged", { rest: [7] }],
    ["damaged", { rest: [{}, "credits"] }],
    ["damaged", { rest: [{}, { seats: [7] }] }],
    ["damaged", { runs: [] }],
    ["damaged", { runs: [0, 4, 0, 4] }], // a player too many
    ["damaged", { runs: [1, 5, 0] }], // no such number of kinds
    ["damaged", { runs: [1, 8, 7] }], // no such action
    ["damaged", { runs: [1, 4, 4] }], // after the last instant
  ];
  for (const [expected, parts] of cases) {
    assertEquals(reason(forge2(parts)), expected, JSON.stringify(parts));
  }
});

Deno.test("credits keep any text and keys that are not known, through a resumed game too", () => {
  const texts = fc.array(fc.string({ unit: "binary" }), { maxLength: 4 });
  const property = fc.property(texts, (seats) => {
    const game = play({ mode: "duel", seed: 4 }, { instants: 10 });
    const hash = game.hash();
    game.credits = { seats, later: { names: ["Zoë", "蛇 🐍", "\ud83d", '"\\\n\x7f'] } };
    const resumed = restore(decodeRecord(encodeRecord(game.record())));
    assertEquals(resumed.hash(), hash);
    resumed.step();
    assertEquals(decodeRecord(encodeRecord(resumed.clone().record())).credits, game.credits);
  });
  fc.assert(property, { seed: 3, numRuns: 50 });
});

Deno.test("version 2 records that people have play to the same end, and are written the same", () => {
  const lines = fixtureLines("records_v2.jsonl");
  assert(lines.length >= 10);
  for (const { name, record, status, end, items } of lines) {
    const game = restore(decodeRecord(record));
    const view = game.snapshot();
    assertEquals([game.status, releasedPart(view), view.items], [status, end, items], name);
    assertEquals(encodeRecord(game.record()), record, name);
  }
});

const SAMPLES = {
  1: fixtureLines("release_games_v1.jsonl")[1].record,
  2: fixtureLines("records_v2.jsonl")[0].record,
};

for (const [version, text] of Object.entries(SAMPLES)) {
  Deno.test(`no shorter start of a version ${version} record passes for a record`, () => {
    for (let end = 0; end < text.length; end++) assertEquals(reason(text.slice(0, end)), "damaged");
  });

  Deno.test(`fuzz: changed bytes of version ${version} give a clear error or a sound game`, () => {
    const bytes = [...fromBase64Url(text)];
    const edit = fc.tuple(fc.nat(bytes.length), fc.nat(1), fc.nat(255));
    const outcomes = new Set();
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (changes) => {
      const changed = [...bytes];
      for (const [at, drop, byte] of changes) changed.splice(at, drop, String.fromCharCode(byte));
      outcomes.add(tryOut(toBase64Url(changed.join(""))));
    });
    fc.assert(property, { seed: 2, numRuns: 3000 });
    assert(["damaged", "newer", "misfit", "played"].every((outcome) => outcomes.has(outcome)));
  });
}

function tryOut(text) {
  let record;
  try {
    record = decodeRecord(text);
  } catch (error) {
    assert(error instanceof DataError);
    return error.reason;
  }
  assertEquals(decodeRecord(encodeRecord(record)), record);
  try {
    assertEquals(restore(record).record(), record);
    return "played";
  } catch (error) {
    if (error instanceof RangeError) return "misfit";
    throw error;
  }
}
