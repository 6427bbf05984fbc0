import { NONE } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { World } from "../../core/state/world.ts";
import {
  narrate,
  type Narration,
  offset,
  type Piece,
  PLAIN,
  SIDES,
  sighting,
  stacked,
  type Telling,
  through,
} from "../text/narration.ts";
import { WAYS } from "../text/play.ts";
import { LEVEL_NARRATION, TWIST_NARRATION } from "../text/twist_narration.ts";
import { fromScreen, toScreen } from "./orientation.ts";
import { placeOf } from "./places.ts";

type Namer = (piece: Piece) => string;

/** What someone who cannot see the board needs for the next move. */
export function describePosition({ world, setup }: Engine, turned = false): string {
  const rows = [
    PLAIN,
    LEVEL_NARRATION,
    ...setup.twists.flatMap((name) => TWIST_NARRATION[name] ?? []),
  ];
  const telling = tellingOf(world, turned);
  const nameOf: Namer = (piece) => {
    const { name } = piece.kind;
    // The last row has the say, so a twist can call a plain thing by a name of its own.
    const word = rows.findLast(({ names }) => names?.[name] !== undefined)?.names?.[name] ?? name;
    return typeof word === "string" ? word : word(piece, telling);
  };
  return narrate(
    sightings(world, rows, nameOf).map(([name, cell]) => sighting(name, telling.where(cell))),
    [...new Set(rows.flatMap(({ state }) => state?.(telling) || []))],
    [0, 1, 2, 3].map((way) => neighbour(world, fromScreen(way, turned), nameOf)),
    world.players[0].score,
  );
}

function tellingOf(world: World, turned: boolean): Telling {
  const [headX, headY] = placeOf(world.board, world.players[0].snake.head, turned);
  return {
    world,
    where(cell) {
      const [x, y] = placeOf(world.board, cell, turned);
      return offset(y - headY, x - headX);
    },
    way: (heading) => WAYS[toScreen(heading, turned)].toLowerCase(),
  };
}

/** The nearest piece of each name that is worth pointing at, nearest first. */
function sightings(world: World, rows: Narration[], nameOf: Namer): [string, number][] {
  const { board, items, movers, players: [{ snake: { head } }] } = world;
  const pointed = rows.flatMap(({ points = [] }) => points);
  const veils = rows.flatMap(({ unseen }) => unseen?.(world) ?? []);
  const others = [...board.tiles.values(), ...movers];
  const pieces = [...items.all, ...others.filter(({ kind }) => pointed.includes(kind.name))]
    .filter(({ cell }) => !veils.some((hides) => hides(cell)))
    .sort((a, b) => board.distance(head, a.cell) - board.distance(head, b.cell));
  const nearest = new Map<string, number>();
  for (const piece of pieces) {
    const name = nameOf(piece);
    if (name && !nearest.has(name)) nearest.set(name, piece.cell);
  }
  return [...nearest];
}

function neighbour(world: World, heading: number, nameOf: Namer): string {
  const { board, players: [{ snake }] } = world;
  const beside = board.beside(snake.head, heading);
  const cell = board.next(snake.head, heading);
  const there = thingAt(world, cell, nameOf);
  return cell === beside ? there : through(nameOf(board.tiles.get(beside)!), there);
}

function thingAt(world: World, cell: number, nameOf: Namer): string {
  const { board, items, movers, players: [{ snake }] } = world;
  if (cell === NONE) return SIDES.wall;
  if (board.occupancy.has(cell)) {
    // The end of the tail is safe to follow, unless that would be turning back.
    return cell === snake.tail && snake.length > 2 ? SIDES.tail : SIDES.body;
  }
  const pieces = [
    movers.find((mover) => mover.cell === cell),
    items.at(cell),
    board.tiles.get(cell),
  ];
  return stacked(pieces.flatMap((piece) => piece && nameOf(piece) || [])) || SIDES.clear;
}
