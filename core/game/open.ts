import { Random } from "../base/random.ts";
import { scheduleDue } from "../engine/instant.ts";
import { Board } from "../state/board.ts";
import { Items } from "../state/items.ts";
import { Journal } from "../state/journal.ts";
import type { Rules } from "../state/rules.ts";
import type { World } from "../state/world.ts";
import { Engine } from "./engine.ts";
import type { Setup } from "./options.ts";

/** A game at its opening position. `rules` are those of all that the setup names. */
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
  const { rules, board } = world;
  rules.shapeBoard(world, setup);
  rules.placeSnakes(world, setup.players);
  rules.placeFood(world);
  rules.after(world);
  rules.placeMovers(world, setup);
  scheduleDue(world);
  // A 1 × 1 board is full before the first move.
  if (board.room === 1) world.status = "won";
}
