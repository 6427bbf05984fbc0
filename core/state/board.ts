import { Bitmap } from "../base/bitmap.ts";
import { COLUMN_STEP, Grid, type Heading, NONE, ROW_STEP } from "../base/grid.ts";

/** A kind of cell, other than plain ground. Kinds hold no state, so all games share them. */
export interface TileKind {
  /** Also the cause of a crash into it. */
  readonly name: string;
  /** Whether it never holds a snake or an item. */
  readonly solid: boolean;
  /** It will be gone in time: nothing is built against it, and its cell has still to be filled. */
  readonly passing?: boolean;
  /** It has to be found, so it shows in the dark. */
  readonly glows?: boolean;
  /** It turns a head aside, so a computer player plans its way round. The rules never read it. */
  readonly diverts?: boolean;
  /** For a solid tile that passes a head on: where the move ends instead. */
  lead?(board: Board, tile: Tile, heading: Heading): number;
}

/** A tile is replaced rather than changed, so copies of a board can share it. */
export interface Tile {
  readonly kind: TileKind;
  readonly cell: number;
  /** Means what its kind says it does. */
  readonly value: number;
}

/** The grid, what stands on it, and how its cells connect. */
export class Board extends Grid {
  /** Whether leaving by one edge leads in at the opposite one. */
  wraps = false;
  /** How many cells a snake can cover. */
  room: number = this.size;
  /** The cells under any snake, and once more for each further segment on one. */
  declare readonly occupancy: Bitmap;
  declare readonly crossings: number[];
  /** By cell, oldest first. */
  declare tiles: ReadonlyMap<number, Tile>;
  /** The cells whose tile is solid. */
  declare solid: Bitmap;
  /** The cells that must not become solid, such as those of listed food. Fixed once play begins. */
  declare readonly spared: Bitmap;
  /** Tiles seldom change, so a copy shares them until one side lays or lifts one. */
  #sharesTiles = false;

  /** An empty board, or a copy of `original`. */
  constructor(width: number, height: number, original?: Board) {
    super(width, height);
    this.occupancy = original?.occupancy.copy() ?? new Bitmap(this.size);
    this.crossings = original?.crossings.slice() ?? [];
    this.tiles = original?.tiles ?? new Map();
    this.solid = original?.solid ?? new Bitmap(this.size);
    this.spared = original?.spared ?? new Bitmap(this.size);
    if (!original) return;
    this.wraps = original.wraps;
    this.room = original.room;
    this.#sharesTiles = original.#sharesTiles = true;
  }

  copy(): Board {
    return new Board(this.width, this.height, this);
  }

  /** Where a move leads, or NONE at a wall. */
  next(cell: number, heading: Heading): number {
    const target = this.beside(cell, heading);
    if (target === NONE || !this.solid.has(target)) return target;
    const tile = this.tiles.get(target)!;
    return tile.kind.lead?.(this, tile, heading) ?? target;
  }

  /** The cell on one side, which may be across a joined edge, whatever stands on it. */
  beside(cell: number, heading: Heading): number {
    if (!this.wraps) return this.neighbour(cell, heading);
    const { width, height } = this;
    return this.at(
      (this.row(cell) + ROW_STEP[heading] + height) % height,
      (this.column(cell) + COLUMN_STEP[heading] + width) % width,
    );
  }

  /** Whether a move that leads to `cell` meets a wall or something solid. */
  stops(cell: number): boolean {
    return cell === NONE || this.solid.has(cell);
  }

  /** More than one only where snakes cross. */
  segmentsOn(cell: number): number {
    if (!this.occupancy.has(cell)) return 0;
    const { crossings } = this;
    let count = 1;
    for (let i = 0; i < crossings.length; i++) if (crossings[i] === cell) count++;
    return count;
  }

  /** The heading that leads from one cell to the other in a single move, or NONE. */
  headingBetween(from: number, to: number): Heading {
    for (let heading = 0; heading < 4; heading++) {
      if (this.next(from, heading) === to) return heading;
    }
    return NONE;
  }

  /** The cells of one kind, oldest first. */
  cellsOf(name: string): number[] {
    const tiles = [...this.tiles.values()].filter(({ kind }) => kind.name === name);
    return tiles.map(({ cell }) => cell);
  }

  /** Puts a tile in place of whatever was on its cell. */
  lay(tile: Tile): void {
    this.lift(tile.cell);
    this.ownTiles().set(tile.cell, tile);
    if (!tile.kind.solid) return;
    this.solid.add(tile.cell);
    this.room--;
  }

  lift(cell: number): void {
    if (this.solid.has(cell)) this.room++;
    this.ownTiles().delete(cell);
    this.solid.delete(cell);
  }

  private ownTiles(): Map<number, Tile> {
    if (this.#sharesTiles) {
      this.tiles = new Map(this.tiles);
      this.solid = this.solid.copy();
      this.#sharesTiles = false;
    }
    return this.tiles as Map<number, Tile>;
  }
}
