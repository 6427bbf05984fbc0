import type { ItemKind } from "./items.ts";
import type { Opening } from "./layout.ts";
import type { Player } from "./player.ts";
import type { World } from "./world.ts";

/** The stages of one instant, in the order in which they run. Each sees to every snake and mover. */
export interface Stages {
  /** Each that is due picks its target. Nothing has moved yet. */
  plan(world: World): void;
  /** Gives a `crash` to each snake whose plan is fatal. It moves nothing, so order cannot matter. */
  collide(world: World): void;
  move(world: World): void;
  eat(world: World): void;
  /** Restocks, and does whatever else follows from the moves. It also runs once at the opening. */
  after(world: World): void;
  /** Ends the game, if it has ended. It also runs straight after a crash, before anything moves. */
  judge(world: World): void;
}

/** Everything that makes one game differ from another. It holds no state. */
export interface Rules extends Stages {
  /** Otherwise a wall only holds a snake up. */
  readonly wallsKill: boolean;
  /** Otherwise snakes may cross themselves and each other. */
  readonly bodiesKill: boolean;
  /** The factors on a snake's period that its player can choose among, slowest first. */
  readonly levels: readonly number[];
  readonly food: ItemKind;
  /** 0 where a twist serves the food itself. */
  readonly foodAtOnce: number;
  readonly maxFoodValue: number;
  /** Whether given food is a list to serve in order, rather than what lies on the board. */
  readonly listsFood: boolean;

  // The opening, in order. A layout's snakes and food are placed instead of the game's own.
  shapeBoard(world: World, opening: Opening): void;
  placeSnakes(world: World, count: number): void;
  placeFood(world: World): void;
  placeMovers(world: World, opening: Opening): void;

  /** Follows each command that a snake has obeyed. */
  heed(world: World): void;
  /** The time to a snake's next move, before its level applies. */
  period(world: World, player: Player): number;
  /** Whether a snake that plays alone has won. */
  isWon(world: World): boolean;
  /** A twist's say in where another puts something solid that only eating will take away. */
  allowsSolid?(world: World, cell: number): boolean;
  /** Shows a computer player, on its own copy of the world, where to go for a gain that is far off. */
  advise?(world: World, player: Player): void;
}

/** A change to a game's rules: the parts to replace. They call those in `base`, so twists blend. */
export type Twist = (base: Rules) => Partial<Rules>;
