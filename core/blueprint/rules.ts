import { classic } from "../rules/classic.ts";
import type { Rules, Twist } from "../state/rules.ts";
import { spawn } from "../state/spawn.ts";
import { totalEaten, type World } from "../state/world.ts";
import { twistsOf } from "./behaviours.ts";
import { Drawing } from "./drawing.ts";
import { layTiles, putItems, putMovers } from "./furnish.ts";
import type { Level } from "./level.ts";
import { factsOf, isReached, standingOf } from "./progress.ts";
import { serve } from "./serve.ts";
import { tallying } from "./tally.ts";

const STARS = 3;

/** Classic on a drawn board, then the level's twists, and last its goal. */
export function rulesOf(level: Level): Rules {
  const drawing = new Drawing(level);
  const twists = [furnished(drawing), ...twistsOf(drawing), tallying(level), judged(level)];
  return twists.reduce((base, twist) => ({ ...base, ...twist(base) }), classic);
}

/** Only the opening position, which even a draft has. */
export function furnished(drawing: Drawing): Twist {
  const { cells, heading } = drawing.snake();
  return () => ({
    shapeBoard: ({ board }) => layTiles(board, drawing),
    placeSnakes(world) {
      const player = spawn(world, cells, heading);
      player.owed = drawing.level.grow;
      // It may set off sideways, and still cannot turn back into its neck.
      const facing = cells.length > 1 ? world.board.headingBetween(cells[1], cells[0]) : heading;
      player.steering.reset(heading, facing);
    },
    placeFood: (world) => putItems(world, drawing),
    placeMovers: (world) => putMovers(world, drawing),
    after: serve,
  });
}

function judged(level: Level): Twist {
  const { drawn, needed } = factsOf(level);
  return (base) => ({
    foodAtOnce: needed > drawn ? base.foodAtOnce : 0,
    after(world) {
      world.notes.stars ??= 0;
      base.after(world);
      if (level.goal.kind === "burrow") countDown(world, level);
    },
    isWon: (world) => isReached(level, world),
    judge(world) {
      base.judge(world);
      if (world.status !== "won") return;
      const missed = level.aims.filter((aim) => standingOf(level, world, aim).state === "missed");
      world.notes.stars = STARS - missed.length;
    },
  });
}

/** Shows on each burrow how many foods it still waits for. */
function countDown(world: World, level: Level): void {
  const { board, journal } = world;
  const value = Math.max(0, level.goal.count - totalEaten(world));
  for (const cell of factsOf(level).burrows) {
    const tile = board.tiles.get(cell)!;
    if (tile.value === value) continue;
    board.lay({ ...tile, value });
    if (value === 0) journal.add({ type: "did", kind: "burrow", cell, player: 0 });
  }
}
