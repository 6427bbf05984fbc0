// The rules once more, as plainly as they can be put: lists of [row, column], and no code from
// core/. The model has no generator. It takes each outcome of chance (where food or a block lands,
// the monster's next period) from the game under test, after checking that the rules allow it.
import { assert } from "../../assert.ts";
import { STEPS } from "./picture.ts";
import { OPPOSITE, same } from "./players.ts";

/** The twists that this file knows. The rest are in `models/`. */
export const MODELLED = ["wrap", "maze", "walls", "portals", "feast", "rush", "bonus", "flip"];

const PERIOD = { slow: 220, normal: 150, fast: 90, step: 150 };
const CHASE_FACTOR = { slow: 1.5, normal: 1, fast: 0.7 };
const LEVELS = [1.5, 1.25, 1, 0.8, 0.6];

const among = (cells, cell) => cells.some((other) => same(other, cell));

/** Notes are how the game remembers things. The model has its own ways. */
export const withoutNotes = ({ notes: _notes, ...view }) => view;

export class Model {
  status = "playing";
  returns = [];
  /** When each golden food appeared. */
  births = new Map();

  constructor(options, game) {
    Object.assign(this, { speed: "normal", twists: [] }, options, { game });
    this.view = withoutNotes(game.snapshot());
    this.snakes = this.view.snakes;
    this.list = this.mode === "classic" ? options.layout?.food?.map(({ cell }) => cell) : undefined;
    this.states = this.snakes.map(() => {
      return { queue: [], level: 2, owed: this.mode === "chase" ? 5 : 0, due: 0, eaten: 0 };
    });
    if (this.mode === "classic") {
      this.view.food = [];
      this.restock();
    }
    this.monsterDue = this.view.monster ? 0 : Infinity;
    this.schedule();
  }

  steer(player, direction) {
    const { queue, facing } = this.states[player];
    const { heading, cells } = this.snakes[player];
    const last = queue.at(-1) ?? heading;
    if (queue.length === 2 || direction === last) return;
    const back = OPPOSITE[queue.at(-1) ?? facing ?? heading];
    if (direction !== back || cells.length === 1) queue.push(direction);
  }

  changeSpeed(player, by) {
    const state = this.states[player];
    if (this.mode !== "duel" || this.snakes[player].crashed) return;
    state.level = Math.max(0, Math.min(4, state.level + by));
  }

  /** Call it just after the game's own `step`. */
  step() {
    const { view } = this;
    view.time = Math.min(...this.otherDues(), ...this.states.map(({ due }) => due));
    const moves = this.amend(this.snakes.map((_, player) => this.plan(player)));
    const monster = this.monsterDue === view.time ? this.hunt() : view.monster;

    const crashes = this.snakes.filter((_, player) =>
      monster
        ? this.caught(moves[player], monster)
        : this.hits(moves[player], moves.toSpliced(player, 1))
    );
    if (crashes.length > 0) this.judgeCrashes(crashes);
    if (this.status === "playing") this.carryOut(moves, monster);
    this.snakes.forEach((snake, player) => {
      snake.period = this.period(this.states[player]);
      snake.due = snake.crashed ? null : this.states[player].due;
    });
  }

  otherDues() {
    return [this.monsterDue, ...this.returns.filter((time) => time > this.view.time)];
  }

  /** For a twist that changes the plans once all are known. */
  amend(moves) {
    return moves;
  }

  /** For a twist that acts after the moves, before anything comes or goes. */
  settle() {}

  carryOut(moves, monster) {
    const { view } = this;
    const before = this.total();
    const isEvery = (nth) => Math.floor(this.total() / nth) > Math.floor(before / nth);
    moves.forEach((move, player) => move.moved && this.apply(move, player));
    if (this.twists.includes("flip")) this.states.forEach(({ fed }, i) => fed && this.flip(i));
    if (this.monsterDue === view.time && among(this.snakes[0].cells, monster)) view.contacts++;
    view.monster = monster;
    if (monster) view.movers = [{ kind: "monster", cell: monster, value: 0 }];
    this.settle(moves);
    this.drainBonuses();
    this.restock();
    if (this.twists.includes("walls") && isEvery(2)) this.adoptBlock();
    if (this.twists.includes("bonus") && isEvery(5) && this.freeCells() > 0) this.adoptBonus();
    this.followUp(moves);
    if (this.isWon()) this.status = "won";
    this.schedule();
  }

  /** For a twist: what else happens once the food has been served. */
  followUp() {}

  /** The snake as it would lie after this instant. */
  plan(player) {
    const snake = this.snakes[player];
    const state = this.states[player];
    const still = { moved: false, from: snake.cells[0], cells: snake.cells };
    state.fed = false;
    if (state.due !== this.view.time) return still;
    state.facing = undefined;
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

  hits({ moved, from, cells: [head, ...body] }, others) {
    if (!moved) return false;
    if (this.isWall(head) || among(body, head)) return true;
    return others.some((other) =>
      among(other.cells, head) ||
      (other.moved && same(head, other.from) && same(from, other.cells[0]))
    );
  }

  judgeCrashes(crashes) {
    const { snakes } = this;
    for (const snake of crashes) snake.crashed = true;
    const alive = snakes.filter(({ crashed }) => !crashed);
    if (snakes.length === 1) this.status = "lost";
    else if (alive.length <= 1) {
      const best = Math.max(...crashes.map(({ score }) => score));
      const winners = alive.length === 1 ? alive : crashes.filter(({ score }) => score === best);
      this.status = "over";
      this.view.winner = winners.length === 1 ? snakes.indexOf(winners[0]) : null;
    } else {
      for (const snake of crashes) {
        snake.cells = [];
        this.states[snakes.indexOf(snake)].due = Infinity;
      }
    }
  }

  apply({ cells }, player) {
    const { view } = this;
    const state = this.states[player];
    if (this.snakes[player].crashed) return;
    this.snakes[player].cells = cells;
    state.owed = Math.max(0, state.owed - 1);
    const taken = view.items.find(({ cell }) => same(cell, cells[0]));
    view.items = view.items.filter((item) => item !== taken);
    if (taken) this.take(taken, player);
    const meal = view.food.find(({ cell }) => same(cell, cells[0]));
    if (!meal) return;
    view.food = view.food.filter((item) => item !== meal);
    this.snakes[player].score += meal.value;
    state.eaten++;
    state.fed = true;
    if (this.mode === "chase") state.owed += meal.value;
    if (this.mode === "duel") this.returns.push(view.time + 10 * PERIOD[this.speed]);
  }

  take({ kind, value }, player) {
    if (kind === "bonus") this.snakes[player].score += value;
  }

  flip(player) {
    const [snake, state] = [this.snakes[player], this.states[player]];
    const [head, neck] = snake.cells.reverse();
    const ways = [..."URDL"];
    const ahead = ways.findIndex((way) => same(this.ahead(neck, way), head));
    const bodies = this.snakes.flatMap(({ cells }) => cells);
    const isOpen = (cell) => !this.isWall(cell) && !among(bodies, cell);
    state.queue = [];
    state.facing = ways[ahead];
    snake.heading = [0, 1, 3].map((turn) => ways[(ahead + turn) % 4])
      .find((way) => isOpen(this.ahead(head, way))) ?? ways[ahead];
  }

  drainBonuses() {
    const { view } = this;
    for (const item of view.items.filter(({ kind }) => kind === "bonus")) {
      item.value = 9 - Math.floor((view.time - this.births.get(item)) / (3 * PERIOD[this.speed]));
    }
    view.items = view.items.filter(({ kind, value }) => kind !== "bonus" || value > 0);
  }

  adoptBonus() {
    const { items, time } = this.view;
    const cell = this.game.snapshot().items.findLast(({ kind }) => kind === "bonus")?.cell;
    assert(cell && this.isFree(cell), "a golden food must land on a free cell");
    items.push({ kind: "bonus", cell, value: 9 });
    this.births.set(items.at(-1), time);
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
    this.monsterDue = this.game.world.movers[0].timer.due;
    const period = this.monsterDue - time;
    const [least, most] = [180, 520].map((ms) => Math.round(ms * CHASE_FACTOR[this.speed]));
    assert(period >= least && period <= most, `the monster's period is ${period}`);
  }

  period({ owed, level, fed }, factor = 1) {
    if (this.mode === "chase") return Math.round((owed ? 300 : 200) * CHASE_FACTOR[this.speed]);
    const rushed = this.twists.includes("rush") ? Math.min(this.total(), 30) : 0;
    const rest = fed && this.twists.includes("flip") ? 4 : 1;
    return Math.round(PERIOD[this.speed] * (75 - rushed) / 75 * rest * factor * LEVELS[level]);
  }

  isWon() {
    if (this.mode === "chase") return this.view.food.length === 0 && this.states[0].owed === 0;
    const { width, height, blocks = [], portals = [] } = this.view;
    const filled = [...this.snakes.flatMap(({ cells }) => cells), ...blocks, ...portals];
    return this.game.setup.players === 1 && new Set(filled.map(String)).size === width * height;
  }

  isWall([row, column]) {
    const { width, height, blocks = [] } = this.view;
    return row < 0 || row >= height || column < 0 || column >= width ||
      among(blocks, [row, column]);
  }

  takenCells() {
    const { blocks = [], portals = [] } = this.view;
    const bodies = this.snakes.flatMap(({ cells }) => cells);
    const golden = this.view.items.map(({ cell }) => cell);
    return [...bodies, ...this.foodCells(), ...golden, ...blocks, ...portals];
  }

  isFree = (cell) => !this.isWall(cell) && !among(this.takenCells(), cell);
  freeCells = () => this.view.width * this.view.height - this.takenCells().length;
  foodCells = () => this.view.food.map(({ cell }) => cell);
  total = () => this.states.reduce((sum, { eaten }) => sum + eaten, 0);
}
