import { NONE } from "../../../core/base/grid.ts";
import type { GameEvent } from "../../../core/state/journal.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Skin } from "../look.ts";
import type { Scene } from "../scene.ts";
import { clamp, type Pen, type Point } from "../shapes.ts";
import { GIRTH, paintStretch, type Stretch, taper } from "./body.ts";
import { createHead, type Head } from "./head.ts";
import { pointOn, Pose } from "./pose.ts";

const TAPER_CELLS = 3;
/** A swallowed food runs this far down the body, at this many cells a move, as it fades. */
const SWALLOW_CELLS = 10;
const SWALLOW_PACE = 1.7;
const SWALLOW_SWELL = 0.11;
const NEVER = -1e9;

/** One snake as an animal. Only its two ends and a swallow change, however long it is. */
export interface Creature {
  readonly player: Player;
  readonly head: Head;
  readonly pose: Pose;
  /** Where the head shows, if that can differ from its pose. */
  readonly place?: Point;
  update(): void;
  /** What shows of a segment, counted from the head. */
  stretchOf(back: number): Stretch;
  paintCell(pen: Pen, cell: number): void;
}

export function createCreature(scene: Scene, player: Player, skin: Skin): Creature {
  const { marks, world: { board } } = scene;
  const { snake } = player;
  const pose = new Pose(scene.view.game, player);
  const head = createHead(scene, player, skin, pose);
  /** For each cell, the number of the move that last entered it: a segment is found in one look. */
  const enteredOn = new Int32Array(board.size).fill(NEVER);
  /** The snake as it was on the last frame. */
  let seen = { moves: 0, length: 0, head: NONE };
  /** The moves on which it lately ate. */
  let meals: number[] = [];

  /** How many cells behind the head a meal has travelled. */
  const swallowed = (meal: number) => (player.moves - meal + pose.progress) * SWALLOW_PACE;

  /** Marks the cells that it covers, as it was last seen. */
  const markBody = () =>
    enteredOn.forEach((move, cell) => seen.moves - move <= seen.length && marks.cell(cell));

  function update(): void {
    const { moves } = player;
    const { length } = snake;
    const has = (type: GameEvent["type"]) =>
      scene.events.some((event) =>
        event.type === type && "player" in event && event.player === player.index
      );
    if (has("ate") && !scene.look.calm) meals.push(moves);
    if (has("reversed")) {
      pose.reversedOn = moves;
      seen.head = NONE;
      meals = [];
    }

    // The ring remembers two cells behind the tail. After more than a short crawl, all of it has moved.
    const made = moves - seen.moves;
    const crawled = made <= 2 && length >= seen.length && snake.at(made) === seen.head;
    if (!crawled) markBody();
    for (let back = crawled ? made : length; back-- > 0;) enteredOn[snake.at(back)] = moves - back;
    seen = { moves, length, head: snake.head };
    if (!crawled) markBody();
    if (player.out) return;

    pose.update(scene.now, !!scene.view.stepping);
    scene.busy ||= pose.easing;
    head.update(has("ate"));
    const markSegments = (from: number, to: number) => {
      const last = Math.min(to, length + snake.trail - 1, length + Math.min(made, 1));
      for (let back = Math.max(0, from); back <= last; back++) marks.cell(snake.at(back));
    };
    markSegments(0, Math.min(made, 2));
    markSegments(length - TAPER_CELLS, Infinity);
    meals = meals.filter((meal) => swallowed(meal) < SWALLOW_CELLS);
    for (const meal of meals) {
      const back = Math.round(swallowed(meal));
      markSegments(back - 2, back + 2);
    }
  }

  function radius(place: number): number {
    let swell = 0;
    for (const meal of meals) {
      const travelled = swallowed(meal);
      const near = clamp(1 - (pose.head - travelled - place) ** 2) ** 2;
      swell = Math.max(swell, near * clamp(2.5 * (1 - travelled / SWALLOW_CELLS)));
    }
    const share = taper(place - pose.tip, Math.min(TAPER_CELLS, snake.length + 0.4));
    return (GIRTH + swell * SWALLOW_SWELL) * share * clamp(1 - 2 * pose.coiled);
  }

  function stretchOf(back: number): Stretch {
    const bend = pose.bend(back);
    return {
      from: Math.max(0, pose.tip + back),
      to: Math.min(1, pose.head + back),
      rib(t) {
        const point = pointOn(bend, t);
        return [point[0], point[1], bend.angle + bend.turn * t, radius(t - back)];
      },
      upright: scene.upright,
      serial: player.moves - back,
    };
  }

  function paintSegment(pen: Pen, cell: number, back: number): void {
    if (snake.at(back) === cell) paintStretch(pen, skin, stretchOf(back));
  }

  function paintCell(pen: Pen, cell: number): void {
    // The tip trails through the cell that the tail has left, which the head may be entering.
    paintSegment(pen, cell, snake.length);
    const newest = player.moves - enteredOn[cell];
    // Only where snakes cross can an older segment lie under the newest.
    const oldest = board.crossings.includes(cell) ? Infinity : newest;
    for (let back = Math.min(oldest, snake.length - 1); back >= newest; back--) {
      paintSegment(pen, cell, back);
    }
  }

  return { player, head, pose, update, stretchOf, paintCell };
}
