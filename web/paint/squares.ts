import type { World } from "../../core/state/world.ts";
import type { Marks } from "./marks.ts";
import type { Look } from "./look.ts";
import type { Pen, Scene } from "./scene.ts";
import type { View } from "./view.ts";
import { at, clamp, tile } from "./shapes.ts";

const HEAD = "#e5231b";
const TAIL = "#000";
const TAIL_BORDER = "#2f6bff";
const MONSTER = "#8a1fd1";
/** A square slides into its new cell this quickly, so that it is never seen where it is not. */
const SLIDE_MS = 70;

/** The picture of Chase: plain squares and digits. */
export class Squares implements Scene {
  private moves: number;
  /** The game's time when the head last moved; a wall can hold it up for several periods. */
  private movedAt = -Infinity;
  private head: [x: number, y: number] = [0, 0];
  private monster: [x: number, y: number] = [0, 0];

  constructor(private readonly world: World, private readonly look: Look) {
    this.moves = world.players[0].moves;
  }

  update({ game, stepping }: View, _now: number, marks: Marks): boolean {
    const { players: [{ snake, moves, timer, crash }] } = this.world;
    const monster = this.world.movers[0];
    if (moves > this.moves) this.movedAt = timer.since;
    // The ring remembers only two cells behind the tail, so a longer leap repaints everything.
    if (moves - this.moves > 2) marks.all();
    for (let back = Math.min(moves - this.moves, 2); back > 0; back--) {
      marks.cell(snake.at(back));
      marks.cell(snake.at(snake.length + back - 1));
    }
    this.moves = moves;

    const slides = !stepping && game.status === "playing";
    const slid = (since: number) =>
      slides ? clamp((this.world.time + game.fraction - since) / SLIDE_MS) : 1;
    this.head = this.between(snake.at(1), snake.head, slid(this.movedAt));
    // Nothing moves on the instant of a catch, so the picture shows the pounce.
    this.monster = crash
      ? this.between(monster.cell, snake.head, 0.6)
      : this.between(monster.from, monster.cell, slid(monster.timer.since));
    for (const [x, y] of [this.head, this.monster]) marks.box(x + 0.5, y + 0.5, 0.5);
    return false;
  }

  paintCell(pen: Pen, cell: number): void {
    const { board, players: [{ snake }] } = this.world;
    tile(pen, this.look.palette.paper[(board.row(cell) + board.column(cell)) & 1]);
    if (board.occupancy.has(cell) && cell !== snake.head) {
      tile(pen, TAIL_BORDER);
      tile(pen, TAIL, 0.12);
    }
    this.paintDigit(pen, cell, "#111");
  }

  paintOver(pen: Pen): void {
    tile(pen, HEAD, 0, 0, ...this.head);
    tile(pen, MONSTER, 0, 0, ...this.monster);
    // Food stays visible under the monster.
    at(pen, ...this.monster, 0, 1, () => this.paintDigit(pen, this.world.movers[0].cell, "#fff"));
  }

  private paintDigit(pen: Pen, cell: number, colour: string): void {
    const item = this.world.items.at(cell);
    if (!item) return;
    // Browsers round up a font as small as one unit, so it is drawn large and scaled down.
    at(pen, 0.5, 0.91, 0, 1 / 20, () => {
      pen.font = "800 22px system-ui, sans-serif";
      pen.textAlign = "center";
      pen.fillStyle = colour;
      pen.fillText(String(item.value), 0, 0);
    });
  }

  private between(from: number, to: number, share: number): [x: number, y: number] {
    const { board } = this.world;
    const mix = (a: number, b: number) => a + (b - a) * share;
    return [mix(board.column(from), board.column(to)), mix(board.row(from), board.row(to))];
  }
}
