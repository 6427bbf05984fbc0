// Stores a three-star solution for each level of the Journey, and says how hard the level is.
//   deno task solve            keeps the solutions that still work
//   deno task solve 1-4 5      solves level 1-4 and all of world 5 afresh
import { secondsOf } from "../../core/blueprint/progress.ts";
import { type Level, LEVELS } from "../../core/levels/mod.ts";
import { pack, unpack } from "../../core/levels/packing.ts";
import { modelFigures, nearestStars } from "./figures.ts";
import { replay, solves } from "./replay.ts";
import { type Solution, solve } from "./search.ts";
import { readSolutions, writeSolution } from "./stored.ts";
import { HEADING, tableRow } from "./table.ts";

const TRIES = 40;

const isNamed = ({ id, world }: Level, name: string) => name === id || name === String(world);

function describe(level: Level, { steps, isShortest }: Solution): string {
  const { world } = replay(level, steps);
  const { moves, score } = world.players[0];
  const turns = steps.replaceAll(".", "").length;
  return `${moves} moves${isShortest ? " (the fewest)" : ""}, ${turns} turns, ` +
    `${secondsOf(level, world).toFixed(1)} s, score ${score}`;
}

/** Says whether the level has a solution now. */
function attend(level: Level, mayKeep: boolean): boolean {
  const stored = unpack(readSolutions()[level.id] ?? "");
  const works = solves(level, stored);
  const found = works && mayKeep ? undefined : solve(level);
  if (found) writeSolution(level.id, pack(found.steps));
  const solution = found ?? (works && { steps: stored, isShortest: false });
  if (solution) {
    console.log(`${level.id} ${found ? "solved" : "kept"}: ${describe(level, solution)}`);
    return true;
  }
  const plain = solve({ ...level, aims: [] });
  const instead = plain ? `Without its aims: ${describe(level, plain)}` : "Nor was any way to win";
  console.log(`${level.id} NO THREE-STAR SOLUTION was found. ${instead}.`);
  return false;
}

const unknown = Deno.args.find((name) => !LEVELS.some((level) => isNamed(level, name)));
if (unknown !== undefined) {
  console.error(`There is no level or world "${unknown}". Name them like 1-4, or 5.`);
  Deno.exit(2);
}

const isAll = Deno.args.length === 0;
const levels = LEVELS.filter((level) => isAll || Deno.args.some((name) => isNamed(level, name)));
const unsolved = levels.filter((level) => !attend(level, isAll));

console.log(`\nThe model's figures, from ${TRIES} tries:\n\n${HEADING}`);
for (const level of levels) {
  const figures = level.speed === "step" ? undefined : modelFigures(level, TRIES);
  console.log(tableRow(level, figures, nearestStars(level)));
}
if (unsolved.length > 0) {
  console.error(`\nNo three-star solution: ${unsolved.map(({ id }) => id).join(", ")}`);
  Deno.exitCode = 1;
}
