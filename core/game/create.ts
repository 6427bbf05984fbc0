import { refuse } from "../base/check.ts";
import { Random } from "../base/random.ts";
import { scheduleDue } from "../engine/instant.ts";
import { RULES } from "../rules/mod.ts";
import { Board } from "../state/board.ts";
import { Food } from "../state/food.ts";
import type { World } from "../state/world.ts";
import { TWISTS } from "../twists/mod.ts";
import { Engine } from "./engine.ts";
import type { Game } from "./game.ts";
import { type Layout, placeGivenFood, placeGivenSnakes, spareLayout } from "./layout.ts";
import { checkOptions, type GameOptions } from "./options.ts";

/**
 * Starts a game of Classic, Chase or Duel. Bad options throw a `RangeError` that names the value.
 *
 * ```ts
 * const game = createGame({ mode: "classic", seed: 7, layout: { food: [{ cell: [0, 2] }] } });
 * game.steer(0, "R");
 * game.advance(300);
 * if (game.snapshot().snakes[0].score !== 1) throw new Error("two moves reach the food");
 * ```
 */
export function createGame(options: GameOptions): Game {
  return createEngine(options);
}

/** The same game, with the typed arrays and the record that the app needs. */
export function createEngine(options: GameOptions): Engine {
  const setup = checkOptions(options);
  const rules = setup.twists.reduce(
    (base, name) => ({ ...base, ...TWISTS[name].change(base) }),
    RULES[setup.mode],
  );
  const random = new Random(setup.seed);
  const board = new Board(setup.width, setup.height);
  const food = new Food(board, random, rules.foodAtOnce);
  const { speed } = setup;
  const world: World = { rules, speed, random, board, food, players: [], monster: null, time: 0 };
  open(world, setup.players, setup.layout ?? {});
  return new Engine(world, setup);
}

function open(world: World, players: number, layout: Layout): void {
  const { rules, board } = world;
  spareLayout(world, layout);
  rules.shapeBoard?.(world);

  if (layout.snakes) placeGivenSnakes(world, layout.snakes);
  else rules.placeSnakes(world, players);
  if (layout.food) placeGivenFood(world, layout.food);
  else rules.placeFood?.(world);
  rules.restock?.(world, 0);

  if (rules.placeMonster) {
    world.monster = rules.placeMonster(world, layout.monster && board.at(...layout.monster));
  } else if (layout.monster) refuse("monster", "left out of this game", layout.monster);
  scheduleDue(world);
}
