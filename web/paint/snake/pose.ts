import { COLUMN_STEP, NONE, ROW_STEP } from "../../../core/base/grid.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { Player } from "../../../core/state/player.ts";
import { angleOf, clamp, TURN } from "../shapes.ts";

/** The stretch of a snake inside one cell: the angle it enters at, and how far it turns there. */
export interface Bend {
  angle: number;
  turn: number;
}

/** How quickly the head swings round to a new turn, and how long a single step takes to show. */
const SWING_MS = 28;
const STEP_MS = 110;

/**
 * Where a snake is drawn between two moves.
 *
 * Places along the snake are measured in cells: the head's cell runs from 0, the edge it came in
 * by, to 1, the edge it will leave by, and segment `i` runs from `-i` to `1 - i`. The drawn head is
 * always inside the cell that the engine has it in. So for as long as it looks as if it can still
 * turn there, it can: a glide that trailed the engine would make good turns come too late.
 */
export class Pose {
  head = 0.5;
  tip = 0;
  /** A snake of one cell starts as a small head on a curled tail. This runs to 0 as it sets off. */
  coiled = 0;
  /** How much of its present move has passed. */
  progress = 0;
  /** True while it is still easing toward where it should be. */
  easing = false;
  /** The cell that the next move leads to. */
  ahead = NONE;
  /** The turn that it is about to make. The head takes a moment to swing round to it. */
  intent = 0;
  /** The move on which its ends last changed places. */
  reversedOn = NONE;
  #turn = 0;
  #braking = 0;
  #moves: number;
  /** Its player's beats at the last move. Any more, and a wall is holding it up. */
  #beats: number;
  #movedAt = -Infinity;
  #now = -Infinity;

  constructor(private readonly game: Engine, private readonly player: Player) {
    this.#moves = player.moves;
    this.#beats = player.beats;
  }

  update(now: number, stepping: boolean): void {
    const { player, game: { world, fraction, status } } = this;
    const { snake, timer, moves, beats } = player;
    if (moves !== this.#moves) {
      this.#moves = moves;
      this.#beats = beats;
      this.#movedAt = now;
      this.#turn = this.#braking = 0;
    }
    const heading = this.leavingHeading();
    this.ahead = world.board.next(snake.head, heading);
    const blocked = !!player.crash || player.steering.upcoming === NONE ||
      world.board.stops(this.ahead) ||
      (world.rules.bodiesKill && world.board.occupancy.has(this.ahead) &&
        this.ahead !== snake.tail);
    const turn = this.intent = turnBetween(this.#enteringHeading(0, heading), heading);
    const ease = 1 - Math.exp(-Math.max(now - this.#now, 8) / SWING_MS);
    this.#now = now;
    this.#turn += (turn - this.#turn) * ease;
    this.#braking += (+blocked - this.#braking) * ease;

    // At rest the head sits in the middle of its cell.
    const rests = stepping || status === "won";
    const settled = clamp((now - this.#movedAt) / STEP_MS);
    const passed = (world.time + fraction - timer.since) / (timer.due - timer.since);
    this.progress = rests ? (stepping ? settled - 0.5 : settled / 2) : clamp(passed);
    // So it does before its first move, after a reversal, and against a wall that does not kill.
    const setsOff = moves === 0 || (!player.crash && beats > this.#beats) ||
      this.reversedOn === moves;
    const free = !setsOff ? this.progress : rests ? 0.5 : 0.5 + this.progress / 2;
    // It slows before an obstacle, so that its nose touches just as the crash comes.
    this.head = free - this.#braking * Math.max(0, free - 0.5);
    this.coiled = moves === 0 && snake.length === 1 ? clamp(2 - 2 * this.head) : 0;
    const tailWaits = player.grew || setsOff || snake.trail === 0;
    this.tip = (tailWaits ? 1 : Math.max(0, this.progress)) - snake.length;
    this.easing = Math.abs(turn - this.#turn) + Math.abs(+blocked - this.#braking) > 0.01 ||
      (rests && settled < 1);
  }

  bend(index: number): Bend {
    const { snake } = this.player;
    const leaving = index === 0
      ? this.leavingHeading()
      : this.game.world.board.headingBetween(snake.at(index), snake.at(index - 1));
    const entering = this.#enteringHeading(index, leaving);
    return { angle: angleOf(entering), turn: index ? turnBetween(entering, leaving) : this.#turn };
  }

  /**
   * Every place that the head shows at. Over a joined edge or through a portal there are two: it
   * slides out of one cell as it slides into the other.
   */
  headPlaces(): [x: number, y: number, angle: number][] {
    const { snake } = this.player;
    const { board } = this.game.world;
    const index = this.head < 0 ? 1 : 0;
    const t = this.head + index;
    const bend = this.bend(index);
    const [x, y] = pointOn(bend, t);
    // Most of the swing comes at once, so that a turn shows however early it is made.
    const swung = index ? t : this.player.crash ? 1 : 0.5 + t / 2;
    const angle = bend.angle + bend.turn * swung;
    const cell = snake.at(index);
    const places: [number, number, number][] = [
      [board.column(cell) + x, board.row(cell) + y, angle],
    ];
    const leaving = index ? this.#enteringHeading(0, 0) : this.leavingHeading();
    const side = t > 0.5 ? leaving : this.#enteringHeading(index, leaving) ^ 2;
    const beyond = board.next(cell, side);
    if (t !== 0.5 && beyond !== NONE && beyond !== board.neighbour(cell, side)) {
      const column = board.column(beyond) - COLUMN_STEP[side];
      places.push([column + x, board.row(beyond) - ROW_STEP[side] + y, angle]);
    }
    return places;
  }

  leavingHeading(): number {
    const { steering, crash } = this.player;
    const heading = crash ? steering.heading : steering.upcoming;
    return heading === NONE ? this.#enteringHeading(0, 1) : heading;
  }

  /** The cell that a snake started in has no way in, so it counts as entered `otherwise`. */
  #enteringHeading(index: number, otherwise: number): number {
    const { snake } = this.player;
    if (index + 1 >= snake.length + snake.trail) return otherwise;
    return this.game.world.board.headingBetween(snake.at(index + 1), snake.at(index));
  }
}

/** The point at `t` on the curve from the middle of the edge it enters by to the one it leaves by. */
export function pointOn({ angle, turn }: Bend, t: number): [x: number, y: number] {
  const toCome = (1 - t) ** 2 / 2;
  const gone = t * t / 2;
  return [
    0.5 - Math.cos(angle) * toCome + Math.cos(angle + turn) * gone,
    0.5 - Math.sin(angle) * toCome + Math.sin(angle + turn) * gone,
  ];
}

function turnBetween(from: number, to: number): number {
  return ((to - from + 5) % 4 - 1) * TURN / 4;
}
