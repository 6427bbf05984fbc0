import { Random } from "../../core/base/random.ts";
import { createGame } from "../../core/mod.ts";
import { assertEquals, assertNotEquals } from "../assert.ts";

const BOUNDS = [6, 240, 100_000_000, 2 ** 32];
// Stored games depend on these. They come from the same arithmetic done in Python's integers.
const OUTPUTS = [
  [0, [4, 211, 7249466, 2221121883]],
  [1, [3, 111, 20965168, 1256430935]],
  [2147483648, [4, 39, 89112644, 3137621467]],
  [4294967295, [1, 64, 76395162, 3033353962]],
];

for (const [seed, expected] of OUTPUTS) {
  Deno.test(`seed ${seed} always gives the same numbers`, () => {
    const random = new Random(seed);
    assertEquals(BOUNDS.map((bound) => random.below(bound)), expected);
  });
}

Deno.test("between includes both ends", () => {
  const random = new Random(0);
  const drawn = Array.from({ length: 100 }, () => random.between(3, 5));
  assertEquals(new Set(drawn), new Set([3, 4, 5]));
});

Deno.test("a seed fixes the game, 0 included, and a signed seed is its unsigned twin", () => {
  const opening = (seed) => createGame({ mode: "duel", seed }).snapshot();
  assertEquals(opening(0), opening(0));
  assertNotEquals(opening(0), opening(1));
  assertEquals(opening(-1), opening(2 ** 32 - 1));
  assertEquals(opening(-(2 ** 31)), opening(2 ** 31));
});
