import type { Random } from "../base/random.ts";
import type { Board } from "./board.ts";
import type { Speed } from "./clock.ts";
import type { Items } from "./items.ts";
import type { Journal } from "./journal.ts";
import type { Mover } from "./mover.ts";
import type { Player } from "./player.ts";
import type { Rules } from "./rules.ts";

/** "over" is the end of a game of several snakes, which may have a winner. */
export type Status = "playing" | "won" | "lost" | "over";

/** The whole state of a game. `copy.ts` copies it, and `hash.ts` sums it up. */
export interface World {
  readonly rules: Rules;
  /** Of the game's record. A rule that has changed asks this, to play an old game as it was. */
  readonly version: number;
  readonly speed: Speed;
  readonly random: Random;
  readonly board: Board;
  readonly items: Items;
  readonly larder: Larder;
  readonly players: Player[];
  readonly movers: Mover[];
  /** Whatever else a game or a twist has to remember, under names of its own. */
  readonly notes: Record<string, number>;
  readonly journal: Journal;
  time: number;
  status: Status;
  winner: number | null;
}

/** The food that is waiting to come on. */
export interface Larder {
  /** Cells to serve in order instead of random ones, and how many have been. */
  list: readonly number[] | null;
  served: number;
  /** The times at which eaten food comes back, earliest first. */
  readonly returns: number[];
}

/** The foods that all the snakes have eaten. */
export function totalEaten({ players }: World): number {
  let total = 0;
  for (let index = 0; index < players.length; index++) total += players[index].eaten;
  return total;
}

/** The foods eaten at the present instant. */
export function justEaten({ players }: World): number {
  let total = 0;
  for (let index = 0; index < players.length; index++) if (players[index].fed) total++;
  return total;
}

/** Whether the present instant has taken `totalEaten` to a multiple of `nth`, or past one. */
export function atEveryNthFood(world: World, nth: number): boolean {
  const fresh = justEaten(world);
  return fresh > 0 && totalEaten(world) % nth < fresh;
}
