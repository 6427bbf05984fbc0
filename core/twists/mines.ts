import { NONE } from "../base/grid.ts";
import { canBuildOn, openSides } from "../pieces/block.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { layered } from "../pieces/layered.ts";
import { isNearHead } from "../pieces/near.ts";
import { findSite } from "../pieces/reach.ts";
import { runways } from "../pieces/runway.ts";
import { tilesOf } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { Board, Tile, TileKind } from "../state/board.ts";
import { layTile } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import { justEaten, type World } from "../state/world.ts";

/** The blast covers the cells within this many steps. */
export const BLAST = 2;
const HEAD_GAP = 2;
/** A fuse lasts for the nearest head's way to the food, and just enough turns more to get clear. */
const TO_SPARE = [3, 6] as const;
const LONGEST_FUSE = 30;

/** Its value is the turn on which it goes off. */
export const mine: TileKind = { name: "mine", solid: true, passing: true, glows: true };

/** Mines go off when they are due. Until then, food within a blast is worth a point more. */
export const blasts: Twist = (base) => ({
  collide(world) {
    base.collide(world);
    for (const { cell } of dueMines(world)) {
      for (const player of world.players) {
        if (player.out || !isInBlast(world.board, cell, player.target)) continue;
        player.crash = { cause: "blast", into: NONE };
      }
    }
  },
  eat(world) {
    base.eat(world);
    if (justEaten(world) > 0) rewardDaring(world);
  },
  after(world) {
    const { board, journal } = world;
    for (const { cell } of dueMines(world)) {
      board.lift(cell);
      journal.add({ type: "did", kind: "blast", cell, player: NONE });
    }
    base.after(world);
  },
});

/** Eating arms a mine by the next food. */
export const mines: Twist = layered(blasts, (base) => ({
  after(world) {
    base.after(world);
    if (justEaten(world) > 0 && !isCrowded(world)) arm(world);
  },
}));

export function minesOn(board: Board): Tile[] {
  return tilesOf(board, mine);
}

export function isInBlast(board: Board, mine: number, cell: number): boolean {
  return cell !== NONE && board.distance(mine, cell) <= BLAST;
}

function dueMines(world: World): Tile[] {
  const turn = turnOf(world);
  return minesOn(world.board).filter(({ value }) => value <= turn);
}

function rewardDaring({ board, players, journal }: World): void {
  for (const player of players) {
    const { fed, target, index } = player;
    if (!fed || !minesOn(board).some(({ cell }) => isInBlast(board, cell, target))) continue;
    player.score++;
    journal.add({ type: "did", kind: "daring", cell: target, player: index });
  }
}

function arm(world: World): void {
  const { board, items, players, random } = world;
  const ahead = runways(world);
  const suits = (cell: number) =>
    canBuildOn(world, cell) && !ahead.has(cell) && !isNearHead(world, cell, HEAD_GAP);
  const food = items.all.findLast(({ kind }) => kind.isFood);
  const posts = food ? openSides(board, food.cell).filter(suits) : [];
  const cell = posts.length > 0 ? posts[random.below(posts.length)] : findSite(world, suits);
  if (cell === NONE) return;
  const prize = posts.length > 0 ? food!.cell : cell;
  const ways = players.flatMap(({ snake, out }) => out ? [] : board.distance(snake.head, prize));
  const fuse = Math.min(LONGEST_FUSE, Math.min(...ways) + random.between(...TO_SPARE));
  layTile(world, mine, cell, turnOf(world) + fuse);
}
