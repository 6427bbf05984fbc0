import type { Timer } from "./clock.ts";
import type { World } from "./world.ts";

/** A kind of creature that is no snake. A head that meets one crashes. Kinds hold no state. */
export interface MoverKind {
  /** Also the cause of a crash into it. */
  readonly name: string;
  /** The time to its next step. */
  period(world: World, mover: Mover): number;
  /** The cell of the step that is due, chosen before anything has moved. */
  aim(world: World, mover: Mover): number;
  /** What its step does, once everything has moved. */
  arrive?(world: World, mover: Mover): void;
}

export interface Mover {
  readonly kind: MoverKind;
  readonly timer: Timer;
  cell: number;
  /** The cell that it stood on before its last step. */
  from: number;
  /** Where it will be at the end of the present instant. */
  target: number;
  /** Means what its kind says it does. */
  value: number;
}

export function createMover(kind: MoverKind, cell: number, value = 0): Mover {
  return { kind, timer: { since: 0, due: 0 }, cell, from: cell, target: cell, value };
}
