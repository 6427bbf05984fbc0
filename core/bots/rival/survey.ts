import { NONE } from "../../base/grid.ts";
import { periodOf } from "../../engine/instant.ts";
import type { Board } from "../../state/board.ts";
import type { Item } from "../../state/items.ts";
import type { World } from "../../state/world.ts";

/** What is worked out once for an answer, and taken to hold all through its search. */
export class Survey {
  /** Where each cell's four moves lead. One that is no way on leads back to the cell itself. */
  readonly links: Int32Array;
  /** The moves from each cell to something worth taking. It leads to food that is far away. */
  readonly scent: Int32Array;
  /** The moves from the bot's head to each cell. */
  readonly range: Int32Array;
  /** For each player, the time between its moves. */
  periods: number[] = [];
  private now = 0;
  private readonly queue: Int32Array;
  /** A board that has been copied gets a new map when a tile changes, so this dates the links. */
  private tiles?: Board["tiles"];

  constructor(size: number, readonly me: number) {
    this.links = new Int32Array(size * 4);
    this.scent = new Int32Array(size);
    this.range = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  take(world: World): void {
    const { board, items, players } = world;
    if (board.tiles !== this.tiles) this.link(board);
    this.now = world.time;
    this.periods = players.map((player) => periodOf(world, player));
    const wanted = items.all.filter((item) => this.worthOf(item) > 0);
    this.measure(board, wanted.map(({ cell }) => cell), this.scent);
    if (players.length > 1) this.measure(board, [players[this.me].snake.head], this.range);
  }

  /** What an item is worth to a snake, in points. */
  worthOf(item: Item): number {
    return this.lureOf(item) ?? item.value;
  }

  /** An item that has only been imagined has no lure. */
  lureOf({ kind, since }: Item): number | undefined {
    return since <= this.now ? kind.lure : undefined;
  }

  private link(board: Board): void {
    this.tiles = board.tiles;
    for (let link = 0; link < this.links.length; link++) {
      const cell = board.next(link >> 2, link & 3);
      this.links[link] = cell === NONE || board.tiles.get(cell)?.kind.diverts ? link >> 2 : cell;
    }
  }

  /** Counts round what is solid, but straight through snakes. A cell cut off gets the board's size. */
  private measure({ size, solid }: Board, sources: number[], moves: Int32Array): void {
    const { links, queue } = this;
    moves.fill(size);
    for (const cell of sources) moves[cell] = 0;
    queue.set(sources);
    for (let index = 0, end = sources.length; index < end; index++) {
      const cell = queue[index];
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const next = links[link];
        if (moves[next] < size || solid.has(next)) continue;
        moves[next] = moves[cell] + 1;
        queue[end++] = next;
      }
    }
  }
}
