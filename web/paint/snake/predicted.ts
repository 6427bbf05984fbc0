import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { at, type Pen, type Point } from "../shapes.ts";
import { paintStretch, type Rib } from "./body.ts";
import { createCreature, type Creature } from "./creature.ts";
import { pointOn } from "./pose.ts";
import { POINTS_A_CELL, type Spine, Swerve } from "./swerve.ts";

/** A head may get this many cells ahead of its pace, or behind, as it brakes and sets off. */
const LEEWAY = 0.3;
/** No correction reaches further back than this many cells. */
const COMPARED = 8;
/** How far a head or a segment can reach from its middle, in cells. */
const GIRTH_AT_MOST = 1.4;
/** Along a shifted body, the distance over which its direction is measured. */
const NEARBY = 0.2;

/** A snake as it was on the last frame. */
interface Seen {
  now: number;
  moves: number;
  /** How many cells its head has come. */
  travelled: number;
  cells: number[];
  spine: Spine;
}

/** A snake whose past can change. When it does, it swerves over to its true place. */
export class PredictedCreature implements Creature {
  private creature: Creature;
  private swerve?: Swerve;
  private seen?: Seen;
  /** The segments that are out of their cells, by cell, from the tail on. */
  private loose = new Map<number, number>();

  constructor(private readonly scene: Scene, readonly player: Player, private readonly skin: Skin) {
    this.creature = createCreature(scene, player, skin);
  }

  get pose(): Creature["pose"] {
    return this.creature.pose;
  }

  /** Where the head shows. */
  get place(): Point | undefined {
    return this.seen?.spine.points[0];
  }

  readonly head: Creature["head"] = {
    update: (hasJustEaten) => this.creature.head.update(hasJustEaten),
    paintRim: (pen) => this.withHeadShifted(pen, () => this.creature.head.paintRim(pen)),
    paintFace: (pen) => {
      for (const back of this.loose.values()) {
        paintStretch(pen, this.skin, this.stretchOf(back), (anywhere) => anywhere);
      }
      this.withHeadShifted(pen, () => this.creature.head.paintFace(pen));
    },
  };

  update(): void {
    const { scene, player, seen } = this;
    const { moves, snake, timer } = player;
    const hasOtherPath = !!seen && !player.out && this.hasLeftPath(seen);
    if (hasOtherPath) this.creature = createCreature(scene, player, this.skin);
    this.creature.update();
    this.seen = undefined;
    if (player.out) return;

    const travelled = moves + this.pose.head;
    if (seen && !scene.events.some((event) => event.type === "reversed")) {
      const step = (scene.now - seen.now) / (timer.due - timer.since);
      const gain = travelled - seen.travelled;
      if (hasOtherPath || gain < -LEEWAY || gain > step + LEEWAY) {
        this.swerve = undefined;
        this.swerve = new Swerve(seen.spine, this.spine(), step, scene.now);
      }
    }
    if (!this.swerve?.update(scene.now)) this.swerve = undefined;
    const cells = snake.cells().slice(0, COMPARED);
    this.seen = { now: scene.now, moves, travelled, cells, spine: this.spine() };
    this.markLoose(this.seen.spine);
  }

  /** A loose segment, in the board's own coordinates. */
  stretchOf(back: number): ReturnType<Creature["stretchOf"]> {
    const stretch = this.creature.stretchOf(back);
    const rib = (t: number): Rib => {
      const [[x, y], [toX, toY]] = [t - NEARBY, t + NEARBY].map((t) => this.pointOf(back, t));
      return [...this.pointOf(back, t), Math.atan2(toY - y, toX - x), stretch.rib(t)[3]];
    };
    return { ...stretch, rib };
  }

  paintCell(pen: Pen, cell: number): void {
    if (!this.loose.has(cell)) this.creature.paintCell(pen, cell);
  }

  private hasLeftPath({ moves, cells }: Seen): boolean {
    const { snake } = this.player;
    const made = this.player.moves - moves;
    return made < 0 ||
      cells.some((cell, back) => back + made < snake.length && snake.at(back + made) !== cell);
  }

  /** Where the snake shows, with any swerve. */
  private spine(): Spine {
    const { head, tip } = this.pose;
    const points = Array.from({ length: (head - tip) * POINTS_A_CELL + 2 }, (_, n) => {
      const place = Math.max(tip, head - n / POINTS_A_CELL);
      const back = Math.max(0, Math.ceil(-place));
      return this.pointOf(back, place + back);
    });
    return { angle: this.pose.headPlaces()[0][2] + (this.swerve?.turn ?? 0), points };
  }

  private pointOf(back: number, t: number): Point {
    const [middleX, middleY] = this.scene.centre(this.player.snake.at(back));
    const [x, y] = pointOn(this.pose.bend(back), t);
    const [right, down] = this.swerve?.shift(this.pose.head + back - t) ?? [0, 0];
    return [middleX - 0.5 + x + right, middleY - 0.5 + y + down];
  }

  private markLoose({ points }: Spine): void {
    const { scene, swerve, player: { snake } } = this;
    this.loose.clear();
    if (!swerve) return;
    scene.busy = true;
    const last = Math.min(Math.ceil(swerve.reach), snake.length - Number(snake.trail === 0));
    for (let back = last; back >= 0; back--) {
      this.loose.set(snake.at(back), back);
      scene.marks.cell(snake.at(back));
    }
    for (const point of points.slice(0, (last + 2) * POINTS_A_CELL)) {
      scene.marks.box(...point, GIRTH_AT_MOST);
    }
  }

  private withHeadShifted(pen: Pen, paint: () => void): void {
    const { swerve, pose } = this;
    if (!swerve) return paint();
    const [[x, y], [right, down]] = [pose.headPlaces()[0], swerve.shift(0)];
    at(pen, x + right, y + down, swerve.turn, 1, () => {
      pen.translate(-x, -y);
      paint();
    });
  }
}
