import { type Heading, NONE, opposite } from "../base/grid.ts";
import { uncover } from "../pieces/cover.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { findSite, movesFrom, nearHeads } from "../pieces/reach.ts";
import { hasMover, isBare, tilesOf } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { Board, TileKind } from "../state/board.ts";
import type { Item, ItemKind } from "../state/items.ts";
import { dropItem, isFree, layTile, putItem, withdrawItem } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The marks on the board, and in a game that would have several foods at once. */
const FEW = 2;
const MANY = 4;
/** A new crate is this many steps from its mark. One that needs more pushes than MOST is lost. */
const NEAREST = 2;
const FURTHEST = 4;
const MOST_PUSHES = 10;
/** A crate that nobody has pushed for this many turns comes back, in case nobody can. */
const PATIENCE = 80;

export const mark: TileKind = { name: "mark", solid: false, passing: true, glows: true };
/** It is never taken: `push` has moved it by then. */
export const crate: ItemKind = {
  name: "crate",
  isFood: false,
  grows: false,
  lure: -0.2,
  take() {},
};
// Only a computer player's copy of the world has these two. See `advise`.
const linedUp: ItemKind = { ...crate, lure: 0.7 };
const footing: ItemKind = { ...crate, name: "footing", lure: 0.4 };

/** Food comes in crates, and breaks out of one that is pushed onto a mark. */
export const crates: Twist = (base) => ({
  foodAtOnce: 0,
  eat(world) {
    push(world);
    base.eat(world);
  },
  after(world) {
    base.after(world);
    for (const item of cratesOn(world)) {
      if (turnOf(world, item.since) >= PATIENCE) withdrawItem(world, item);
    }
    stock(world, base.foodAtOnce > 1 ? MANY : FEW);
  },
  /** Draws a bot to the cell from which to push, and from there into the crate. */
  advise(world, player) {
    base.advise?.(world, player);
    const { board, items } = world;
    for (const item of cratesOn(world)) {
      const heading = firstPush(board, item.cell);
      if (heading === NONE) continue;
      const behind = board.beside(item.cell, opposite(heading));
      if (behind === player.snake.head) {
        items.remove(item);
        putItem(world, linedUp, item.cell, 0);
      } else if (isFree(world, behind)) putItem(world, footing, behind, 0);
    }
  },
});

const isCrate = (item?: Item): item is Item => item?.kind.name === crate.name;
export const cratesOn = ({ items }: World): Item[] => items.all.filter(isCrate);
const isMark = (board: Board, cell: number): boolean => board.tiles.get(cell)?.kind === mark;

/** Each crate that a head has entered slides on one cell. If it cannot, it breaks. */
export function push(world: World): void {
  const { board, items, journal, players } = world;
  const entering = players.filter(({ moving, target }) => moving && isCrate(items.at(target)));
  // A snake and its twin may share a cell, and are then one pusher.
  const pushers = entering.filter(({ target }, n) =>
    entering.findIndex((other) => other.target === target) === n
  );
  if (pushers.length === 0) return;
  // By cell, so that the players' order decides nothing.
  pushers.sort((a, b) => a.target - b.target);
  const beyond = ({ snake, target }: Player) =>
    board.beside(target, board.headingBetween(snake.at(1), target));
  const ends = pushers.map(beyond);
  pushers.forEach(({ target, index: player }, n) => {
    const cell = ends[n];
    const slides = cell !== NONE && isFree(world, cell) &&
      ends.indexOf(cell) === ends.lastIndexOf(cell) && !hasMover(world, cell);
    const tell = (kind: string, cell: number) => journal.add({ type: "did", kind, cell, player });
    items.remove(items.at(target)!);
    if (slides && isMark(board, cell)) {
      board.lift(cell);
      putItem(world, world.rules.food, cell);
      tell("unpack", cell);
    } else if (slides && firstPush(board, cell) !== NONE) {
      const course = board.headingBetween(target, cell);
      items.add({ kind: crate, cell, value: 0, since: world.time, course });
      tell("push", cell);
    } else tell("smash", slides ? cell : target);
  });
}

/** The first of the fewest pushes that would bring a crate onto any mark, or NONE. */
export function firstPush(board: Board, start: number): Heading {
  const found = new Map([[start, { first: NONE, pushes: 0 }]]);
  for (const [cell, { first, pushes }] of found) {
    if (isMark(board, cell)) return first;
    for (let heading = 0; heading < 4 && pushes < MOST_PUSHES; heading++) {
      const next = board.beside(cell, heading);
      if (found.has(next) || board.stops(next)) continue;
      if (board.stops(board.beside(cell, opposite(heading)))) continue;
      found.set(next, { first: pushes === 0 ? heading : first, pushes: pushes + 1 });
    }
  }
  return NONE;
}

/** Keeps a mark for each food that is not out yet, and a crate for each mark. */
function stock(world: World, count: number): void {
  const { board, items } = world;
  const marks = tilesOf(board, mark);
  while (marks.length + items.foods < count) {
    const cell = isCrowded(world) ? NONE : findSite(world, (cell) => isRoomy(world, cell));
    if (cell === NONE) break;
    layTile(world, mark, cell);
    marks.push(board.tiles.get(cell)!);
  }
  for (let lying; (lying = cratesOn(world)).length < marks.length;) {
    const gaps = marks.map(({ cell }) =>
      Math.min(board.size, ...lying.map((item) => board.distance(cell, item.cell)))
    );
    const loneliest = gaps.indexOf(Math.max(...gaps));
    if (!putCrate(world, marks[loneliest].cell)) uncover(world, marks.splice(loneliest, 1)[0]);
  }
  if (marks.length + items.foods === 0) dropItem(world, world.rules.food);
}

/** Says whether there was a place for a crate near a mark. */
function putCrate(world: World, markCell: number): boolean {
  const { board, random } = world;
  if (isCrowded(world)) return false;
  const near = nearHeads(world, 1);
  const sites = [...movesFrom(board, markCell, FURTHEST)]
    .filter(([cell, moves]) => moves >= NEAREST && !near.has(cell) && isRoomy(world, cell));
  while (sites.length > 0) {
    const [[cell]] = sites.splice(random.below(sites.length), 1);
    if (firstPush(board, cell) === NONE) continue;
    putItem(world, crate, cell, 0);
    return true;
  }
  return false;
}

/** Whether a cell is bare, with plain ground on all four sides. */
function isRoomy(world: World, cell: number): boolean {
  const { board } = world;
  return isBare(world, cell) && [0, 1, 2, 3].every((heading) => {
    const side = board.beside(cell, heading);
    return side !== NONE && !board.tiles.has(side);
  });
}
