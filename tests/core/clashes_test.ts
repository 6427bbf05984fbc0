import { createGame, TWISTS } from "../../core/mod.ts";
import { clashBetween } from "../../core/twists/needs.ts";
import { assert, assertEquals, assertMatch, assertThrows } from "../assert.ts";

const PAIRS = TWISTS.flatMap((a, index) => TWISTS.slice(index + 1).map((b) => [a, b]));
const RELEASED = ["wrap", "maze", "walls", "portals", "feast", "rush"];

Deno.test("a clash is refused in either order, with both names and a reason", () => {
  const clashes = PAIRS.filter(([a, b]) => clashBetween(a, b));
  assert(clashes.length > 0);
  for (const [a, b] of clashes) {
    for (const twists of [[a, b], [b, "rush", a]]) {
      const { message } = assertThrows(
        () => createGame({ mode: "classic", seed: 1, twists }),
        RangeError,
      );
      assertMatch(message, new RegExp(`"${a}".*"${b}": \\w+ \\w+`));
    }
  }
});

Deno.test("every other pair opens on the smallest stock board, and they are 85% of all", () => {
  const working = PAIRS.filter(([a, b]) => !clashBetween(a, b));
  for (const twists of working) {
    const game = createGame({ mode: "classic", seed: 1, width: 8, height: 14, twists });
    assertEquals(game.status, "playing");
  }
  assert(working.length >= 0.85 * PAIRS.length, `${working.length} of ${PAIRS.length} work`);
});

Deno.test("all 64 blends of the first release are accepted, in Classic and Duel", () => {
  for (let bits = 0; bits < 64; bits++) {
    const twists = RELEASED.filter((_, n) => bits >> n & 1);
    for (const [mode, side] of [["classic", 8], ["duel", 12]]) {
      const game = createGame({ mode, seed: 1, width: side, height: side, twists });
      assertEquals(game.status, "playing");
    }
  }
});
