import type { Grid } from "../base/grid.ts";
import { Timer } from "./clock.ts";

/** A hunter that passes over everything but a head. */
export class Monster {
  readonly timer: Timer = new Timer();
  /** The cell it stood on before its last step. */
  from: number;
  /** Where it will be at the end of the present instant. */
  target: number;
  /** Its steps that landed on a tail. */
  contacts = 0;

  constructor(public cell: number, readonly nextPeriod: () => number) {
    this.from = this.target = cell;
  }

  /** One step along the axis on which the prey is further off; sideways on a tie. */
  stepToward(grid: Grid, prey: number): number {
    const down = grid.row(prey) - grid.row(this.cell);
    const right = grid.column(prey) - grid.column(this.cell);
    const step = Math.abs(down) > Math.abs(right) ? Math.sign(down) * grid.width : Math.sign(right);
    return this.cell + step;
  }
}
