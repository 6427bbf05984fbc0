import { createLevel, LEVELS, solutionOf } from "../../core/levels/mod.ts";
import { pack, unpack } from "../../core/levels/packing.ts";
import { assertEquals, assertMatch } from "../assert.ts";

Deno.test("every level's stored solution takes three stars on its last step", () => {
  for (const level of LEVELS) {
    const advice = `${level.id}: run deno task solve`;
    const game = createLevel(level);
    assertMatch(solutionOf(level), /^[UDLR.]+$/, advice);
    for (const step of solutionOf(level)) {
      assertEquals(game.status, "playing", advice);
      if (step !== ".") game.steer(0, step);
      game.step();
    }
    assertEquals([game.status, game.snapshot().stars], ["won", 3], advice);
  }
});

Deno.test("a solution is stored as run lengths", () => {
  const steps = `..UL${".".repeat(12)}D.`;
  assertEquals(pack(steps), "2UL12D1");
  assertEquals(unpack("2UL12D1"), steps);
});
