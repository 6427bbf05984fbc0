import { refuse } from "../base/check.ts";
import { STAGES } from "../engine/stages.ts";
import { monster, PACE } from "../pieces/monster.ts";
import type { ItemKind } from "../state/items.ts";
import { createMover } from "../state/mover.ts";
import { dropItem } from "../state/place.ts";
import type { Rules } from "../state/rules.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";
import { GAMES } from "./catalog.ts";

const SIDE = GAMES.chase.width;
const NUMBERS = 9;
const OPENING_GROWTH = 5;
const MONSTER_DISTANCE = 12;

/** A number scores its value, and as much growth unrolls over the moves that follow. */
const number: ItemKind = {
  name: "number",
  isFood: true,
  grows: false,
  take(_world, player, { value }) {
    player.score += value;
    player.owed += value;
  },
};

/** Eat the numbers 1 to 9 and finish growing before the monster catches the head. */
export const chase: Rules = {
  ...STAGES,
  wallsKill: false,
  bodiesKill: false,
  levels: [1],
  food: number,
  foodAtOnce: NUMBERS,
  maxFoodValue: NUMBERS,
  listsFood: false,
  placeSnakes(world) {
    const { width, height, size } = world.board;
    if (width !== SIDE || height !== SIDE) {
      refuse("a Chase board", `${SIDE} × ${SIDE}`, { width, height });
    }
    spawn(world, [size >> 1]).owed = OPENING_GROWTH;
  },
  placeFood(world) {
    for (let value = 1; value <= NUMBERS; value++) dropItem(world, number, value);
  },
  placeMovers(world, { layout }) {
    const { board, players, movers } = world;
    const cell = layout?.monster ? board.at(...layout.monster) : distantCell(world);
    if (cell === players[0].snake.head) refuse("monster", "off the head", board.pair(cell));
    movers.push(createMover(monster, cell));
  },
  period: ({ speed }, { owed }) => (owed > 0 ? 300 : 200) * PACE[speed],
  isWon: ({ items, players }) => items.foods === 0 && players[0].owed === 0,
};

function distantCell({ board, players, random }: World): number {
  const { width, size } = board;
  const isDistant = (cell: number) =>
    board.distance(cell, players[0].snake.head) >= MONSTER_DISTANCE;
  // If any cell is far enough off, a corner is.
  if (![0, width - 1, size - width, size - 1].some(isDistant)) {
    refuse("monster", "given on a board this small", undefined);
  }
  for (;;) {
    const cell = random.below(size);
    if (isDistant(cell)) return cell;
  }
}
