import { NONE } from "../../../core/base/grid.ts";
import type { GameEvent } from "../../../core/state/journal.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { angleOf, at, clamp, hump, type Pen, TURN } from "../shapes.ts";
import { paintStretch, RIM, SHADOW, SHADOW_DROP, taper } from "./body.ts";
import {
  HEAD_LENGTH,
  HEAD_WIDTH,
  type Mood,
  paintFace,
  paintRim,
  paintSkull,
  TONGUE_LENGTH,
} from "./face.ts";
import type { Pose } from "./pose.ts";

const GULP_MS = 240;
const SQUASH_MS = 420;
const NUDGE_MS = 320;
/** In cells of fewer CSS pixels than this, a head is enlarged so that it can be found. */
const SMALLEST = 15;

/** A snake's head, and how it acts: where it looks, and how it gulps, bumps and is squashed. */
export class Head {
  /** A snake of one cell starts as a small head on a curled tail. This runs to 0 as it sets off. */
  coiled = 0;
  private readonly last: Partial<Record<GameEvent["type"], number>> = {};
  private places: ReturnType<Pose["headPlaces"]> = [];
  private mood!: Mood;
  private size = 1;
  private squash = 0;

  constructor(
    private readonly scene: Scene,
    private readonly player: Player,
    private readonly skin: Skin,
    private readonly pose: Pose,
  ) {}

  /** Takes an event that is about its snake. */
  notice({ type }: GameEvent): void {
    this.last[type] = this.scene.now;
  }

  hide(): void {
    this.places = [];
  }

  update(): void {
    const { scene, pose, last, player: { snake, moves, index } } = this;
    const { nudge } = scene.view;
    const gulp = scene.motion(last.ate, GULP_MS);
    const crash = scene.motion(last.crashed, SQUASH_MS);
    this.coiled = moves === 0 && snake.length === 1 ? clamp(2 - 2 * pose.head) : 0;
    const usual = (snake.length === 1 ? 0.86 : 1) * clamp(SMALLEST / scene.cellSize, 1, 1.35);
    this.size = usual - this.coiled * 0.24 + hump(gulp) * 0.2;
    this.squash = Math.cos(crash * TURN * 1.25) * (1 - crash) * 0.36;

    const nudged = index === nudge?.player ? scene.motion(scene.last.nudged, NUDGE_MS) : 1;
    const heading = nudge?.heading ?? NONE;
    const bump = heading === NONE ? 0 : hump(nudged) * 0.14;
    const wiggle = heading === NONE ? Math.sin(nudged * TURN * 2) * (1 - nudged) * 0.6 : 0;
    this.places = pose.headPlaces().map(([x, y, angle]) => [
      x + Math.cos(angleOf(heading)) * bump,
      y + Math.sin(angleOf(heading)) * bump,
      angle + wiggle,
    ]);
    this.mood = this.feel(gulp);

    const grown = Math.max(1, this.size) * (1 + Math.abs(this.squash));
    const length = (HEAD_LENGTH + this.mood.tongue * TONGUE_LENGTH) * grown;
    const width = HEAD_WIDTH * grown;
    const margin = SHADOW_DROP + (this.skin.hat || this.coiled ? 0.3 * grown : 0);
    for (const [x, y, angle] of this.places) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const extent = (along: number, across: number) =>
        Math.hypot(along * length, across * width) + margin;
      scene.marks.box(x, y, extent(cos, sin), extent(sin, cos));
    }
  }

  paintRim(pen: Pen): void {
    const { skin, scene: { upright } } = this;
    for (const [x, y, angle] of this.places) {
      const [dropX, dropY] = [-Math.sin(upright) * SHADOW_DROP, Math.cos(upright) * SHADOW_DROP];
      if (!skin.flat) {
        this.draw(
          pen,
          x + dropX * this.size,
          y + dropY * this.size,
          angle,
          () => paintSkull(pen, SHADOW, RIM),
        );
      }
      this.draw(pen, x, y, angle, () => paintRim(pen, skin, this.mood));
      if (this.coiled) at(pen, x, y, angle, 1, () => this.paintCoil(pen, upright - angle));
    }
  }

  paintFace(pen: Pen): void {
    for (const place of this.places) {
      this.draw(pen, ...place, () => paintFace(pen, this.skin, this.mood));
    }
  }

  private draw(pen: Pen, x: number, y: number, angle: number, paint: () => void): void {
    const { coiled, size, squash } = this;
    at(pen, x, y, angle, 1, () => {
      // The nose stays where it hit, and a coiled snake's head makes room for its tail.
      pen.translate(squash * 0.3 + coiled * 0.14, coiled * -0.16);
      pen.scale(size * (1 - squash), size * (1 + squash));
      paint();
    });
  }

  private paintCoil(pen: Pen, upright: number): void {
    const { coiled } = this;
    pen.translate(-0.5, -0.5);
    paintStretch(pen, this.skin, {
      from: 0,
      to: 1,
      rib(t) {
        const angle = 4.9 - (1 - t) * 4.35 * coiled;
        const [x, y] = [0.48 + Math.cos(angle) * 0.28, 0.58 + Math.sin(angle) * 0.25];
        return [x, y, angle + TURN / 4, 0.18 * taper(t * 2, 1.5)];
      },
      upright,
      serial: 0,
    });
  }

  private feel(gulp: number): Mood {
    const { scene, pose, player: { crash, snake, index } } = this;
    const { idleTime, world: { board, items, status, winner } } = scene;
    if (crash) return { eyes: "dazed", gaze: 0, gape: 0, tongue: 0 };
    if (status === "won" || winner === index) {
      return { eyes: "shut", gaze: 0, gape: 0.8, tongue: 0 };
    }

    const [[x, y, angle]] = this.places;
    const distance = (cell: number) => board.distance(cell, snake.head);
    const [food] = items.all.map(({ cell }) => cell).sort((a, b) => distance(a) - distance(b));
    const [foodX, foodY] = scene.centre(food);
    const foodAhead = !!items.at(pose.ahead) && !this.coiled;
    // Each snake blinks and flicks its tongue to a beat of its own.
    const beat = idleTime && idleTime / 330 + index * 2;
    return {
      eyes: Math.sin(beat * 0.53) > 0.996 ? "shut" : "open",
      // The eyes go to a turn at once, ahead of the head. Otherwise they follow the nearest food.
      gaze: pose.intent || (food === undefined ? 0 : Math.atan2(foodY - y, foodX - x) - angle),
      gape: clamp(foodAhead ? 0.35 + pose.progress : 1 - gulp * 2.5),
      tongue: foodAhead ? 0 : clamp(Math.sin(beat) * 6 - 5),
    };
  }
}
