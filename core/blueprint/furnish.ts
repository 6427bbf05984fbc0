// Putting what is drawn on the board, as the twists' own kinds.
import { block } from "../pieces/block.ts";
import { portal } from "../pieces/portal.ts";
import type { Board, TileKind } from "../state/board.ts";
import type { ItemKind } from "../state/items.ts";
import { createMover } from "../state/mover.ts";
import type { World } from "../state/world.ts";
import { arrow } from "../twists/arrows.ts";
import { FULL_WORTH, golden } from "../twists/bonus.ts";
import { crate, mark } from "../twists/crates.ts";
import { gate, gateway } from "../twists/gates.ts";
import { sheet } from "../twists/ice.ts";
import { chest, KEYS } from "../twists/keys.ts";
import { mine } from "../twists/mines.ts";
import { unripe } from "../twists/order.ts";
import { hedgehog, track } from "../twists/patrol.ts";
import { POINTS, toadstool } from "../twists/poison.ts";
import { PICK_UPS } from "../twists/powers.ts";
import type { Drawing } from "./drawing.ts";
import { LEGEND, type Thing } from "./level.ts";
import { burrow, HALVES_A_STEP, hunter, NEVER, shape } from "./pieces.ts";

/** Unlike the twist's own, it keeps its worth. */
const treasure: ItemKind = {
  ...golden,
  take(world, player, item) {
    golden.take(world, player, item);
    world.notes.treasures = (world.notes.treasures ?? 0) + 1;
  },
};

/** The kind and the value of a tile, by its sort. */
const TILES: Partial<Record<Thing, (sort: number) => [TileKind, number]>> = {
  wall: () => [block, 0],
  number: (sort) => [unripe, sort + 1],
  shape: () => [shape, 0],
  ice: () => [sheet, 0],
  arrow: (heading) => [arrow, heading],
  gate: (phase) => [phase === 0 ? gateway : gate, phase],
  mark: () => [mark, 0],
  chest: (lock) => [chest, lock],
  mine: () => [mine, NEVER],
  track: (axis) => [track, axis],
};

const ITEMS: Partial<Record<Thing, (sort: number) => [ItemKind, number]>> = {
  golden: () => [treasure, FULL_WORTH],
  crate: () => [crate, 0],
  key: (lock) => [KEYS[lock], 0],
  toadstool: () => [toadstool, -POINTS],
  power: (power) => [PICK_UPS[power], 0],
};

function* drawn<Kind>(
  drawing: Drawing,
  table: Partial<Record<Thing, (sort: number) => [Kind, number]>>,
): Generator<{ kind: Kind; cell: number; value: number }> {
  for (const thing of Object.keys(table) as Thing[]) {
    for (const cell of drawing.cellsOf(thing)) {
      const [kind, value] = table[thing]!(drawing.sortOn(cell, thing));
      yield { kind, cell, value };
    }
  }
}

export function layTiles(board: Board, drawing: Drawing): void {
  board.wraps = drawing.level.twists.includes("wrap");
  for (const tile of drawn(drawing, TILES)) board.lay(tile);
  for (const cell of drawing.cellsOf("burrow")) {
    board.lay({ kind: burrow, cell, value: drawing.level.goal.count });
  }
  for (const cell of drawing.cellsOf("hedgehog")) {
    board.lay({ kind: track, cell, value: drawing.headingOfHedgehog(cell) % 2 });
  }
  for (let pair = 0; pair < LEGEND.portal.length; pair++) {
    const ends = drawing.cellsOf("portal", pair);
    ends.forEach((cell, end) => board.lay({ kind: portal, cell, value: ends[end ^ 1] ?? cell }));
  }
  // Nothing is built where the ground or a door may bring a snake.
  for (const thing of ["portal", "ice", "arrow", "gate", "burrow"] as const) {
    for (const cell of drawing.cellsOf(thing)) {
      for (let way = 0; way < 4; way++) {
        const side = board.beside(cell, way);
        if (!board.stops(side)) board.spared.add(side);
      }
    }
  }
}

export function putItems({ items, rules }: World, drawing: Drawing): void {
  for (const cell of drawing.cellsOf("food")) {
    items.add({ kind: rules.food, cell, value: 1, since: NEVER });
  }
  for (const item of drawn(drawing, ITEMS)) items.add({ ...item, since: NEVER });
}

export function putMovers({ movers }: World, drawing: Drawing): void {
  for (const cell of drawing.cellsOf("hedgehog")) {
    movers.push(createMover(hedgehog, cell, drawing.headingOfHedgehog(cell)));
  }
  for (const cell of drawing.cellsOf("monster")) {
    movers.push(createMover(hunter, cell, HALVES_A_STEP[drawing.level.monster]));
  }
}
