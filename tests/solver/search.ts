import { DIRECTIONS, type Heading } from "../../core/base/grid.ts";
import type { Level } from "../../core/blueprint/level.ts";
import { choices } from "../../core/bots/model/look.ts";
import { nextInstant, playInstant } from "../../core/engine/instant.ts";
import { createLevel } from "../../core/levels/mod.ts";
import { copyWorld } from "../../core/state/copy.ts";
import type { World } from "../../core/state/world.ts";
import { exactKey, guesser, roughKey } from "./position.ts";
import { hasMissed } from "./wants.ts";

/** How many positions are kept after each move. A wider search is tried if a narrower one fails. */
const WIDTHS = { puzzle: [6000, 30_000], realTime: [120, 700, 3000] };
const MOST_MOVES = { puzzle: 200, realTime: 900 };
/** In moves. They make a route that looks like a person's, with long straights. */
const COSTS = { turn: 1.5, hurriedTurn: 3 };
/** With any of these, the same position may have another future at another time. */
const TIMED = ["gates", "mines", "shed", "closing", "flying", "powers", "bonus", "poison"];

export interface Solution {
  /** One of U, D, L, R or "." before each `step()`. */
  steps: string;
  /** Whether every shorter way was ruled out. */
  isShortest: boolean;
}

interface Line {
  readonly world: World;
  readonly steps: string;
  readonly cost: number;
  readonly hasTurned: boolean;
  rank: number;
}

/** A run that meets all of a level's aims, if the search finds one. */
export function solve(level: Level): Solution | undefined {
  for (const width of WIDTHS[level.speed === "step" ? "puzzle" : "realTime"]) {
    const { steps, wasWhole } = search(level, width);
    if (steps !== undefined) return { steps, isShortest: wasWhole };
    if (wasWhole) return;
  }
}

/** Breadth first, a move at a time. Where there are more than `width` positions, it is a beam. */
function search(level: Level, width: number): { steps?: string; wasWhole: boolean } {
  const { world, setup } = createLevel(level);
  const isPuzzle = level.speed === "step";
  const isTimeless = isPuzzle && !setup.twists.some((twist) => TIMED.includes(twist));
  const guess = guesser(level);
  const seen = new Set<string>();
  let lines: Line[] = [{ world, steps: "", cost: 0, hasTurned: false, rank: 0 }];
  let wasWhole = isPuzzle;

  for (let left = MOST_MOVES[isPuzzle ? "puzzle" : "realTime"]; lines.length > 0; left--) {
    if (left === 0) return { wasWhole: false };
    const longer = lines.flatMap((line) => choices(line.world).map((way) => extend(line, way)))
      .filter(({ world }) => world.status !== "lost" && !hasMissed(level, world, level.aims))
      .sort((a, b) => a.cost - b.cost);
    const winner = longer.find(({ world }) => world.status === "won");
    if (winner) return { steps: winner.steps, wasWhole };

    if (!isTimeless) seen.clear();
    lines = longer.filter(({ world }) => {
      const key = isPuzzle ? exactKey(world) : roughKey(world);
      return !seen.has(key) && seen.add(key);
    });
    if (lines.length <= width) continue;
    wasWhole = false;
    for (const line of lines) line.rank = guess(line.world) + (isPuzzle ? 0 : line.cost);
    lines = varied(lines.sort((a, b) => a.rank - b.rank), width);
  }
  return { wasWhole };
}

/** The best lines, and a few from all over the board, in case the best are walking into a trap. */
function varied(lines: Line[], width: number): Line[] {
  const places = new Set<number>();
  return lines.filter(({ world: { players: [{ snake, eaten }], board } }, index) => {
    const place = eaten * board.size + snake.head;
    const isNew = !places.has(place) && places.size < width;
    places.add(place);
    return index < width || isNew;
  });
}

/** Unlike a computer player, it sees what the generator will bring. */
function extend(line: Line, heading: Heading): Line {
  const world = copyWorld(line.world);
  const [{ steering, snake, timer }] = world.players;
  const { due } = timer;
  const hasTurned = heading !== steering.heading;
  let { steps, cost } = line;
  if (hasTurned) cost += line.hasTurned ? COSTS.hurriedTurn : COSTS.turn;
  while (world.status === "playing" && world.time < due) {
    const time = nextInstant(world);
    const steers = hasTurned && time === due;
    if (steers) {
      steering.offer(heading, snake.length === 1);
      world.rules.heed(world);
    }
    steps += steers ? DIRECTIONS[heading] : ".";
    world.time = time;
    playInstant(world);
  }
  return { world, steps, cost, hasTurned, rank: 0 };
}
