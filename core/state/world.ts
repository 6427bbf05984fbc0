import type { Random } from "../base/random.ts";
import type { Board } from "./board.ts";
import type { Speed } from "./clock.ts";
import type { Food } from "./food.ts";
import type { Monster } from "./monster.ts";
import type { Player } from "./player.ts";

/** The whole state of a game. */
export interface World {
  readonly rules: Rules;
  readonly speed: Speed;
  readonly random: Random;
  readonly board: Board;
  readonly food: Food;
  readonly players: Player[];
  monster: Monster | null;
  time: number;
}

/** Everything that makes one game differ from another. It holds no state. */
export interface Rules {
  /** The default size. */
  readonly width: number;
  readonly height: number;
  /** The numbers of players it takes, the default first. */
  readonly playerCounts: readonly (1 | 2)[];
  readonly speeds: readonly Speed[];
  readonly takesTwists: boolean;
  /** Otherwise a wall only holds a snake up. */
  readonly wallsKill: boolean;
  /** Otherwise a snake may cross itself. */
  readonly bodiesKill: boolean;
  /** Otherwise growth is owed, and unrolls over the following moves. */
  readonly growsAtOnce: boolean;
  /** The factors on a snake's period that its player can choose among, slowest first. */
  readonly levels: readonly number[];
  readonly foodAtOnce: number;
  readonly maxFoodValue: number;
  /** Whether given food is a list to serve in order, rather than what lies on the board. */
  readonly listsFood: boolean;

  /** Changes the empty board, before anything is placed on it. */
  shapeBoard?(world: World): void;
  placeSnakes(world: World, count: number): void;
  placeFood?(world: World): void;
  placeMonster?(world: World, given: number | undefined): Monster;
  /** The time to a snake's next move, before its level applies. */
  period(world: World, player: Player): number;
  /** Runs at the start and after every instant, with the number of foods just eaten. */
  restock?(world: World, eaten: number): void;
  isWon(world: World): boolean;
}

/** A change to a game's rules. */
export interface Twist {
  /** One line for the menu. */
  readonly summary: string;
  /** The parts to replace. They call the ones in `base`, so that twists compose. */
  change(base: Rules): Partial<Rules>;
}

export function totalScore({ players }: World): number {
  let total = 0;
  for (let index = 0; index < players.length; index++) total += players[index].score;
  return total;
}

export function fillsBoard({ players, board }: World): boolean {
  return players[0].snake.length === board.room;
}
