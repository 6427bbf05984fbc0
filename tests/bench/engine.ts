// The engine's speed and memory. Run with --v8-flags=--expose-gc.
import { Random } from "../../core/base/random.ts";
import { createGame, SnakeGame } from "../../core/mod.ts";
import { bareWorld, dropAndTake } from "../core/support/bare_world.ts";
import { chaseWinRate, reckless, wary } from "../core/support/players.ts";
import { cloning } from "./cloning.ts";
import { measureMoves, memoryInUse, MILLION, race, ratio, unshared } from "./measure.ts";
import type { Row } from "./row.ts";
import { stepping } from "./stepping.ts";

export default async function (): Promise<Row[]> {
  return [
    againstLinkedList(20),
    againstLinkedList(100),
    ...await stepping(),
    ...cloning(),
    ...memoryOverMoves(),
    ...longAgainstShort(),
    ...[20, 100].map(fullAgainstEmpty),
    hugeBoard(),
    chaseWins("heads for the nearest food", reckless, 0.19),
    chaseWins("also keeps 4 cells from the monster", wary, 0.84),
  ];
}

/** The usual answer to the problem, written with care: numbers as cells, and O(1) a move. */
class LinkedSnakeGame {
  head = { cell: 0, next: null };
  tail = this.head;
  body = new Set([0]);
  row = 0;
  column = 0;
  score = 0;

  constructor(width, height, food) {
    this.width = width;
    this.height = height;
    this.food = [...food.map(([row, column]) => row * width + column), -1];
  }

  move(direction) {
    if (this.score < 0) return -1;
    if (direction === "U") this.row--;
    else if (direction === "R") this.column++;
    else if (direction === "D") this.row++;
    else this.column--;
    const { row, column, body } = this;
    if (row < 0 || row >= this.height || column < 0 || column >= this.width) return this.score = -1;
    const cell = row * this.width + column;
    this.head = this.head.next = { cell, next: null };
    if (cell === this.food[this.score]) this.score++;
    else {
      body.delete(this.tail.cell);
      this.tail = this.tail.next;
    }
    if (body.has(cell)) return this.score = -1;
    body.add(cell);
    return this.score;
  }
}

/** A closed tour of an even board from [0, 0]: along each row in turn, then up the first column. */
function tour(side) {
  const rows = Array.from({ length: side }, (_, row) => (row % 2 ? "L" : "R").repeat(side - 2));
  const moves = [..."R" + rows.join("D") + "L" + "U".repeat(side - 1)];
  let [row, column] = [0, 0];
  const cells = moves.map((move) => [
    row += Number(move === "D") - Number(move === "U"),
    column += Number(move === "R") - Number(move === "L"),
  ]);
  return { moves, cells };
}

// Each of these grows a snake to `length`, and returns a function that drives it on round the tour.

function tourOfClass(Class, side, length) {
  const { moves, cells } = tour(side);
  const game = new Class(side, side, cells.slice(0, length - 1));
  const loop = unshared(driveRound);
  let place = 0;
  const drive = (count) => {
    const score = loop(game, moves, place, count);
    place = (place + count) % moves.length;
    if (score !== length - 1) throw new Error(`the snake scored ${score}`);
  };
  drive(length);
  return drive;
}

function driveRound(game, moves, at, count) {
  let score = 0;
  for (let move = 0; move < count; move++) {
    score = game.move(moves[at]);
    if (++at === moves.length) at = 0;
  }
  return score;
}

function tourOfGame(side, length) {
  const { moves, cells } = tour(side);
  const food = cells.slice(0, length - 1).map((cell) => ({ cell }));
  const game = createGame({
    mode: "classic",
    seed: 1,
    width: side,
    height: side,
    layout: { food },
  });
  let at = 0;
  const drive = (count) => {
    for (let move = 0; move < count; move++) {
      game.steer(0, moves[at]);
      game.step();
      if (++at === moves.length) at = 0;
    }
    if (game.status !== "playing") throw new Error(`the game is ${game.status}`);
  };
  drive(length);
  return drive;
}

const perMove = (bytes) => `${(bytes / MILLION).toFixed(1)} bytes a move`;

function atMostTwice(what, [hard, easy]): Row {
  return { what, measured: ratio(hard, easy), target: "at most 2×", met: hard <= 2 * easy };
}

function againstLinkedList(side): Row {
  const runners = [LinkedSnakeGame, SnakeGame].map((it) => tourOfClass(it, side, side * side / 2));
  const [linked, ours] = race(20_000, ...runners);
  return {
    what: `A linked list with a hash set against SnakeGame.move, half of ${side}×${side} covered`,
    measured: ratio(linked, ours),
    target: "at least 4×, aiming for 10×",
    met: linked >= 4 * ours,
  };
}

function longAgainstShort(): Row[] {
  const tours = {
    SnakeGame: (length) => tourOfClass(SnakeGame, 400, length),
    createGame: (length) => tourOfGame(400, length),
  };
  return Object.entries(tours).map(([name, grown]) =>
    atMostTwice(
      `${name}: a move at length 100,000 against length 10`,
      race(20_000, grown(100_000), grown(10)),
    )
  );
}

function fullAgainstEmpty(side): Row {
  const runners = [0.99, 0.01].map((share) => {
    const world = bareWorld(side, side);
    const { board } = world;
    const random = new Random(1);
    const taken = new Set();
    while (taken.size < board.size * share) taken.add(random.below(board.size));
    for (const cell of taken) board.occupancy.add(cell);
    return (count) => {
      for (let meal = 0; meal < count; meal++) dropAndTake(world);
    };
  });
  return atMostTwice(
    `Placing food on ${side}×${side}, 99% full against 1%`,
    race(1000, ...runners),
  );
}

function memoryOverMoves(): Row[] {
  const baseline = measureMoves(tourOfClass(LinkedSnakeGame, 20, 200));
  const drives = { SnakeGame: tourOfClass(SnakeGame, 20, 200), createGame: tourOfGame(20, 200) };
  return Object.entries(drives).map(([name, drive]) => {
    const { grown, allocated } = measureMoves(drive);
    return {
      what: `${name}: the heap over a million moves at length 200`,
      measured: `grew ${(grown / 1000).toFixed(1)} KB; allocated ${perMove(allocated)} ` +
        `against ${perMove(baseline.allocated)} for the linked list`,
      // The count of allocated bytes is out by up to a 256 KB page.
      target: "none, as far as the gauges resolve: under 10 KB, and under 1 byte a move",
      met: grown < 10_000 && allocated < MILLION,
    };
  });
}

function hugeBoard(): Row {
  const before = memoryInUse();
  const game = new SnakeGame(10_000, 10_000, []);
  const after = memoryInUse();
  game.move("R"); // keeps it alive until it has been measured
  const megabytes = (after.heapUsed + after.external - before.heapUsed - before.external) / MILLION;
  return {
    what: "Memory for a 10,000×10,000 SnakeGame",
    measured: `${megabytes.toFixed(1)} MB (a byte a cell would be 100 MB)`,
    target: "under 20 MB",
    met: megabytes < 20,
  };
}

function chaseWins(how, choose, expected): Row {
  const rate = chaseWinRate(choose, 200);
  return {
    what: `Chase: wins in 200 games by a player that ${how}`,
    measured: `${(rate * 100).toFixed(1)}%`,
    target: `within 10 points of ${expected * 100}%`,
    met: Math.abs(rate - expected) <= 0.1,
  };
}
