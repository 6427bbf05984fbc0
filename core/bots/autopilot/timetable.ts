/** Long enough ago that any snake has left. */
const NEVER = -(2 ** 29);

/**
 * When the head last entered each place, counted in moves from now. A snake of length n clears a
 * cell n moves after it entered, so this tells what is open at any time without moving a snake.
 */
export class Timetable {
  readonly entered: Int32Array;
  private readonly present: Int32Array;

  /** `placeOf` groups cells into places, if each cell is not a place of its own. */
  constructor(size: number, private readonly placeOf?: Int32Array) {
    this.entered = new Int32Array(size);
    this.present = new Int32Array(size);
  }

  /** Starts again from a body, given head first. */
  reset(body: number[]): void {
    this.entered.fill(NEVER);
    for (let index = body.length - 1; index >= 0; index--) this.enter(body[index], -index);
    this.present.set(this.entered);
  }

  /** Supposes that the snake follows `route`, and forgets any route supposed before. */
  suppose(route: number[]): void {
    this.entered.set(this.present);
    for (let time = 1; time < route.length; time++) this.enter(route[time], time);
  }

  enter(cell: number, time: number): void {
    this.entered[this.placeOf ? this.placeOf[cell] : cell] = time;
  }

  /** Whether a snake of this length will have left the place of `cell` by `time`. */
  isClear(cell: number, time: number, length: number): boolean {
    return time - this.entered[this.placeOf ? this.placeOf[cell] : cell] >= length;
  }
}
