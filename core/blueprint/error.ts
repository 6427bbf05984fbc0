import type { Cell } from "../base/grid.ts";

/** Where a fault lies. Lines count from 1, as a text editor's do, and cells from 0. */
export interface Place {
  line?: number;
  cell?: Cell;
  /** The header's key. */
  key?: string;
}

/** Why a level cannot be read or played. The message is the place, and then the reason. */
export class LevelError extends RangeError implements Place {
  declare readonly line?: number;
  declare readonly cell?: Cell;
  declare readonly key?: string;

  constructor(readonly reason: string, place: Place = {}) {
    const { line, cell } = place;
    const where = [line && `line ${line}`, cell && `row ${cell[0] + 1}, column ${cell[1] + 1}`]
      .filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
    Object.assign(this, place);
  }
}
