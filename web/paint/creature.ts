import type { Engine } from "../../core/game/engine.ts";
import type { Player } from "../../core/state/player.ts";
import { HEAD_LENGTH, HEAD_WIDTH, type Mood, paintFace, TONGUE_LENGTH } from "./face.ts";
import type { Marks } from "./marks.ts";
import type { Skin } from "./palette.ts";
import { pointOn, Pose } from "./pose.ts";
import type { Pen } from "./scene.ts";
import { at, clamp, line, oval } from "./shapes.ts";

const GIRTH = 0.37;
const RIM = 0.055;
const TAPER_CELLS = 3;
/** A swallowed food runs this far down the body, at this many cells a move, as it fades. */
const SWALLOW_CELLS = 10;
const SWALLOW_PACE = 1.7;
const RIBS = 8;

/** One snake as an animal. Only its two ends and a swallow change, however long it is. */
export class Creature {
  readonly pose: Pose;
  /** For each cell, the number of the move that last entered it: a segment is found in one look. */
  private readonly enteredOn: Int32Array;
  private moves: number;
  private score: number;
  /** The moves on which it lately ate. */
  private meals: number[] = [];
  private mood!: Mood;
  private places: ReturnType<Pose["headPlaces"]> = [];

  constructor(
    readonly game: Engine,
    readonly player: Player,
    private readonly skin: Skin,
    private readonly calm: boolean,
  ) {
    this.pose = new Pose(game, player);
    this.enteredOn = new Int32Array(game.world.board.size);
    this.moves = player.moves;
    this.score = player.score;
    this.noteSegments(player.snake.length);
  }

  update(now: number, stepping: boolean, marks: Marks): void {
    const { snake, moves, score } = this.player;
    const made = moves - this.moves;
    // The ring remembers only two cells behind the tail, so a longer leap repaints everything.
    if (made > 2) marks.all();
    this.noteSegments(Math.min(made, snake.length));
    if (score > this.score) this.meals.push(moves);
    this.moves = moves;
    this.score = score;
    this.pose.update(now, stepping);

    const markSegments = (from: number, to: number) => {
      const last = Math.min(to, snake.length + Math.min(made, 1));
      for (let index = Math.max(0, from); index <= last; index++) marks.cell(snake.at(index));
    };
    markSegments(0, Math.min(made, 2));
    markSegments(snake.length - TAPER_CELLS, Infinity);
    this.meals = this.meals.filter((meal) => this.swallowed(meal) < SWALLOW_CELLS);
    for (const meal of this.meals) {
      const index = Math.round(this.swallowed(meal));
      markSegments(index - 2, index + 2);
    }
    this.places = this.pose.headPlaces();
    this.mood = this.feel();
    const reach = HEAD_LENGTH + this.mood.tongue * TONGUE_LENGTH;
    for (const [x, y, angle] of this.places) {
      const extent = (along: number, across: number) =>
        Math.hypot(along * reach, across * HEAD_WIDTH) + Math.abs(along * across) * 0.3;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      marks.box(x, y, extent(cos, sin), extent(sin, cos));
    }
  }

  paintCell(pen: Pen, cell: number): void {
    const { snake, moves } = this.player;
    // The tip trails through the cell that the tail has left, which the head may be entering.
    if (snake.at(snake.length) === cell) this.paintSegment(pen, snake.length);
    const index = moves - this.enteredOn[cell];
    if (index < snake.length && snake.at(index) === cell) this.paintSegment(pen, index);
  }

  paintHead(pen: Pen): void {
    for (const [x, y, angle] of this.places) {
      at(pen, x, y, angle, 1, () => paintFace(pen, this.skin, this.mood));
    }
  }

  private feel(): Mood {
    const { player, pose, game: { world } } = this;
    const dazed = player.crash !== null;
    const foodAhead = !world.board.stops(pose.ahead) && !!world.items.at(pose.ahead);
    const chewing = this.meals.includes(player.moves) ? 1 - pose.progress * 2.5 : 0;
    const flick = clamp(Math.sin(world.time / 330 + 2) * 6 - 5);
    return {
      dazed,
      gape: dazed ? 0 : clamp(foodAhead ? 0.35 + pose.progress : chewing),
      tongue: dazed || foodAhead || this.calm ? 0 : flick,
    };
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
    const rib = (t: number): Rib => {
      const angle = bend.angle + bend.turn * t;
      return [...pointOn(bend, t), -Math.sin(angle), Math.cos(angle), this.radius(t - index)];
    };
    const ribs = [rib(from), rib(to)];
    // Most of a long snake is straight and even, and needs nothing between its ends.
    if (bend.turn !== 0 || ribs[0][4] !== GIRTH || ribs[1][4] !== GIRTH) {
      // Ribs crowd toward the tip, where the outline curves fastest.
      const crowd = pose.tip + index > -0.2 ? 2 : 1;
      for (let n = 1; n < RIBS; n++) {
        ribs.splice(n, 0, rib(from + (to - from) * (n / RIBS) ** crowd));
      }
    }
    fillTube(pen, skin.rim, ribs, 0);
    if (skin.pattern === "none") return;
    fillTube(pen, skin.body, ribs, RIM);

    for (const t of [0.25, 0.75]) {
      if (t < from + 0.15 || t > to) continue;
      const [x, y, sideX, sideY, radius] = rib(t);
      const r = radius - RIM;
      const aside = (by: number) => [x + sideX * by, y + sideY * by] as const;
      if (skin.pattern === "spots") {
        oval(pen, skin.marks, ...aside((t - 0.5) * r * 1.3), r * (0.38 - t / 6));
      } else line(pen, skin.marks, 0.13, ...aside(0.03 - r), ...aside(r - 0.03));
    }
  }
}

/** A place on the spine, the way to its right side, and the body's radius there. */
type Rib = [x: number, y: number, sideX: number, sideY: number, radius: number];

/** Fills the body, less `inset` on each side: out along one flank, and back along the other. */
function fillTube(pen: Pen, colour: string, ribs: Rib[], inset: number): void {
  const trace = ([x, y, sideX, sideY, radius]: Rib, flank: number) => {
    const offset = Math.max(0, radius - inset) * flank;
    pen.lineTo(clamp(x + sideX * offset), clamp(y + sideY * offset));
  };
  pen.fillStyle = colour;
  pen.beginPath();
  for (const rib of ribs) trace(rib, 1);
  for (let i = ribs.length - 1; i >= 0; i--) trace(ribs[i], -1);
  pen.fill();
}
