import { PadReader } from "../../../web/input/pad_reader.ts";
import { assertEquals } from "../../assert.ts";

/** The commands from a series of states, each a list of axes or the number of a pressed button. */
function read(mapping, ...states) {
  const reader = new PadReader(0);
  return states.flatMap((state) => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === state }));
    return reader.read({ mapping, buttons, axes: Array.isArray(state) ? state : [0, 0] });
  }).map(({ kind, direction }) => direction ?? kind).join(" ");
}

Deno.test("buttons 12 to 15 are a D-pad only in the standard mapping", () => {
  assertEquals(read("standard", 12, 12, 15, 0, 1, 9), "U R confirm back pause");
  assertEquals(read("", 12, 15, 0, 1, 9), "confirm back pause");
});

Deno.test("a D-pad on one axis steers, and its diagonals and its rest do not", () => {
  const [U, UR, R, D, L, UL] = [0, 1, 2, 4, 6, 7].map((eighth) => -1 + eighth / 3.5);
  for (const [before, rest] of [[9, 1.2857], [9, 3.2857], [9, 0], [4, 1.2857]]) {
    const states = [rest, U, U, UR, R, rest, R, D, L, UL, rest]
      .map((hat) => [...Array(before).fill(0), hat]);
    assertEquals(read("", ...states), "U R R D L");
    assertEquals(read("standard", ...states), "");
  }
});

Deno.test("a D-pad on the last two axes steers, and triggers there do not", () => {
  const ending = (...pairs) => pairs.map((pair) => [0, 0, -1, 0, ...pair]);
  assertEquals(read("", ...ending([0, 0], [0, -1], [1, -1], [1, 0], [0, 0], [-1, 0])), "U R L");
  assertEquals(read("", ...ending([-1, -1], [0, -1], [1, -1], [-1, 0], [-1, -1])), "");
  assertEquals(read("", [0, 1], [0, 0], [-1, 0]), "D L", "the stick steers in any mapping");
});
