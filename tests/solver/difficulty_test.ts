import { assertEquals } from "../assert.ts";
import { wins } from "./figures.ts";
import { REAL_TIME, standards } from "./standards.ts";

const TRIES = 20;
/** So few tries cannot tell neighbouring worlds apart. The benchmark does. */
const WORLDS_APART = 2;

Deno.test("by the model's figures the Journey starts gently, rises, and needs more than greed", () => {
  const finished = REAL_TIME.map((level) => wins(level, TRIES).length / TRIES);
  assertEquals(standards(finished, WORLDS_APART).filter(({ met }) => !met), []);
});
