import { Grid, type Heading, headingOf, NONE, opposite } from "../base/grid.ts";
import { TWIST_NAMES, type TwistName } from "../twists/catalog.ts";
import { LEGEND, type Level, type Thing, TWIST_OF } from "./level.ts";

/** A level's board, to look things up on. */
export class Drawing extends Grid {
  private readonly characters: string;

  constructor(readonly level: Level) {
    super(level.board[0].length, level.board.length);
    this.characters = level.board.join("");
  }

  /** Which of a thing's characters is on a cell, or NONE. */
  sortOn(cell: number, thing: Thing): number {
    return cell === NONE ? NONE : LEGEND[thing].indexOf(this.characters[cell]);
  }

  has(cell: number, thing: Thing): boolean {
    return this.sortOn(cell, thing) !== NONE;
  }

  /** In reading order. With `sort`, only those of that sort. */
  cellsOf(thing: Thing, sort?: number): number[] {
    const wanted = sort === undefined ? LEGEND[thing] : LEGEND[thing][sort];
    const cells = [];
    for (let cell = 0; cell < this.size; cell++) {
      if (wanted.includes(this.characters[cell])) cells.push(cell);
    }
    return cells;
  }

  /** Where food lies, or will: a chest and a mark each give one. */
  foods(): number[] {
    return (["food", "number", "chest", "mark"] as const).flatMap((thing) => this.cellsOf(thing));
  }

  /** The twists that are named, and those of the things that are drawn. */
  twists(): TwistName[] {
    const drawn = (Object.keys(TWIST_OF) as Thing[])
      .filter((thing) => this.cellsOf(thing).length > 0).map((thing) => TWIST_OF[thing]);
    return TWIST_NAMES.filter((name) => this.level.twists.includes(name) || drawn.includes(name));
  }

  /**
   * From head to tail, and no cells if there is no head. Where the body touches itself, it is taken
   * to run straight on. `strays` are the parts that this leaves over.
   */
  snake(): { cells: number[]; heading: Heading; strays: number[] } {
    const heads = this.cellsOf("head");
    const given = this.level.heading && headingOf(this.level.heading);
    const body = new Set(this.cellsOf("body"));
    const cells = heads.slice(0, 1);
    const ways = [opposite(given ?? 0)];
    while (cells.length > 0) {
      const end = cells.at(-1)!;
      const way = [0, 1, 3, 2].map((turn) => (ways.at(-1)! + turn) % 4)
        .find((way) => body.has(this.neighbour(end, way)));
      if (way === undefined) break;
      cells.push(this.neighbour(end, way));
      body.delete(cells.at(-1)!);
      ways.push(way);
    }
    const heading = given ?? opposite(ways[1] ?? ways[0]);
    return { cells, heading, strays: [...heads.slice(1), ...body] };
  }

  /** The sort of the track that runs up to a cell, if one does. */
  axisAt(cell: number): number | undefined {
    return [1, 0].find((axis) =>
      [axis, opposite(axis)].some((way) => this.sortOn(this.neighbour(cell, way), "track") === axis)
    );
  }

  /** The way that a hedgehog sets off. */
  headingOfHedgehog(cell: number): Heading {
    const forwards = this.axisAt(cell) === 0 ? 2 : 1;
    return this.sortOn(cell, "hedgehog") === 0 ? forwards : opposite(forwards);
  }
}
