import { NONE } from "../../../core/base/grid.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { clamp, type Pen } from "../shapes.ts";
import { GIRTH, paintStretch, taper } from "./body.ts";
import { Head } from "./head.ts";
import { pointOn, Pose } from "./pose.ts";

const TAPER_CELLS = 3;
/** A swallowed food runs this far down the body, at this many cells a move, as it fades. */
const SWALLOW_CELLS = 10;
const SWALLOW_PACE = 1.7;
const SWALLOW_SWELL = 0.11;

/** One snake as an animal. Only its two ends and a swallow change, however long it is. */
export class Creature {
  private readonly pose: Pose;
  readonly head: Head;
  /** For each cell, the number of the move that last entered it: a segment is found in one look. */
  private readonly enteredOn: Int32Array;
  /** The snake as it was on the last frame. */
  private seen = { moves: 0, length: 0, head: NONE };
  /** The moves on which it lately ate. */
  private meals: number[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly player: Player,
    private readonly skin: Skin,
  ) {
    this.pose = new Pose(scene.view.game, player);
    this.head = new Head(scene, player, skin, this.pose);
    this.enteredOn = new Int32Array(scene.world.board.size);
  }

  update(): void {
    const { scene, pose, seen, player: { snake, moves, index, out } } = this;
    const { marks } = scene;
    const { length } = snake;
    for (const event of scene.events) {
      if (!("player" in event) || event.player !== index) continue;
      this.head.notice(event);
      if (event.type === "ate" && !scene.look.calm) this.meals.push(moves);
      if (event.type !== "reversed") continue;
      pose.reversedOn = moves;
      seen.head = NONE;
      this.meals = [];
    }

    // The ring remembers two cells behind the tail. Anything but a short crawl repaints everything.
    const made = moves - seen.moves;
    const crawled = made >= 0 && made <= 2 && length >= seen.length && snake.at(made) === seen.head;
    if (!crawled) marks.all();
    for (let back = (crawled ? made : length) - 1; back >= 0; back--) {
      this.enteredOn[snake.at(back)] = moves - back;
    }
    this.seen = { moves, length, head: snake.head };
    if (out) return this.head.hide();

    pose.update(scene.now, !!scene.view.stepping);
    scene.busy ||= pose.easing;
    this.head.update();
    const markSegments = (from: number, to: number) => {
      const last = Math.min(to, length + snake.trail - 1, length + Math.min(made, 1));
      for (let back = Math.max(0, from); back <= last; back++) marks.cell(snake.at(back));
    };
    markSegments(0, Math.min(made, 2));
    markSegments(length - TAPER_CELLS, Infinity);
    this.meals = this.meals.filter((meal) => this.swallowed(meal) < SWALLOW_CELLS);
    for (const meal of this.meals) {
      const back = Math.round(this.swallowed(meal));
      markSegments(back - 2, back + 2);
    }
  }

  paintCell(pen: Pen, cell: number): void {
    const { snake, moves, out } = this.player;
    if (out) return;
    // The tip trails through the cell that the tail has left, which the head may be entering.
    if (snake.at(snake.length) === cell) this.paintSegment(pen, snake.length);
    const newest = moves - this.enteredOn[cell];
    // Only where snakes cross can an older segment lie under the newest.
    const oldest = this.scene.world.board.crossings.includes(cell) ? Infinity : newest;
    for (let back = Math.min(oldest, snake.length - 1); back >= Math.max(0, newest); back--) {
      if (snake.at(back) === cell) this.paintSegment(pen, back);
    }
  }

  /** How many cells behind the head a meal has travelled. */
  private swallowed(meal: number): number {
    return (this.player.moves - meal + this.pose.progress) * SWALLOW_PACE;
  }

  private radius(place: number): number {
    const { head, tip } = this.pose;
    let swell = 0;
    for (const meal of this.meals) {
      const travelled = this.swallowed(meal);
      const near = clamp(1 - (head - travelled - place) ** 2) ** 2;
      swell = Math.max(swell, near * clamp(2.5 * (1 - travelled / SWALLOW_CELLS)));
    }
    const share = taper(place - tip, Math.min(TAPER_CELLS, this.player.snake.length + 0.4));
    return (GIRTH + swell * SWALLOW_SWELL) * share * (1 - this.head.coiled);
  }

  private paintSegment(pen: Pen, back: number): void {
    const { pose } = this;
    const from = Math.max(0, pose.tip + back);
    const to = Math.min(1, pose.head + back);
    if (from >= to) return;
    const bend = pose.bend(back);
    paintStretch(pen, this.skin, {
      from,
      to,
      rib: (t) => [...pointOn(bend, t), bend.angle + bend.turn * t, this.radius(t - back)],
      upright: this.scene.upright,
      serial: this.player.moves - back,
    });
  }
}
