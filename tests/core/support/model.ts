// The rules once more, as plainly as they can be put: lists of [row, column], and no code from
// core/. The model has no generator. It takes each outcome of chance (where food or a block lands,
// the monster's next period) from the game under test, after checking that the rules allow it.
import { assert } from "../../assert.ts";
import { STEPS } from "./picture.ts";
import { OPPOSITE, same } from "./players.ts";

const PERIOD = { slow: 220, normal: 150, fast: 90, step: 150 };
const CHASE_FACTOR = { slow: 1.5, normal: 1, fast: 0.7 };
const LEVELS = [1.5, 1.25, 1, 0.8, 0.6];

const among = (cells, cell) => cells.some((other) => same(other, cell));

export class Model {
  status = "playing";
  returns = [];

  constructor(options, game) {
    Object.assign(this, { speed: "normal", twists: [] }, options, { game });
    this.view = game.snapshot();
    this.snakes = this.view.snakes;
    this.list = this.mode === "classic" ? options.layout?.food?.map(({ cell }) => cell) : undefined;
    this.states = this.snakes.map(() => {
      return { queue: [], level: 2, owed: this.mode === "chase" ? 5 : 0, due: 0 };
    });
    if (this.mode === "classic") {
      this.view.food = [];
      this.restock();
    }
    this.monsterDue = this.view.monster ? 0 : Infinity;
    this.schedule();
  }

  steer(player, direction) {
    const { queue } = this.states[player];
    const { heading, cells } = this.snakes[player];
    const last = queue.at(-1) ?? heading;
    if (queue.length === 2 || direction === last) return;
    if (direction !== OPPOSITE[last] || cells.length === 1) queue.push(direction);
  }

  changeSpeed(player, by) {
    const state = this.states[player];
    if (this.mode === "duel") state.level = Math.max(0, Math.min(4, state.level + by));
  }

  /** Call it just after the game's own `step`. */
  step() {
    const { view } = this;
    const waits = this.returns.filter((time) => time > view.time);
    view.time = Math.min(this.monsterDue, ...waits, ...this.states.map(({ due }) => due));
    const moves = this.snakes.map((_, player) => this.plan(player));
    const monster = this.monsterDue === view.time ? this.hunt() : view.monster;

    moves.forEach((move, player) => {
      const other = moves[1 - player];
      this.snakes[player].crashed = monster ? this.caught(move, monster) : this.hits(move, other);
    });
    if (this.snakes.some(({ crashed }) => crashed)) return this.judgeCrash();

    const before = this.total();
    moves.forEach((move, player) => move.moved && this.apply(move, player));
    if (this.monsterDue === view.time && among(this.snakes[0].cells, monster)) view.contacts++;
    view.monster = monster;
    this.restock();
    if (this.twists.includes("walls") && this.total() >> 1 > before >> 1) this.adoptBlock();
    if (this.isWon()) this.status = "won";
    this.schedule();
  }

  /** The snake as it would lie after this instant. */
  plan(player) {
    const snake = this.snakes[player];
    const state = this.states[player];
    const still = { moved: false, from: snake.cells[0], cells: snake.cells };
    if (state.due !== this.view.time) return still;
    snake.heading = state.queue.shift() ?? snake.heading;
    if (!snake.heading) return still;
    const head = this.ahead(snake.cells[0], snake.heading);
    if (this.mode === "chase" && this.isWall(head)) return still;
    const grows = this.mode === "chase" ? state.owed > 0 : among(this.foodCells(), head);
    const body = grows ? snake.cells : snake.cells.slice(0, -1);
    return { moved: true, from: still.from, cells: [head, ...body] };
  }

  ahead([row, column], direction) {
    const { width, height, portals = [] } = this.view;
    let cell = [row + STEPS[direction][0], column + STEPS[direction][1]];
    if (this.twists.includes("wrap")) {
      cell = [(cell[0] + height) % height, (cell[1] + width) % width];
    }
    const entered = portals.findIndex((portal) => same(portal, cell));
    return entered < 0 ? cell : this.ahead(portals[1 - entered], direction);
  }

  hunt() {
    const [row, column] = this.view.monster;
    const [down, right] = [this.snakes[0].cells[0][0] - row, this.snakes[0].cells[0][1] - column];
    return Math.abs(right) >= Math.abs(down)
      ? [row, column + Math.sign(right)]
      : [row + Math.sign(down), column];
  }

  caught({ from, cells: [head] }, monster) {
    return same(head, monster) || (same(head, this.view.monster) && same(from, monster));
  }

  hits({ moved, from, cells: [head, ...body] }, other) {
    if (!moved) return false;
    if (this.isWall(head) || among(body, head)) return true;
    if (!other) return false;
    return among(other.cells, head) || (same(head, other.from) && same(from, other.cells[0]));
  }

  judgeCrash() {
    this.status = this.snakes.length === 2 ? "over" : "lost";
    if (this.status === "lost") return;
    const [a, b] = this.snakes;
    const lead = a.crashed && b.crashed ? a.score - b.score : a.crashed ? -1 : 1;
    this.view.winner = lead === 0 ? null : lead > 0 ? 0 : 1;
  }

  apply({ cells }, player) {
    const { view } = this;
    const state = this.states[player];
    this.snakes[player].cells = cells;
    state.owed = Math.max(0, state.owed - 1);
    const meal = view.food.find(({ cell }) => same(cell, cells[0]));
    if (!meal) return;
    view.food = view.food.filter((item) => item !== meal);
    this.snakes[player].score += meal.value;
    if (this.mode === "chase") state.owed += meal.value;
    if (this.mode === "duel") this.returns.push(view.time + 10 * PERIOD[this.speed]);
  }

  restock() {
    const { food, time } = this.view;
    const wanted = this.twists.includes("feast") ? 5 : 1;
    if (this.list) {
      while (food.length < wanted && this.list.length > 0 && this.isFree(this.list[0])) {
        food.push({ cell: this.list.shift(), value: 1 });
      }
    } else if (this.mode === "classic") {
      while (food.length < wanted && this.freeCells() > 0) this.adoptFood();
    }
    const isDue = () => this.returns[0] <= time || food.length === 0;
    while (this.returns.length > 0 && isDue() && this.freeCells() > 0) {
      this.returns.shift();
      this.adoptFood();
    }
  }

  adoptFood() {
    const item = this.game.snapshot().food[this.view.food.length];
    assert(item && this.isFree(item.cell), "a new food must land on a free cell");
    this.view.food.push({ cell: item.cell, value: 1 });
  }

  // A crowded board may have no place for a block, so its absence is left to the twist's own test.
  adoptBlock() {
    const { blocks = [] } = this.view;
    const block = this.game.snapshot().blocks?.[blocks.length];
    if (!block) return;
    assert(this.isFree(block), "a new block must land on a free cell");
    this.view.blocks = [...blocks, block];
  }

  schedule() {
    const { time } = this.view;
    for (const state of this.states) if (state.due === time) state.due += this.period(state);
    if (this.monsterDue !== time) return;
    this.monsterDue = this.game.world.monster.timer.due;
    const period = this.monsterDue - time;
    const [least, most] = [180, 520].map((ms) => Math.round(ms * CHASE_FACTOR[this.speed]));
    assert(period >= least && period <= most, `the monster's period is ${period}`);
  }

  period({ owed, level }) {
    if (this.mode === "chase") return Math.round((owed ? 300 : 200) * CHASE_FACTOR[this.speed]);
    const rushed = this.twists.includes("rush") ? Math.min(this.total(), 30) : 0;
    return Math.round(PERIOD[this.speed] * (75 - rushed) / 75 * LEVELS[level]);
  }

  isWon() {
    if (this.mode === "chase") return this.view.food.length === 0 && this.states[0].owed === 0;
    return this.snakes.length === 1 && this.freeCells() + this.view.food.length === 0;
  }

  isWall([row, column]) {
    const { width, height, blocks = [] } = this.view;
    return row < 0 || row >= height || column < 0 || column >= width ||
      among(blocks, [row, column]);
  }

  takenCells() {
    const { blocks = [], portals = [] } = this.view;
    const bodies = this.snakes.flatMap(({ cells }) => cells);
    return [...bodies, ...this.foodCells(), ...blocks, ...portals];
  }

  isFree = (cell) => !this.isWall(cell) && !among(this.takenCells(), cell);
  freeCells = () => this.view.width * this.view.height - this.takenCells().length;
  foodCells = () => this.view.food.map(({ cell }) => cell);
  total = () => this.snakes.reduce((sum, { score }) => sum + score, 0);
}
