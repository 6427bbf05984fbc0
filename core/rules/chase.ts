import { refuse } from "../base/check.ts";
import { Monster } from "../state/monster.ts";
import { spawn } from "../state/spawn.ts";
import type { Rules, World } from "../state/world.ts";

const SIDE = 25;
const NUMBERS = 9;
const OPENING_GROWTH = 5;
const MONSTER_DISTANCE = 12;
const PACE: Record<string, number> = { slow: 1.5, normal: 1, fast: 0.7 };

/** Eat the numbers 1 to 9 and finish growing before the monster catches the head. */
export const chase: Rules = {
  width: SIDE,
  height: SIDE,
  playerCounts: [1],
  speeds: ["slow", "normal", "fast"],
  takesTwists: false,
  wallsKill: false,
  bodiesKill: false,
  growsAtOnce: false,
  levels: [1],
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
  placeFood({ food }) {
    for (let value = 1; value <= NUMBERS; value++) food.drop(value);
  },
  placeMonster(world, cell = distantCell(world)) {
    const { board, players, random, speed } = world;
    if (cell === players[0].snake.head) refuse("monster", "off the head", board.pair(cell));
    return new Monster(cell, () => Math.round(random.between(180, 520) * PACE[speed]));
  },
  period: ({ speed }, { owed }) => (owed > 0 ? 300 : 200) * PACE[speed],
  isWon: ({ food, players }) => food.count === 0 && players[0].owed === 0,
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
