import { parseLevel } from "../../core/levels/mod.ts";
import { assert, assertEquals } from "../assert.ts";
import { solves } from "./replay.ts";
import { solve } from "./search.ts";

const puzzle = (aims) =>
  parseLevel(`
speed: step
aims: ${aims}

..*..
.###.
..@.$
..o..
`);

Deno.test("a puzzle gets its shortest solution that meets the aims", () => {
  assertEquals(solve(puzzle("golden")), { steps: "R.U.L.", isShortest: true });
});

Deno.test("aims that cannot be met give no solution", () => {
  assertEquals(solve(puzzle("moves 5")), undefined);
  assertEquals(solve(puzzle("moves 6")).steps.length, 6);
});

Deno.test("a real-time solution has a character for the monster's steps too", () => {
  const level = parseLevel("goal: eat 4\nmonster: fast\n\nM......\n.......\n.......\n.....@.");
  const { steps } = solve(level);
  assert(solves(level, steps));
  assert(!solves(level, steps + "."));
  assert(!solves(level, steps.slice(0, -1)));
});
