import { refuse } from "../base/check.ts";
import { Random } from "../base/random.ts";
import { scheduleDue } from "../engine/instant.ts";
import { Board } from "../state/board.ts";
import { Items } from "../state/items.ts";
import { Journal } from "../state/journal.ts";
import type { Rules } from "../state/rules.ts";
import type { World } from "../state/world.ts";
import { Engine } from "./engine.ts";
import { placeGivenFood, placeGivenSnakes, placeGivenTiles } from "./layout.ts";
import type { Setup } from "./options.ts";

/** A game at its opening position. `rules` are those of the game and twists that the setup names. */
export function openGame(setup: Setup, rules: Rules, version: number): Engine {
  const board = new Board(setup.width, setup.height);
  const world: World = {
    rules,
    version,
    speed: setup.speed,
    random: new Random(setup.seed),
    board,
    items: Items.none(board.size),
    larder: { list: null, served: 0, returns: [] },
    players: [],
    movers: [],
    notes: {},
    journal: new Journal(),
    time: 0,
    status: "playing",
    winner: null,
  };
  populate(world, setup);
  return new Engine(world, setup);
}

function populate(world: World, setup: Setup): void {
  const { rules, board, movers } = world;
  const { layout = {} } = setup;
  placeGivenTiles(world, layout);
  rules.shapeBoard(world, setup);

  if (layout.snakes) placeGivenSnakes(world, layout.snakes);
  else rules.placeSnakes(world, setup.players);
  for (const { snake } of world.players) {
    const buried = snake.cells().find((cell) => board.stops(cell));
    if (buried !== undefined) refuse("a block or portal", "off the snakes", board.pair(buried));
  }
  if (layout.food) placeGivenFood(world, layout.food);
  else rules.placeFood(world);
  rules.after(world);

  rules.placeMovers(world, setup);
  if (layout.monster && !movers.length) refuse("monster", "left out of this game", layout.monster);
  scheduleDue(world);
  // A 1 × 1 board is full before the first move.
  if (board.room === 1) world.status = "won";
}
