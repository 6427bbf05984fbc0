import type { Engine, Player } from "../../core/internal.ts";
import { paintFace } from "./face.ts";
import type { Skin } from "./palette.ts";
import { type Bend, pointOn, Pose } from "./pose.ts";
import { type Mark, markAll, markAround, type Pen } from "./scene.ts";
import { at, clamp, line, oval } from "./shapes.ts";

const GIRTH = 0.37;
const RIM = 0.055;
const TAPER_CELLS = 3;
/** A swallowed food runs this far down the body, at this many cells a move, as it fades. */
const SWALLOW_CELLS = 10;
const SWALLOW_PACE = 1.7;
const SAMPLES = 8;

/** One snake as an animal. Only its two ends and a swallow change, however long it is. */
export class Creature {
  readonly pose: Pose;
  /** For each cell, the number of the move that last entered it: a segment is found in one look. */
  private readonly enteredOn: Int32Array;
  private moves: number;
  private score: number;
  /** The moves on which it lately ate. */
  private meals: number[] = [];
  private places: ReturnType<Pose["headPlaces"]> = [];

  constructor(readonly game: Engine, readonly player: Player, private readonly skin: Skin) {
    this.pose = new Pose(game, player);
    this.enteredOn = new Int32Array(game.world.board.size);
    this.moves = player.moves;
    this.score = player.score;
    this.noteSegments(player.snake.length);
  }

  update(now: number, stepping: boolean, mark: Mark): void {
    const { board } = this.game.world;
    const { snake, moves, score } = this.player;
    const made = moves - this.moves;
    // The ring remembers only two cells behind the tail, so a longer leap repaints everything.
    if (made > 2) markAll(board, mark);
    this.noteSegments(Math.min(made, snake.length));
    if (score > this.score) this.meals.push(moves);
    this.moves = moves;
    this.score = score;
    this.pose.update(now, stepping);

    const markSegments = (from: number, to: number) => {
      const last = Math.min(to, snake.length + Math.min(made, 1));
      for (let index = Math.max(0, from); index <= last; index++) mark(snake.at(index));
    };
    markSegments(0, 2);
    markSegments(snake.length - TAPER_CELLS - 1, Infinity);
    this.meals = this.meals.filter((meal) => this.swallowed(meal) < SWALLOW_CELLS);
    for (const meal of this.meals) {
      const index = Math.round(this.swallowed(meal));
      markSegments(index - 2, index + 2);
    }
    this.places = this.pose.headPlaces();
    for (const [x, y] of this.places) markAround(board, x, y, mark);
  }

  paintCell(pen: Pen, cell: number): void {
    const { snake, moves } = this.player;
    // The tip trails through the cell that the tail has left, which the head may be entering.
    if (snake.at(snake.length) === cell) this.paintSegment(pen, snake.length);
    const index = moves - this.enteredOn[cell];
    if (index < snake.length && snake.at(index) === cell) this.paintSegment(pen, index);
  }

  paintHead(pen: Pen, calm: boolean): void {
    const { player, pose, game: { world } } = this;
    const foodAhead = !world.board.stops(pose.ahead) && world.food.has(pose.ahead);
    const chewing = this.meals.includes(player.moves) ? 1 - pose.progress * 2.5 : 0;
    const mood = {
      dazed: player.crash !== null,
      gape: clamp(foodAhead ? 0.35 + pose.progress : chewing),
      tongue: calm || foodAhead ? 0 : clamp(Math.sin(world.time / 330 + 2) * 6 - 5),
    };
    for (const [x, y, angle] of this.places) {
      at(pen, x, y, angle, 1, () => paintFace(pen, this.skin, mood));
    }
  }

  private noteSegments(oldest: number): void {
    const { snake, moves } = this.player;
    for (let index = Math.min(oldest, snake.length - 1); index >= 0; index--) {
      this.enteredOn[snake.at(index)] = moves - index;
    }
  }

  /** How many cells behind the head a meal has travelled. */
  private swallowed(meal: number): number {
    return (this.player.moves - meal + this.pose.progress) * SWALLOW_PACE;
  }

  private radius(place: number): number {
    const { head, tip } = this.pose;
    const fromTip = place - tip;
    const taper = clamp(fromTip / Math.min(TAPER_CELLS, this.player.snake.length));
    const cap = Math.sqrt(1 - (1 - clamp(fromTip / 0.16)) ** 2);
    let swell = 0;
    for (const meal of this.meals) {
      const travelled = this.swallowed(meal);
      const near = clamp(1 - (head - travelled - place) ** 2) ** 2;
      swell = Math.max(swell, near * clamp(2.5 * (1 - travelled / SWALLOW_CELLS)));
    }
    return (GIRTH + swell * (0.5 - GIRTH)) * (1 - 0.68 * (1 - taper) ** 1.6) * cap;
  }

  private paintSegment(pen: Pen, index: number): void {
    const { pose, skin } = this;
    const from = Math.max(0, pose.tip + index);
    const to = Math.min(1, pose.head + index);
    if (from >= to) return;
    const bend = pose.bend(index);
    const radius = (t: number) => this.radius(t - index);
    // Samples crowd toward the tip, where the outline curves fastest.
    const crowd = pose.tip + index > -0.2 ? 2 : 1;
    const samples = Array.from(
      { length: SAMPLES + 1 },
      (_, step) => from + (to - from) * (step / SAMPLES) ** crowd,
    );
    fillTube(pen, skin.rim, bend, samples, radius);
    if (skin.pattern === "none") return;
    fillTube(pen, skin.body, bend, samples, (t) => Math.max(0, radius(t) - RIM));

    for (const t of [0.25, 0.75]) {
      if (t < from + 0.15 || t > to) continue;
      const r = radius(t) - RIM;
      at(pen, ...pointOn(bend, t), bend.angle + bend.turn * t, 1, () => {
        if (skin.pattern === "stripes") line(pen, skin.marks, 0.13, 0, 0.03 - r, 0, r - 0.03);
        else oval(pen, skin.marks, 0, (t - 0.5) * r * 1.3, r * (t < 0.5 ? 0.34 : 0.26));
      });
    }
  }
}

/** Fills the band that follows a bend: out along one side of it, and back along the other. */
function fillTube(
  pen: Pen,
  colour: string,
  bend: Bend,
  samples: number[],
  radius: (t: number) => number,
): void {
  const trace = (t: number, side: number) => {
    const [x, y] = pointOn(bend, t);
    const angle = bend.angle + bend.turn * t;
    const offset = radius(t) * side;
    pen.lineTo(clamp(x - Math.sin(angle) * offset), clamp(y + Math.cos(angle) * offset));
  };
  pen.fillStyle = colour;
  pen.beginPath();
  for (const t of samples) trace(t, 1);
  for (let i = samples.length - 1; i >= 0; i--) trace(samples[i], -1);
  pen.fill();
}
