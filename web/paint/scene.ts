import type { GameEvent } from "../../core/state/journal.ts";
import type { World } from "../../core/state/world.ts";
import type { Art } from "./art.ts";
import type { Look } from "./look.ts";
import { Marks } from "./marks.ts";
import { clamp, type Point, TURN } from "./shapes.ts";
import { paintAfresh } from "./stamp.ts";
import type { View } from "./view.ts";

/** What all the layers of one board share: the game, the look, and the present frame. */
export class Scene {
  readonly world: World;
  /** The art in use. More may arrive while a game is on. */
  arts: readonly Art[] = [];
  now = 0;
  /** What has happened since the last frame. */
  events: readonly GameEvent[] = [];
  /** When each type of event, and a nudge, was last seen. */
  readonly last: Partial<Record<GameEvent["type"] | "nudged", number>> = {};
  /** What it all ends up on. */
  canvas?: HTMLCanvasElement;
  /** The side of a cell in CSS pixels. */
  cellSize = 0;
  /** For what is painted again and again, and would be slow to outline each time. */
  stamp = paintAfresh;
  /** Whether an animation needs another frame. */
  busy = false;
  readonly #read: () => GameEvent[];
  #nudges: number;

  constructor(
    public view: View,
    readonly look: Look,
    readonly marks = new Marks(view.game.world.board),
  ) {
    this.world = view.game.world;
    this.#read = this.world.journal.reader();
    this.#nudges = view.nudge?.count ?? 0;
  }

  beginFrame(view: View, now: number): void {
    this.view = view;
    this.now = now;
    this.busy = false;
    this.events = this.#read();
    for (const { type } of this.events) this.last[type] = now;
    if (view.nudge && view.nudge.count !== this.#nudges) this.last.nudged = now;
    this.#nudges = view.nudge?.count ?? 0;
  }

  /** The angle to turn by for something to stand upright on the screen. */
  get upright(): number {
    return this.view.turned ? -TURN / 4 : 0;
  }

  /** The clock for idle movement. It stops with the game, and never runs in a calm look. */
  get idleTime(): number {
    return this.look.calm ? 0 : this.world.time;
  }

  /** How much has passed, from 0 to 1, of the `ms` after `since`. Frames come until it all has. */
  passed(since: number | undefined, ms: number): number {
    const share = since === undefined ? 1 : clamp((this.now - since) / ms);
    if (share < 1) this.busy = true;
    return share;
  }

  /** The same for a movement, which in a calm look is over at once. */
  motion(since: number | undefined, ms: number): number {
    return this.look.calm ? 1 : this.passed(since, ms);
  }

  centre(cell: number): Point {
    const { board } = this.world;
    return [board.column(cell) + 0.5, board.row(cell) + 0.5];
  }
}
