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
import { play, tour } from "../web/data/support.ts";

const seed = fc.nat(2 ** 31 - 2);
const twists = fc.subarray([...TWIST_NAMES]);
const speed = fc.constantFrom("slow", "normal", "fast");
const anyOptions = fc.oneof(
  fc.record({ mode: fc.constant("classic"), seed, twists, speed: fc.constantFrom("step", "fast") }),
  fc.record({ mode: fc.constant("chase"), seed, speed }),
  fc.record({ mode: fc.constant("duel"), seed, twists, speed, players: fc.constantFrom(1, 2) }),
);

/** Writes any numbers and header as a record's text, with none of the encoder's checks. */
function forge({ numbers = [1, 0, 0, 0, 4], header = {}, commands = [] }) {
  const varint = (n) => n < 128 ? [n] : [128 + n % 128, ...varint(Math.floor(n / 128))];
  const bytes = (list) => String.fromCharCode(...list.flatMap(varint));
  const setup = { ...checkOptions({ mode: "classic", seed: 1 }), ...header };
  const json = JSON.stringify(Object.values(setup));
  return toBase64Url(bytes([...numbers, json.length]) + json + bytes(commands));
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

Deno.test("a record at every limit at once is written and read", () => {
  const run = Int32Array.from({ length: MAX_COMMANDS / 2 }, (_, n) => packCommand(2 * n, n % 6));
  const commands = [run, run];
  const setup = checkOptions({ mode: "duel", seed: 1, width: 100, height: 100 });
  const record = { version: 1, setup, instants: MAX_INSTANTS, time: MAX_TIME, commands };
  assertEquals(decodeRecord(encodeRecord(record)), record);
  for (const past of [{ instants: MAX_INSTANTS + 1 }, { time: MAX_TIME + 1 }]) {
    assertThrows(() => encodeRecord({ ...record, ...past }), DataError, "too large");
  }
});

Deno.test("each fault has its reason", () => {
  assertEquals(decodeRecord(forge({})).instants, 0);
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
    assertEquals(reason(forge(parts)), expected, JSON.stringify(parts));
  }
  assertEquals(reason("A".repeat(MAX_RECORD_LENGTH + 1)), "too large");
});

Deno.test("no shorter start of a record passes for a record", () => {
  const text = encodeRecord(play({ mode: "duel", seed: 4 }).record());
  for (let end = 0; end < text.length; end++) assertEquals(reason(text.slice(0, end)), "damaged");
});

Deno.test("fuzz: changed bytes give a DataError or a record that survives a round trip", () => {
  const bytes = [...fromBase64Url(encodeRecord(play({ mode: "duel", seed: 4 }).record()))];
  const edits = fc.array(fc.tuple(fc.nat(bytes.length), fc.nat(1), fc.nat(255)), { maxLength: 3 });
  const outcomes = new Set();
  const property = fc.property(edits, (changes) => {
    const changed = [...bytes];
    for (const [at, drop, byte] of changes) changed.splice(at, drop, String.fromCharCode(byte));
    let record;
    try {
      record = decodeRecord(toBase64Url(changed.join("")));
    } catch (error) {
      assert(error instanceof DataError);
      return void outcomes.add(error.reason);
    }
    outcomes.add("read");
    assertEquals(decodeRecord(encodeRecord(record)), record);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
  assert(["damaged", "newer", "read"].every((outcome) => outcomes.has(outcome)));
});
