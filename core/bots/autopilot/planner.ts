import { type Grid, NONE } from "../../base/grid.ts";
import { coveredCells, standIn } from "./cover.ts";
import { Flood } from "./flood.ts";
import type { Streets } from "./streets.ts";
import { TidyWalk } from "./tidy_walk.ts";
import { Timetable } from "./timetable.ts";

/** The weight of the distance to the next food. Above 1, as a mess also slows the foods after. */
const FORESIGHT = 1.8;
/** Trying a route may search the whole board, so a sweep tries at most this many ÷ its cells. */
const SWEEP_WORK = 80_000;

/** Extends a route to the goal within `limit` moves, and says whether it could. */
type Finish = (route: number[], limit: number) => boolean;

interface Plan {
  /** The head's cell now and after each move. */
  route: number[];
  cost: number;
}

/** Chooses among routes along the streets. All of them are safe, so it only has to be quick. */
export class Planner {
  private readonly cells: Timetable;
  private readonly flood: Flood;
  private readonly walk: TidyWalk;
  /** The exit that the route being improved takes from each of its cells. */
  private readonly habit: Int32Array;
  /** The length of the snake being planned for. */
  private length = 0;

  constructor(private readonly grid: Grid, readonly streets: Streets) {
    this.cells = new Timetable(grid.size);
    this.flood = new Flood(streets, this.cells);
    this.walk = new TidyWalk(grid, streets, this.cells);
    this.habit = new Int32Array(grid.size);
  }

  /** The head's cell and those to come: as far as the food, or one move if it is out of reach. */
  route(snake: number[], food: number): number[] {
    const { corner, twin } = this.streets;
    const body = snake.map((cell) => standIn(this.streets, cell));
    const goal = standIn(this.streets, food);
    const meal = food === NONE || goal === body[0] ? null : this.routeToMeal(body, goal);
    if (meal) return [snake[0], ...meal.slice(1, -1), food];

    // With the tail on the corner or its twin and food on the other, eating would leave the head
    // no way on. That is fine for the last food only.
    const cell = this.markTime(body);
    if (cell !== goal) return [snake[0], cell];
    return [snake[0], body.length + 1 === this.grid.size ? food : corner + twin - food];
  }

  /** Takes a free exit if there is one, which opens a gap between the head and the tail. */
  private markTime(body: number[]): number {
    const exits = [this.streets.next[body[0]], this.streets.branch[body[0]]];
    return exits.find((cell) => !body.includes(cell)) ?? body[body.length - 1];
  }

  private routeToMeal(body: number[], goal: number): number[] | null {
    // The goal is under the snake if it is a corner's twin. Planning for a snake one cell longer
    // has the tail leave it a move before the head arrives.
    const length = this.length = body.length + (body.includes(goal) ? 1 : 0);
    const direct: Finish = (route, limit) => this.flood.finish(route, goal, length, limit);
    const tidy: Finish = (route, limit) => this.walk.finish(route, goal, length, limit, this.habit);
    this.cells.reset(body);
    this.walk.reset(body);
    this.habit.fill(NONE);

    // A direct route suits a roomy board and a tidy one a crowded board; each is tried.
    const neat = this.draft(body[0], tidy);
    const short = this.draft(body[0], direct);
    if (!short) return null;
    this.improve(short, direct);
    if (!neat) return short.route;
    this.improve(neat, tidy);
    this.improve(neat, direct);
    return (neat.cost < short.cost ? neat : short).route;
  }

  private draft(head: number, finish: Finish): Plan | null {
    const route = [head];
    return finish(route, 2 * this.grid.size) ? { route, cost: this.cost(route, Infinity) } : null;
  }

  /** Sweeps along the route, trying the other exit at junctions and keeping whatever costs less. */
  private improve(plan: Plan, finish: Finish): void {
    const { cells, streets: { next, branch } } = this;
    const stride = plan.route.length * this.grid.size / SWEEP_WORK;
    let resumeAt = 0;
    this.getUsedTo(plan.route);
    cells.suppose([]);
    for (let time = 1; time < plan.route.length; time++) {
      const from = plan.route[time - 1];
      const other = plan.route[time] === next[from] ? branch[from] : next[from];
      cells.enter(from, time - 1);
      if (time < resumeAt || other === plan.route[time]) continue;
      if (!cells.isClear(other, time, this.length)) continue;

      const shared = plan.route.slice(0, time);
      this.consider(plan, shared.concat(other), finish);
      cells.suppose(shared);
      resumeAt = time + stride;
    }
  }

  private consider(plan: Plan, route: number[], finish: Finish): void {
    const cost = finish(route, plan.cost) ? this.cost(route, plan.cost) : Infinity;
    if (cost >= plan.cost) return;
    plan.route = route;
    plan.cost = cost;
    this.getUsedTo(route);
  }

  private getUsedTo(route: number[]): void {
    this.habit.fill(NONE);
    for (let time = 1; time < route.length; time++) this.habit[route[time - 1]] = route[time];
  }

  /** The moves to this food, and those to expect for the next. Exact only up to `limit`. */
  private cost(route: number[], limit: number): number {
    const moves = route.length - 1;
    const grown = this.length + 1;
    const free = coveredCells(this.grid) - grown;
    return moves +
      FORESIGHT * this.flood.meanDistance(route, grown, free, (limit - moves) / FORESIGHT);
  }
}
