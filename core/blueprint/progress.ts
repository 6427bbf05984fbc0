// How a game of a level stands. The rules judge by these, and the page shows them.
import { PERIODS } from "../state/clock.ts";
import { totalEaten, type World } from "../state/world.ts";
import { Drawing } from "./drawing.ts";
import type { Aim, Level } from "./level.ts";
import { readLevel } from "./read.ts";

/** What is counted once for a level. */
interface Facts {
  /** The foods that are drawn, and that the goal takes. */
  readonly drawn: number;
  readonly needed: number;
  readonly shape: readonly number[];
  readonly burrows: readonly number[];
}

const facts = new WeakMap<Level, Facts>();
const levels = new WeakMap<object, Level>();

/** The level that a game is of, if it is of one. */
export function levelOf(setup: { level?: string }): Level | undefined {
  if (setup.level !== undefined && !levels.has(setup)) levels.set(setup, readLevel(setup.level));
  return levels.get(setup);
}

export function factsOf(level: Level): Facts {
  if (!facts.has(level)) facts.set(level, count(new Drawing(level)));
  return facts.get(level)!;
}

function count(drawing: Drawing): Facts {
  const { goal, grow } = drawing.level;
  const drawn = drawing.foods().length;
  const shape = drawing.cellsOf("shape");
  const snakes = drawing.level.twists.includes("mirror") ? 2 : 1;
  const needed = {
    eat: goal.count || drawn,
    order: drawn,
    burrow: goal.count,
    fill: Math.max(0, shape.length - snakes * (1 + drawing.cellsOf("body").length) - grow),
    survive: Infinity,
  }[goal.kind];
  return { drawn, needed, shape, burrows: drawing.cellsOf("burrow") };
}

/** The time as it would be at the level's own speed, so that a slower one costs no star. */
export function secondsOf(level: Level, { time, speed }: World): number {
  return time * PERIODS[level.speed] / (PERIODS[speed] * 1000);
}

/** Foods eaten, cells covered or whole seconds. With a burrow, it is the foods that open it. */
export function progressOf(level: Level, world: World): { done: number; of: number } {
  const { needed, shape } = factsOf(level);
  const upTo = (done: number, of: number) => ({ done: Math.min(done, of), of });
  switch (level.goal.kind) {
    case "fill":
      return upTo(shape.filter((cell) => world.board.occupancy.has(cell)).length, shape.length);
    case "survive":
      return upTo(Math.floor(secondsOf(level, world)), level.goal.count);
    default:
      return upTo(totalEaten(world), needed);
  }
}

export function isReached(level: Level, world: World): boolean {
  const { done, of } = progressOf(level, world);
  if (done < of || level.goal.kind !== "burrow") return done === of;
  return world.players.some(({ snake }) => factsOf(level).burrows.includes(snake.head));
}

/** A limit is "met" for as long as it holds. What has to be gained is "open" until it is. */
export interface Standing {
  state: "open" | "met" | "missed";
  /** The seconds, moves, turns, points or foods so far. */
  value: number;
}

export function standingOf(level: Level, world: World, aim: Aim): Standing {
  const { notes, status, players: [{ moves, score }] } = world;
  const atMost = (value: number, most: number): Standing => (
    { state: value <= most ? "met" : "missed", value }
  );
  const atLeast = (value: number, least: number): Standing => (
    { state: value >= least ? "met" : status === "playing" ? "open" : "missed", value }
  );
  switch (aim.kind) {
    case "seconds":
      return atMost(secondsOf(level, world), aim.count);
    case "moves":
      return atMost(moves, aim.count);
    case "turns":
      return atMost(notes.turns ?? 0, aim.count);
    case "score":
      return atLeast(score, aim.count);
    case "all":
      return atLeast(totalEaten(world), factsOf(level).drawn);
    case "golden":
      return atLeast(notes.treasures ?? 0, 1);
    case "no":
      if (aim.thing === "food") return atMost(totalEaten(world), 0);
      return atMost(notes[aim.thing === "monster" ? "contacts" : aim.thing] ?? 0, 0);
  }
}
